"""Referee mode: the box knows the whole table, and offers only what the rules allow."""

from rules_core.engine import Rules
from rules_core.games.uranus.referee import bot, corrections, round, secrets, table, view

RULES = Rules(
    state=table.Table,
    start=round.start,
    set_up=round.set_up,
    turn=round.play_stage,
    result=round.result,
    view=view.view,
    mask=secrets.mask,
    fields=corrections.fields,
    bot=bot.decide,
)
