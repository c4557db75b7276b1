"""The values that a game lets the table put right."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

from msgspec import Struct

Value: TypeAlias = int | str

_NEAR = 3


class Field(Struct, frozen=True):
    """A correctable value. Everyone can read it, so it is never a secret."""

    id: str
    label: str
    value: Value
    choices: Sequence[Value]
    apply: Callable[[Any], None]
    labels: Sequence[str] = ()
    """What people call each choice, where that is not the choice itself."""
    mid_turn: bool = False
    """Safe at any choice whose options are built afresh; otherwise only as a turn opens."""
    owner: int | None = None
    """The seat whose value it is. A long list of fields is cut up by owner."""
    number: tuple[int, int] | None = None
    """It takes any whole number from the first of these to the second, not only its choices."""

    def label_of(self, choice: Value) -> str:
        return self.labels[self.choices.index(choice)] if self.labels else str(choice)


def attribute_field(
    id: str,
    label: str,
    owner: object,
    attribute: str,
    choices: Iterable[Value],
    *,
    labels: Sequence[str] = (),
    mid_turn: bool = False,
    owner_seat: int | None = None,
) -> Field:
    """A field that sets one attribute of the state and nothing else."""
    apply = partial(setattr, owner, attribute)
    value = getattr(owner, attribute)
    return Field(id, label, value, list(choices), apply, labels, mid_turn, owner_seat)


def number_field(
    id: str,
    label: str,
    value: int,
    number: tuple[int, int],
    apply: Callable[[int], None],
    *,
    mid_turn: bool = False,
    owner: int | None = None,
) -> Field:
    """A field with too many values to list: people type one. Its choices are the nearest few."""
    near = range(max(number[0], value - _NEAR), min(number[1], value + _NEAR) + 1)
    return Field(id, label, value, near, apply, (), mid_turn, owner, number)


def place_fields(
    owner: str,
    name: str,
    axes: Mapping[str, Iterable[int]],
    place: tuple[int, int],
    is_free: Callable[[int, int], bool],
    move: Callable[[int, int], None],
    seat: int | None = None,
) -> list[Field]:
    """A field for each of a piece's two coordinates, which offers the free squares in line."""
    (along, xs), (across, ys) = axes.items()
    x, y = place
    free_xs = [other for other in xs if other == x or is_free(other, y)]
    free_ys = [other for other in ys if other == y or is_free(x, other)]
    return [
        Field(
            f"{along}-{owner}", f"{name}'s {along}", x, free_xs, lambda to: move(to, y), owner=seat
        ),
        Field(
            f"{across}-{owner}",
            f"{name}'s {across}",
            y,
            free_ys,
            lambda to: move(x, to),
            owner=seat,
        ),
    ]
