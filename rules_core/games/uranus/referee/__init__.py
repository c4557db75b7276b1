"""Referee mode: the box knows the whole board, and offers only what the rules allow."""

from rules_core.engine import Level, Rules
from rules_core.games.uranus.guide import REFEREE_GUIDE
from rules_core.games.uranus.referee import corrections, overview, round, secrets, state, view
from rules_core.games.uranus.referee.bot import easy, hard, normal

RULES = Rules(
    state=state.GameState,
    start=round.start,
    set_up=round.set_up,
    turn=round.play_stage,
    result=round.result,
    view=view.view,
    overview=overview.overview,
    mask=secrets.mask,
    fields=corrections.fields,
    bot=normal.decide,
    other_bots={Level.EASY: easy.decide, Level.HARD: hard.decide},
    order_of_play=round.order_of_play,
    guide=REFEREE_GUIDE,
)
