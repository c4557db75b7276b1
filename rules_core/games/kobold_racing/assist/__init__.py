"""Assist mode: people race on their own map, and the box rolls and keeps gears and turns."""

from rules_core.engine import Rules
from rules_core.games.kobold_racing.assist.menu import play
from rules_core.games.kobold_racing.assist.pit_board import PitBoard, fields, result, set_up, start
from rules_core.games.kobold_racing.assist.view import overview, view
from rules_core.games.kobold_racing.contest import order_of_play
from rules_core.games.kobold_racing.guide import assist_guide

RULES = Rules(
    state=PitBoard,
    start=start,
    set_up=set_up,
    turn=play,
    result=result,
    view=view,
    overview=overview,
    fields=fields,
    guide=assist_guide,
    order_of_play=order_of_play,
)
