"""The score pad: it keeps the score of any game, on a plain pad or on a sheet from a pack."""

from importlib.resources import files

from rules_core.engine import Game, Kind, Mode, Rules
from rules_core.games.score_pad.corrections import fields
from rules_core.games.score_pad.ending import result
from rules_core.games.score_pad.entries import take_entry
from rules_core.games.score_pad.guide import guide
from rules_core.games.score_pad.kit import kit
from rules_core.games.score_pad.options import OPTIONS, options_of
from rules_core.games.score_pad.overview import overview
from rules_core.games.score_pad.pack import Sheet
from rules_core.games.score_pad.pad import Pad, new_pad
from rules_core.games.score_pad.views import view

__all__ = ["GAME"]

_SHEETS = ("cribbage", "farkle", "hearts", "life", "yacht")

RULES = Rules(
    state=Pad,
    start=new_pad,
    turn=take_entry,
    result=result,
    view=view,
    overview=overview,
    fields=fields,
    guide=guide,
)

GAME = Game(
    id="score-pad",
    title="Score pad",
    about="Keep the score of any game.",
    kind=Kind.TOOL,
    players=(1, 8),
    modes={Mode.ASSIST: RULES},
    pack=Sheet,
    house_pack=files(__name__) / "house.toml",
    packs={id: files(__name__) / "sheets" / f"{id}.toml" for id in _SHEETS},
    options=OPTIONS,
    pack_options=options_of,
    tray=lambda setup: setup.pack.dice,
    kit=kit,
)
