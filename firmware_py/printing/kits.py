"""A game's whole print kit, as one PDF."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from rules_core.engine import Game, Kind, Refusal, Setup


def check_that_it_prints(game: Game) -> None:
    if game.kit is None:
        raise Refusal("no-kit", f"{game.title} has no components to print")
    if not find_spec("reportlab"):
        raise Refusal("no-reportlab", "this needs reportlab: in a clone, pip install '.[print]'")


def kit_as_pdf(
    game: Game, setup: Setup[Any], paper: str, smaller: Sequence[Setup[Any]] = ()
) -> bytes:
    """Its guide also teaches what is different at the `smaller` tables."""
    check_that_it_prints(game)
    from firmware_py.printing.booklet import Paper, make_pdf
    from firmware_py.printing.manual import manual_of

    assert game.kit is not None
    kit, size = game.kit(setup), Paper[paper.upper()]
    if game.kind is Kind.TOOL:
        # Paper takes the box's place here, so the box's guide would only use up a page.
        return make_pdf(kit, setup.title, "", size)
    values = "House values, not the published game's" if setup.pack.house else setup.pack.name
    footer = f"{values}. The game belongs to its designers. Print at 100%."
    return make_pdf(kit, setup.title, footer, size, manual_of(game, setup, smaller))
