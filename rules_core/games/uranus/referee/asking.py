"""Putting a question to a seat, in lists short enough for four keys."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, TypeVar, TypeVarTuple

from msgspec import Struct
from msgspec.structs import replace

from rules_core.engine import Flow, Option, choose
from rules_core.engine.requests import Explanation
from rules_core.games.uranus.referee.state import GameState

T = TypeVar("T")
Details = TypeVarTuple("Details")

LONGEST_LIST = 12


class Action(Struct, frozen=True):
    """A rule function and its arguments. Unlike a closure, a bot can tell what it would do."""

    rule: Callable[..., Flow[None]]
    details: tuple[Any, ...]

    def perform(self, state: GameState) -> Flow[None]:
        return self.rule(state, *self.details)


def action(rule: Callable[[GameState, *Details], Flow[None]], *details: *Details) -> Action:
    return Action(rule, details)


def ask(
    state: GameState,
    seat: int,
    question: str,
    text: str,
    options: Iterable[Option[T]],
    *,
    secret: bool = False,
    why: Explanation = "",
    browse: bool = False,
) -> Flow[T]:
    """`text` follows the seat's name. Of options with one id, only the first is kept.

    Where players `browse` the options for their previews, as under the map, only the first has a
    key. That leaves a small screen room for the picture.
    """
    listed = list(options)
    if len(listed) > 1:
        listed = _told_apart(_first_of_each(listed))
        if _is_too_long(listed):
            listed = _paged(listed)
        if len(listed) > 1 and (browse or state.in_flight):
            listed = _one_key_a_list(listed)
    return choose(seat, question, f"{state.name(seat)}: {text}", listed, secret=secret, why=why)


def _first_of_each(options: list[Option[T]]) -> list[Option[T]]:
    if len({option.id for option in options}) == len(options):
        return options
    unique: dict[str, Option[T]] = {}
    for option in options:
        unique.setdefault(option.id, option)
    return list(unique.values())


def _told_apart(options: list[Option[T]]) -> list[Option[T]]:
    """Number the options that would look alike, such as two rivals' Refuelers."""
    if len({(option.group, option.label) for option in options}) == len(options):
        return options
    seen: dict[tuple[tuple[str, ...], str], int] = {}
    for index, option in enumerate(options):
        look = option.group, option.label
        seen[look] = count = seen.get(look, 0) + 1
        if count > 1:
            options[index] = replace(option, label=f"{option.label} ({count})")
    return options


def _one_key_a_list(options: list[Option[T]]) -> list[Option[T]]:
    menus = set()
    for index, option in enumerate(options):
        if option.group not in menus:
            menus.add(option.group)
            options[index] = replace(option, key="1")
    return options


def _is_too_long(options: list[Option[T]]) -> bool:
    """Whether any list could be. Most questions are let off by this rough count."""
    if len(options) <= LONGEST_LIST:
        return False
    sizes: dict[str, int] = {}
    for option in options:
        entry = option.group[0] if option.group else option.id
        sizes[entry] = sizes.get(entry, 0) + 1
    return max(len(sizes), *sizes.values()) > LONGEST_LIST


def _paged(options: list[Option[T]], depth: int = 0) -> list[Option[T]]:
    """Move the end of any list that is too long into a submenu."""
    if len(options) <= LONGEST_LIST:
        return options
    entries: dict[tuple[str, ...] | str, list[Option[T]]] = {}
    for option in options:
        entries.setdefault(option.group[depth : depth + 1] or option.id, []).append(option)
    lists = list(entries.values())
    if len(lists) > LONGEST_LIST:
        rest = chain.from_iterable(lists[LONGEST_LIST - 1 :])
        lists[LONGEST_LIST - 1 :] = [
            [replace(o, group=(*o.group[:depth], "More", *o.group[depth:])) for o in rest]
        ]
    return [option for entry in lists for option in _paged(entry, depth + 1)]
