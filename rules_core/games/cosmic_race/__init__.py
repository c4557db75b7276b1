"""Cosmic Race: steer by memory past asteroids, and gather stars on the way."""

from importlib.resources import files

from rules_core.engine import Game, Mode
from rules_core.games.cosmic_race import assist, referee
from rules_core.games.cosmic_race.kit import kit
from rules_core.games.cosmic_race.options import MOST_PLAYERS, OPTIONS, PRESETS
from rules_core.games.cosmic_race.pack import RacePack

__all__ = ["GAME"]

GAME = Game(
    id="cosmic-race",
    title="Cosmic Race",
    about="Remember the steering tiles, dodge asteroids and gather stars.",
    players=(1, MOST_PLAYERS),
    modes={Mode.ASSIST: assist.RULES, Mode.REFEREE: referee.RULES},
    pack=RacePack,
    house_pack=files(__name__) / "house.toml",
    kit=kit,
    options=OPTIONS,
    presets=PRESETS,
)
