"""A question's options as a tree of submenus, for the panels and the terminal alike."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from rules_core.engine import Option

Submenu: TypeAlias = tuple[str, ...]
"""The labels that lead to it."""


def entries_at(
    path: Submenu, options: Iterable[Option[Any]], names: Sequence[str] | None
) -> Iterator[Option[Any] | Submenu]:
    """What a submenu lists, each once. With `names`, a seat's own options are under its name."""
    listed: set[Submenu] = set()
    for option in options:
        groups = option.group if names is None else option.path(names)
        if groups == path:
            yield option
        elif groups[: len(path)] == path and (inner := groups[: len(path) + 1]) not in listed:
            listed.add(inner)
            yield inner
