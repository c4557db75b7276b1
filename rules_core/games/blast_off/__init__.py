"""Blast-Off!: a race round the solar system, to land on every planet in order."""

from importlib.resources import files

from rules_core.engine import Game, Level, Mode, Rules
from rules_core.games.blast_off import (
    assist,
    bot,
    corrections,
    easy_bot,
    flight,
    guide,
    hard_bot,
    referee,
    tour,
    views,
)
from rules_core.games.blast_off.kit import kit
from rules_core.games.blast_off.overview import assist_overview, referee_overview
from rules_core.games.blast_off.pack import BlastOffPack
from rules_core.games.blast_off.variants import PRESETS, TABLE_OPTIONS

__all__ = ["GAME"]

GAME = Game(
    id="blast-off",
    title="Blast-Off!",
    about="Race round the orbits to land on every planet in order.",
    players=(1, 4),
    modes={
        Mode.ASSIST: Rules(
            state=assist.Scorepad,
            start=assist.start,
            set_up=tour.pick_first_mover,
            turn=assist.take_press,
            result=tour.result,
            view=assist.view,
            overview=assist_overview,
            fields=corrections.assist_fields,
            guide=guide.assist_guide,
        ),
        Mode.REFEREE: Rules(
            state=flight.Flight,
            start=flight.start,
            set_up=referee.set_up,
            turn=referee.take_turn,
            result=tour.result,
            view=views.referee_view,
            overview=referee_overview,
            fields=corrections.referee_fields,
            bot=bot.answer,
            other_bots={Level.EASY: easy_bot.answer, Level.HARD: hard_bot.answer},
            guide=guide.referee_guide,
        ),
    },
    pack=BlastOffPack,
    house_pack=files(__name__) / "house.toml",
    kit=kit,
    options=TABLE_OPTIONS,
    presets=PRESETS,
)
