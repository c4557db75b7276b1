"""Starboard's exceptions, and the spelling help that their messages share."""

from collections.abc import Iterable

_LONGEST_QUOTE = 60
_MOST_LISTED = 14


class StarboardError(Exception):
    """Something that a person can be told about. `code` names its kind for scripts."""

    code = "error"


class Refusal(StarboardError):
    """A request that cannot be met. Nothing has changed."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


class BadFile(StarboardError):
    """A file that cannot be read, used or written."""

    code = "bad-file"


class BadValue(BadFile):
    """A file that reads, but has a value that cannot be. An editor can point at it."""

    key = ""
    """Its path, with rows counted from 0: `tiles[2].rows`."""
    problem = ""
    line: int | None = None


class GameFault(StarboardError):
    """A game's own code went wrong. The match is back at its last good prompt."""

    # A slot is left out when the fault is pickled, as a running match could not be.
    __slots__ = ("match",)

    code = "game-fault"
    match: object
    """The match that it happened in, which may be one that never started."""
    attempt: object = None
    """The input that set it off, if one did."""


def quote(given: object) -> str:
    """Somebody's input, made short and printable enough for a message."""
    text = repr(given)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def suggest(given: object, valid: Iterable[object]) -> str:
    """The nearest valid spelling, or else the list to choose from."""
    import difflib

    names = [str(name) for name in valid]
    if not names:
        return "there is none to choose from"
    nearest = difflib.get_close_matches(str(given)[:_LONGEST_QUOTE], names, n=1, cutoff=0.7)
    if nearest and isinstance(given, str):
        return f"did you mean {nearest[0]!r}?"
    more = ", ..." if len(names) > _MOST_LISTED else ""
    return f"choose from {', '.join(names[:_MOST_LISTED])}{more}"
