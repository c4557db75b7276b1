"""Any earlier entry can be put right. Each player's latest come first."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules_core.engine import Field, attribute_field, mention, number_field
from rules_core.games.score_pad import options
from rules_core.games.score_pad.ending import keep_last_turns
from rules_core.games.score_pad.pack import LARGEST, Category, Checkbox, Held
from rules_core.games.score_pad.pad import Column, Pad, is_in_rounds

_NOTHING, _LAST_SCORE = "nothing", "last-score"


def fields(pad: Pad) -> list[Field]:
    return [
        replace(field, owner=seat, apply=partial(_correct, pad, field.apply))
        for seat in pad.setup.seats
        for field in _fields_of(pad, seat)
    ]


def _correct(pad: Pad, apply: Callable[[Any], None], value: object) -> None:
    apply(value)
    keep_last_turns(pad, None)


def _fields_of(pad: Pad, seat: int) -> Iterator[Field]:
    column, name = pad.columns[seat], mention(seat)
    for line in pad.sheet.held:
        if line.id in column.counts and not isinstance(line, Checkbox):
            yield _line_field(f"line:{seat}:{line.id}", f"{name}, {line.name}", column, line)
    each = "round" if is_in_rounds(pad.setup) else "score"
    for index, points in reversed(list(enumerate(column.rounds))):
        yield number_field(
            f"round:{seat}:{index + 1}",
            f"{name}, {each} {index + 1}",
            points,
            (min(points, -LARGEST), max(points, LARGEST)),
            partial(column.rounds.__setitem__, index),
        )
    yield from _rubbing_out(pad, seat)
    if teams := options.teams(pad.setup):
        labels = [f"Team {team + 1}" for team in range(teams)]
        id, label = f"team:{seat}", f"{name}'s team"
        yield attribute_field(id, label, column, "team", range(teams), labels=labels)


def _line_field(id: str, label: str, column: Column, line: Held) -> Field:
    assert not isinstance(line, Checkbox)
    count, apply = column.count(line), partial(column.counts.__setitem__, line.id)
    if isinstance(line, Category) and line.points is not None:
        return Field(id, label, count, (0, 1), apply, ("0", str(line.points)))
    return number_field(id, label, count, (line.least, line.most), apply)


def _rubbing_out(pad: Pad, seat: int) -> Iterator[Field]:
    """For an entry that went to the wrong player or line, and is too old to undo."""
    column = pad.columns[seat]
    filled = {f"line:{c.id}": c for c in pad.sheet.category if c.id in column.counts}
    labels = {choice: line.name for choice, line in filled.items()}
    labels |= {_LAST_SCORE: f"Last score ({column.rounds[-1]})"} if column.rounds else {}

    def rub_out(choice: str) -> None:
        if choice == _LAST_SCORE:
            column.rounds.pop()
        elif choice in filled:
            del column.counts[filled[choice].id]

    if labels:
        id, label = f"rub-out:{seat}", f"{mention(seat)}, entry to erase"
        yield Field(id, label, _NOTHING, [_NOTHING, *labels], rub_out, ["none", *labels.values()])
