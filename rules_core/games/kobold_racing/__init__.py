"""Deadly Kobold Racing: gears, swerves and collisions, on a house map with house kobolds."""

from importlib.resources import files

from rules_core.engine import Game, Mode
from rules_core.games.kobold_racing import assist, referee
from rules_core.games.kobold_racing.kit import kit
from rules_core.games.kobold_racing.pack import MOST_PLAYERS, KoboldPack
from rules_core.games.kobold_racing.variants import PRESETS, TABLE_OPTIONS

__all__ = ["GAME"]

GAME = Game(
    id="kobold-racing",
    title="Deadly Kobold Racing",
    about="House edition. Shift, swerve and ram your cart to the finish.",
    players=(1, MOST_PLAYERS),
    modes={Mode.ASSIST: assist.RULES, Mode.REFEREE: referee.RULES},
    pack=KoboldPack,
    house_pack=files(__name__) / "house.toml",
    kit=kit,
    options=TABLE_OPTIONS,
    presets=PRESETS,
)
