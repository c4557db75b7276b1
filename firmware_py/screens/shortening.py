"""What a small screen takes of the rules' words: always the short form, where there is one."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules_core.engine import Counter, Counters, Widget, mention


def small(widgets: Iterable[Widget]) -> list[Widget]:
    return [_titled(replace(w.short, glance=w.glance) if w.short else w) for w in widgets]


def price(cost: Sequence[Counter]) -> str:
    return ", ".join(f"{counter.value} {counter.label}" for counter in cost)


def _titled(widget: Widget) -> Widget:
    if isinstance(widget, Counters) and widget.owner is not None:
        return replace(widget, title=f"{mention(widget.owner)} {widget.title}".strip())
    return widget
