"""Terraforming Uranus: a tug of war across the solar system, and a race to terraform."""

from importlib.resources import files

from rules_core.engine import Game, Mode
from rules_core.games.uranus import assist, referee
from rules_core.games.uranus.board import seat_colours
from rules_core.games.uranus.kit import kit
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.table_options import OPTIONS, PRESETS

__all__ = ["GAME"]

GAME = Game(
    id="uranus",
    title="Terraforming Uranus",
    about="Every card moves every ship. Reach Uranus and terraform it.",
    players=(2, 4),
    modes={Mode.ASSIST: assist.RULES, Mode.REFEREE: referee.RULES},
    pack=UranusPack,
    house_pack=files(__name__) / "house.toml",
    kit=kit,
    options=OPTIONS,
    presets=PRESETS,
    colours=seat_colours,
)
