"""Cosmic Race: steer by memory past asteroids, and gather stars on the way."""

from importlib.resources import files

from rules_core.engine import Game, Mode, TableOption
from rules_core.games.cosmic_race import assist, referee
from rules_core.games.cosmic_race.kit import kit
from rules_core.games.cosmic_race.pack import RacePack

__all__ = ["GAME"]

_MOST_PLAYERS = 4


def _beginner_rule(seat: int) -> TableOption:
    return TableOption(
        f"beginner-{seat}",
        "Beginner",
        about="An accident costs this player no star.",
        matters=lambda players, mode: seat < players,
        seat=seat,
    )


GAME = Game(
    id="cosmic-race",
    title="Cosmic Race",
    about="Remember the steering tiles, dodge asteroids and gather stars.",
    players=(1, _MOST_PLAYERS),
    modes={Mode.ASSIST: assist.RULES, Mode.REFEREE: referee.RULES},
    pack=RacePack,
    house_pack=files(__name__) / "house.toml",
    kit=kit,
    options=[
        *map(_beginner_rule, range(_MOST_PLAYERS)),
        TableOption(
            "trophy-points",
            "Trophy points",
            about="Trophies add to the score, as well as breaking ties.",
            matters=lambda players, mode: players > 1,
        ),
        TableOption(
            "rival-steps",
            "Rival's steps",
            ("3", "4"),
            about="How far the Warm Up Lap's rival moves each turn.",
            matters=lambda players, mode: players == 1,
        ),
    ],
)
