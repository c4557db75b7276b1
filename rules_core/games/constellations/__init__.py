"""Constellations: win stars by outguessing the others, and spend them on the sky."""

from importlib.resources import files

from rules_core.engine import Game, Mode
from rules_core.games.constellations import assist, referee
from rules_core.games.constellations.kit import kit
from rules_core.games.constellations.options import OPTIONS, PRESETS
from rules_core.games.constellations.pack import MOST_PLAYERS, SkyPack

__all__ = ["GAME"]

GAME = Game(
    id="constellations",
    title="Constellations",
    about="Outguess the others for stars, and spend them on constellations.",
    players=(2, MOST_PLAYERS),
    modes={Mode.ASSIST: assist.RULES, Mode.REFEREE: referee.RULES},
    pack=SkyPack,
    house_pack=files(__name__) / "house.toml",
    kit=kit,
    options=OPTIONS,
    presets=PRESETS,
)
