"""Maps that people type as text: one line a lane, one symbol a square."""

from collections.abc import Mapping, Sequence

from rules_core.engine.validation import Impossible


def lanes_of(text: str) -> list[str]:
    """Spaces and blank lines do not count."""
    lines = ("".join(line.split()) for line in text.splitlines())
    return [line for line in lines if line]


def check_map(lanes: Sequence[str], legend: Sequence[str], widths: range, cells: str) -> None:
    """For the `__post_init__` of a part that has a `map`. `cells` is the game's word."""
    if len(lanes) not in widths:
        allowed = f"a track has {widths[0]} to {widths[-1]}, one a line"
        raise Impossible("map", f"has {len(lanes)} lanes; {allowed}")
    for number, lane in enumerate(lanes, 1):
        if stray := next((symbol for symbol in lane if symbol not in legend), None):
            raise Impossible("map", f"has {stray!r} in lane {number}; use only {' '.join(legend)}")
        if len(lane) != len(lanes[0]):
            lengths = f"{len(lane)} {cells} in lane {number}, but {len(lanes[0])} in lane 1"
            raise Impossible("map", f"has {lengths}")


def check_same_width(maps: Mapping[str, Sequence[str]]) -> None:
    """Blames the odd one out, by its key."""
    widths = [len(lanes) for lanes in maps.values()]
    usual = max(widths, key=widths.count)
    for key, width in zip(maps, widths, strict=True):
        if width != usual:
            raise Impossible(f"{key}.map", f"has {width} lanes, the others have {usual}")
