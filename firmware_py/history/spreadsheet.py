"""The record as CSV, in which a name is never taken for a formula."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from firmware_py.history.records import GameRecord

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def as_csv(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = StringIO()
    csv.writer(text).writerows([heads, *([_as_text(cell) for cell in row] for row in rows)])
    return text.getvalue()


def games_as_csv(games: list[GameRecord]) -> str:
    seats = range(max((len(game.names) for game in games), default=0))
    heads = ["id", "game", "mode", "finished", "steps", "winners"]
    heads += [f"{what}_{seat + 1}" for seat in seats for what in ("name", "score")]

    def row(game: GameRecord) -> list[object]:
        winners = " & ".join(game.names[seat] for seat in game.winners or ())
        cells: list[object] = [game.id, game.game, game.mode, game.finished, game.steps, winners]
        for seat, name in enumerate(game.names):
            cells += [name, game.scores[seat] if game.scores else ""]
        return cells + [""] * (len(heads) - len(cells))

    return as_csv(heads, map(row, games))


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
