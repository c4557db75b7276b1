"""The rules give whole words and short ones. Each display takes those that suit it."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rules_core.engine import Counters, Option, Text, Widget, mention


def in_full(widgets: Iterable[Widget]) -> list[Widget]:
    """For a display with room: without the short forms, and with each owner in a title."""
    return [_with_its_owner(replace(w, short=None) if w.short else w) for w in widgets]


def in_short(widgets: Iterable[Widget]) -> list[Widget]:
    """For a small screen, which always takes the short form where there is one."""
    kept = (widget for widget in widgets if widget.short != Text([]))
    return [_with_its_owner(replace(w.short, glance=w.glance) if w.short else w) for w in kept]


def _with_its_owner(widget: Widget) -> Widget:
    if isinstance(widget, Counters) and widget.owner is not None:
        title = ": ".join(filter(None, [mention(widget.owner), widget.title]))
        return replace(widget, title=title)
    return widget


def price_of(option: Option[Any]) -> str:
    return ", ".join(f"{counter.value} {counter.label}" for counter in option.cost)
