"""The record as CSV, in which a name is never taken for a formula, a number or a date."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from firmware_py.history.records import GameRecord

_NOT_TEXT_STARTS = ("=", "+", "-", "@", "#", "\t", "\r", "＝", "＋", "－", "＠")
_TRUTHS = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero"}
_PART_OF_A_VALUE = re.compile(
    r"[aept]|[ap]m|z|usd|eur|gbp|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
)


def as_csv(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A die's faces are the box's own words, and are meant to be numbers."""
    text = StringIO()
    cells = (
        [cell if head == "face" else _as_text(cell) for head, cell in zip(heads, row, strict=True)]
        for row in rows
    )
    csv.writer(text).writerows([heads, *cells])
    return text.getvalue()


def games_as_csv(games: list[GameRecord]) -> str:
    seats = range(max((len(game.names) for game in games), default=0))
    heads = ["id", "game", "mode", "finished", "steps", "winners"]
    heads += [f"{what}_{seat + 1}" for seat in seats for what in ("name", "score")]

    def row(game: GameRecord) -> list[object]:
        winners, bots = (
            " & ".join(name for seat, name in enumerate(game.names) if seat in among)
            for among in (game.winners or (), game.bots)
        )
        cells: list[object] = [game.id, game.game, game.mode, game.finished, game.steps, winners]
        for seat, name in enumerate(game.names):
            cells += [
                name,
                game.scores[seat] if seat < len(game.scores or ()) and game.scores else "",
            ]
        return [*cells, *[""] * (len(heads) - len(cells)), game.title, bots]

    return as_csv([*heads, "title", "bots"], map(row, games))


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _passes_for_a_value(cell) else cell


def _passes_for_a_value(text: str) -> bool:
    plain = text.strip().casefold()
    if text.startswith(_NOT_TEXT_STARTS) or plain in _TRUTHS:
        return True
    words = re.findall(r"[^\W\d_]+", plain)
    return any(map(str.isnumeric, plain)) and all(map(_PART_OF_A_VALUE.fullmatch, words))
