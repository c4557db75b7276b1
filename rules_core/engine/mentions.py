"""Players in a sentence, by seat. Each display puts in the names that suit it."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import is_
from typing import Any, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from rules_core.engine.widgets import Cards, Counters, Grid

T = TypeVar("T")

# Unicode keeps 32 code points from here on for a program's own use, so no name or pack has one.
_FIRST = 0xFDD0
_IN_UTF_8 = chr(_FIRST).encode()[:2]
"""How each of them begins."""
_NOT_WORDS = {"id", "value", "apply", "choices", "mark", "facts", "pattern", "number"}


def mention(seat: int) -> str:
    """The place of that player's name in any text that a game gives: f"{mention(seat)} wins".

    A `Match` gives its texts with the names filled in. A small screen fills in shorter ones.
    """
    return chr(_FIRST + seat)


def with_names(words: T, names: Sequence[str]) -> T:
    """A text, or anything made of texts, with a name for each mention."""
    filled: T = _filled(words, dict(enumerate(names, _FIRST)))
    return filled


def _filled(value: Any, names: dict[int, str]) -> Any:
    """The very same object, where there is nothing to fill in."""
    if type(value) is str:
        return value if value.isascii() else value.translate(names)
    if type(value) in (list, tuple):
        items = [_filled(item, names) for item in value]
        return value if all(map(is_, items, value)) else type(value)(items)
    if type(value) is dict:
        return {key: _filled(item, names) for key, item in value.items()}
    if isinstance(value, Cards | Counters | Grid) and _IN_UTF_8 not in json.encode(value):
        # These have hundreds of parts, and seldom a mention. Walking them was a third of a view.
        return value
    if isinstance(value, Struct):
        changes = {
            field: new
            for field in value.__struct_fields__
            if field not in _NOT_WORDS
            and (old := getattr(value, field))
            and (new := _filled(old, names)) is not old
        }
        return replace(value, **changes) if changes else value
    return partial(_filled_later, value, names) if callable(value) else value


def _filled_later(work_out: Callable[[], object], names: dict[int, str]) -> object:
    return _filled(work_out(), names)
