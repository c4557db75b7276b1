"""Small pieces of English that every game needs."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    """Like "1 star" and "2 stars"."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Sequence[str]) -> str:
    """Like "Red, Blue and Green"."""
    if len(words) == 1:
        return words[0]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def as_id(name: str) -> str:
    """A component's name, as options and corrections spell it."""
    return "-".join(name.casefold().split())


def verdict(names: Sequence[str], winners: Sequence[int], headline: str = "") -> str:
    """How a game ended, in a line."""
    if headline or not winners:
        return headline or "Nobody wins"
    return f"{listed([names[seat] for seat in winners])} {'wins' if len(winners) == 1 else 'win'}!"
