"""Referee mode: the box knows the whole board, and offers only what the rules allow."""

from rules_core.engine import Rules
from rules_core.games.uranus.guide import REFEREE_GUIDE
from rules_core.games.uranus.referee import bot, corrections, round, secrets, state, view

RULES = Rules(
    state=state.GameState,
    start=round.start,
    set_up=round.set_up,
    turn=round.play_stage,
    result=round.result,
    view=view.view,
    mask=secrets.mask,
    fields=corrections.fields,
    bot=bot.decide,
    order_of_play=round.order_of_play,
    guide=REFEREE_GUIDE,
)
