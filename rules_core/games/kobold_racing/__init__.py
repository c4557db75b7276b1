"""Deadly Kobold Racing: gears, swerves and collisions, on a house map with house kobolds."""

from importlib.resources import files

from rules_core.engine import Game, Mode, TableOption
from rules_core.games.kobold_racing import assist, referee
from rules_core.games.kobold_racing.kit import kit
from rules_core.games.kobold_racing.pack import MOST_PLAYERS, KoboldPack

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
    options=[
        TableOption(
            "npcs",
            "Rival racers",
            ("four", "none"),
            about="Four rival kobolds. If one wins, you all lose.",
        ),
        TableOption(
            "movement",
            "Movement",
            ("all-speed", "up-to-speed"),
            about="Spend all your speed, or stop when you like.",
            matters=lambda players, mode: mode is Mode.REFEREE,
        ),
    ],
)
