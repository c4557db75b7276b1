"""Which line of a TOML file a value is on. tomllib does not say."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

STRING = (
    r'"""(?:\\[\s\S]|[^\\])*?"{3,5}' r"|'''[\s\S]*?'{3,5}" r'|"(?:\\.|[^"\\\n])*+"' r"|'[^'\n]*+'"
)
_TOKEN = re.compile(rf"#.*|{STRING}|[\[\]{{}}=,\n]|[^\s\[\]{{}}=,#\"'.]+")


@dataclass
class _Bracket:
    path: str
    rows: int | None
    """How many an array has had so far. None for a table."""


def line_of(path: str, text: str, spelling: Callable[[str], str]) -> int | None:
    """For a path such as `tiles[0].rows`; or failing that, for the nearest table round it."""
    wanted, found = spelling(path), ("", 0)
    for place, line in places(text, spelling):
        is_on_the_way = wanted == place or wanted.startswith((f"{place}.", f"{place}["))
        if is_on_the_way and len(place) > len(found[0]):
            found = place, line
    return found[1] or None


def places(text: str, spelling: Callable[[str], str]) -> Iterator[tuple[str, int]]:
    """The path of each value and table, with its line."""
    return _Scanner(spelling).places(text)


class _Scanner:
    """For text that tomllib has accepted."""

    def __init__(self, spelling: Callable[[str], str]) -> None:
        self._spelling = spelling
        self._open = [_Bracket("", None)]
        self._table_rows: Counter[str] = Counter()
        self._words: list[str] = []
        self._value_at: str | None = None
        """The path of the value that comes next, if one does."""
        self._header_depth = 0

    def places(self, text: str) -> Iterator[tuple[str, int]]:
        line = 1
        for token in _TOKEN.findall(text + "\n"):
            if not token.startswith("#") and (place := self._take(token)):
                yield place, line
            line += token.count("\n")

    def _take(self, token: str) -> str | None:
        inside = self._open[-1]
        if token == "\n":
            place = self._end_header() if self._header_depth else None
            self._words = []
            return place
        if token in ("]", "}"):
            self._open, self._value_at = self._open[:-1] or self._open, None
        elif token == ",":
            self._value_at = None if inside.rows is None else self._next_row(inside)
        elif self._value_at is not None:
            return self._begin_value(token, self._value_at)
        elif token == "[":
            self._header_depth, self._words = self._header_depth + 1, []
        elif token == "=":
            self._value_at = ".".join(filter(None, [inside.path, *self._words]))
        else:
            self._words.append(self._spelling(token.strip("\"'")))
            return None
        if not self._header_depth:
            self._words = []
        return None

    def _begin_value(self, token: str, path: str) -> str:
        self._value_at = None
        if token in ("[", "{"):
            self._open.append(_Bracket(path, 0 if token == "[" else None))
            self._value_at = self._next_row(self._open[-1]) if token == "[" else None
        return path

    def _next_row(self, array: _Bracket) -> str:
        array.rows = (array.rows or 0) + 1
        return f"{array.path}[{array.rows - 1}]"

    def _end_header(self) -> str:
        path = ""
        for number, word in enumerate(self._words, 1):
            path = f"{path}.{word}" if path else word
            if number == len(self._words) and self._header_depth == 2:
                self._table_rows[path] += 1
            if self._table_rows[path]:
                path += f"[{self._table_rows[path] - 1}]"
        self._open, self._header_depth = [_Bracket(path, None)], 0
        return path
