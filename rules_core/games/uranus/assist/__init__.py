"""Assist mode: people play on their own board, and the box keeps the round and the counters."""

from rules_core.engine import Rules
from rules_core.games.uranus.assist import keeper, notepad, view
from rules_core.games.uranus.guide import ASSIST_GUIDE

RULES = Rules(
    state=notepad.Notepad,
    start=notepad.start,
    set_up=keeper.set_up,
    turn=keeper.take_press,
    result=notepad.result,
    view=view.view,
    overview=view.overview,
    fields=notepad.fields,
    guide=ASSIST_GUIDE,
)
