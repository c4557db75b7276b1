"""Putting a question to a seat, in lists short enough for four keys."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any, TypeVar, TypeVarTuple

from msgspec import Struct
from msgspec.structs import replace

from rules_core.engine import Cover, Explanation, Flow, Option, choose, mention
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
    short: str = "",
    secret: bool = False,
    cover: Cover | None = None,
    why: Explanation = "",
    browse: bool = False,
    lay_out: Callable[[list[Option[T]]], list[Option[T]]] = list,
    wait: bool = False,
    for_others: Sequence[Option[T]] = (),
) -> Flow[T]:
    """`text` and `short` follow the seat's name. Of options with one id, only the first is kept.

    Where players `browse` the options for their previews, as under the map, only the first has a
    key. That leaves a small screen room for the picture.

    The options' order breaks the bots' ties, so it is settled first. `lay_out` may then change
    their submenus and say where the cursor starts.

    Options `for_others` belong to other seats. They never make a question of a lone option.
    """
    listed = _first_of_each(options)
    if _may_be_too_long(listed):
        listed = _gathered(listed)
    own = len(listed)
    if for_others and sum(not option.unavailable for option in listed) > 1:
        listed += for_others

    def for_people(offered: list[Option[T]]) -> list[Option[T]]:
        shown = _told_apart(lay_out(offered[:own]))
        if _may_be_too_long(shown):
            paged = {option.id: option for option in _paged(shown)}
            shown = [paged[option.id] for option in shown]
        return [*(_one_key_a_list(shown) if browse or state.in_flight else shown), *offered[own:]]

    return choose(
        seat,
        question,
        addressed(seat, text),
        listed,
        wait=wait,
        secret=secret,
        why=why,
        short=short and addressed(seat, short),
        cover=cover,
        lay_out=None if seat in state.setup.bots else for_people,
    )


def starting_on(usual: Option[T] | None, options: list[Option[T]]) -> list[Option[T]]:
    return [replace(option, usual=True) if option is usual else option for option in options]


def addressed(seat: int, text: str) -> str:
    return f"{mention(seat)}: {text}"


def _first_of_each(options: Iterable[Option[T]]) -> list[Option[T]]:
    unique: dict[str, Option[T]] = {}
    for option in options:
        unique.setdefault(option.id, option)
    return list(unique.values())


def _told_apart(options: list[Option[T]]) -> list[Option[T]]:
    """Number the options that would look alike on a small screen, such as two Refuelers."""
    seen: dict[tuple[tuple[str, ...], str], list[str]] = {}
    for index, option in enumerate(options):
        look = option.short or option.label
        alike = seen.setdefault((option.group, look), [])
        if alike:
            number = f" #{len(alike) + 1}"
            label = option.label + number * (option.label in alike)
            options[index] = replace(option, label=label, short=look + number)
        alike.append(option.label)
    return options


def _may_be_too_long(options: list[Option[T]]) -> bool:
    if len(options) <= LONGEST_LIST:
        return False
    sizes = Counter(option.group[0] if option.group else option.id for option in options)
    return max(len(sizes), *sizes.values()) > LONGEST_LIST


def _one_key_a_list(options: list[Option[T]]) -> list[Option[T]]:
    menus = set()
    for index, option in enumerate(options):
        if option.group not in menus:
            menus.add(option.group)
            options[index] = replace(option, key="1")
    return options


def _entries(options: list[Option[T]], depth: int) -> list[list[Option[T]]]:
    """What a list shows: an option by itself, or all those of a submenu."""
    entries: dict[tuple[str, ...] | str, list[Option[T]]] = {}
    for option in options:
        entries.setdefault(option.group[depth : depth + 1] or option.id, []).append(option)
    return list(entries.values())


def _gathered(options: list[Option[T]], depth: int = 0) -> list[Option[T]]:
    """With each submenu's options side by side."""
    if len(options) <= LONGEST_LIST:
        return options
    return [option for entry in _entries(options, depth) for option in _gathered(entry, depth + 1)]


def _paged(options: list[Option[T]], depth: int = 0) -> list[Option[T]]:
    """Move the end of any list that is too long into a submenu, but for what has a key."""
    if len(options) <= LONGEST_LIST:
        return options
    lists = sorted(_entries(options, depth), key=lambda entry: not entry[0].key)
    if len(lists) > LONGEST_LIST:
        rest = chain.from_iterable(lists[LONGEST_LIST - 1 :])
        lists[LONGEST_LIST - 1 :] = [
            [replace(o, group=(*o.group[:depth], "More", *o.group[depth:])) for o in rest]
        ]
    return [option for entry in lists for option in _paged(entry, depth + 1)]
