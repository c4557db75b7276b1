"""A score sheet, as a pack: what is written down in a game, and what each line is worth."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from rules_core.engine import Impossible, Name, Pack, PackPart, as_id, listed, spelled_as

LARGEST = 999_999
MOST_ROUNDS = 999

Points = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
Positive = Annotated[int, Meta(ge=1, le=LARGEST)]
Sentence = Annotated[str, Meta(max_length=200)]
_FEW = Meta(max_length=40)


class AtTarget(StrEnum):
    """What happens once someone has reached the target."""

    FINISH_THE_ROUND = "finish-the-round"
    STOP = "stop"
    LAST_TURNS = "last-turns"
    """Each of the others has one more."""


class Line(PackPart, frozen=True, kw_only=True):
    name: Name
    detail: Sentence = ""

    @property
    def id(self) -> str:
        return as_id(self.name)


class Counted(Line, frozen=True, kw_only=True):
    """A line that holds a number, and the way from that number to points."""

    least: Points = -LARGEST
    most: Points = LARGEST
    times: Points = 1
    per: Positive = 1
    """Only each whole lot of so many counts."""
    table: dict[Points, Points] = field(default_factory=dict)
    """Points by count. A count that is not listed takes the row below it, or else nothing."""

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise Impossible("least", f"is {self.least}, which is more than most, {self.most}")
        if self.table and (self.times, self.per) != (1, 1):
            raise Impossible("table", "gives the points itself; leave out times and per")

    @property
    def is_plain(self) -> bool:
        return not self.table and (self.times, self.per) == (1, 1)

    def worth(self, count: int) -> int:
        if self.table:
            reached = [row for row in self.table if row <= count]
            return self.table[max(reached)] if reached else 0
        lots = abs(count) // self.per
        return self.times * (lots if count >= 0 else -lots)

    def nearest(self, count: int) -> int:
        return min(max(count, self.least), self.most)

    def _check_within_range(self, key: str, count: int | None) -> None:
        if count is not None and count != self.nearest(count):
            raise Impossible(key, f"is {count}, but must be from {self.least} to {self.most}")


class Entered(Counted, frozen=True, kw_only=True):
    """A line for which a player gives a number, unless its points are fixed."""

    points: Points | None = None
    usual: Points | None = None
    """What is offered first, in place of the last number entered."""
    step: Annotated[int, Meta(ge=1, le=1000)] = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_within_range("usual", self.usual)
        takes_a_number = not self.is_plain or (self.least, self.most) != (-LARGEST, LARGEST)
        if self.points is not None and takes_a_number:
            raise Impossible("points", "is fixed; leave out least, most, times, per and table")


class Score(Entered, frozen=True, kw_only=True):
    """Entered again and again. Each entry is that player's next round."""

    others: Points | None = None
    """What each of the other players scores for that round."""
    adds_up_to: Points | None = None
    """What the players share in each round. The last one is offered the rest."""

    def __post_init__(self) -> None:
        super().__post_init__()
        is_simple = self.is_plain and self.points is None and self.others is None
        if self.adds_up_to is not None and not is_simple:
            raise Impossible("adds-up-to", "cannot go with times, per, table, points or others")


class Category(Entered, frozen=True, kw_only=True):
    """Filled once by each player. One with fixed points holds 1 if it is made, and else 0."""

    def worth(self, count: int) -> int:
        return super().worth(count) if self.points is None else self.points * count


class Checkbox(Line, frozen=True, kw_only=True):
    """Ticked or not, at any time."""

    points: Points = 0


class Counter(Counted, frozen=True, kw_only=True):
    """It goes up and down, like life or coins."""

    start: Points = 0
    out_at: Points | None = None
    """A player is out on reaching or passing this."""
    most_at_once: Positive = LARGEST

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_within_range("start", self.start)
        self._check_within_range("out-at", self.out_at)
        if self.out_at == self.start:
            raise Impossible("out-at", "is the same as start, so nobody could play")
        if self.least == self.most:
            raise Impossible("most", "is the same as least, so the counter could not move")

    def puts_out(self, count: int) -> bool:
        if self.out_at is None:
            return False
        return count <= self.out_at if self.out_at < self.start else count >= self.out_at


class Bonus(PackPart, frozen=True, kw_only=True):
    """Points for a player whose points on the lines `of` come to `at` or more."""

    name: Name
    of: Annotated[list[Name], Meta(min_length=1, max_length=120)]
    at: Points
    points: Points


class TieBreak(PackPart, frozen=True, kw_only=True):
    """Among those who are level, whoever has the most, or the fewest, on one line."""

    most: Name | None = None
    fewest: Name | None = None

    def __post_init__(self) -> None:
        if (self.most is None) == (self.fewest is None):
            raise Impossible("most", "or fewest must name a line, and only one of them")

    @property
    def line(self) -> str:
        return self.most or self.fewest or ""


Held = Category | Checkbox | Counter
"""A line on which each player has one number."""

_PLAIN_SCORE = Score(name="Score")


class Sheet(Pack, frozen=True, kw_only=True):
    name: Name = "Score pad"
    about: Annotated[tuple[Sentence, ...], _FEW] = ()
    """Paragraphs for How to play."""
    unit: Name = "points"
    dice: Annotated[tuple[Name, ...], Meta(max_length=8)] = ()
    wins: Literal["highest", "lowest"] = "highest"
    target: Positive | None = None
    at_target: AtTarget = AtTarget.FINISH_THE_ROUND
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    teams: Annotated[int, Meta(ge=2, le=4)] | None = None
    score: Annotated[tuple[Score, ...], _FEW] = ()
    category: Annotated[tuple[Category, ...], _FEW] = ()
    checkbox: Annotated[tuple[Checkbox, ...], _FEW] = ()
    counter: Annotated[tuple[Counter, ...], _FEW] = ()
    bonus: Annotated[tuple[Bonus, ...], _FEW] = ()
    tie_break: Annotated[tuple[TieBreak, ...], _FEW] = ()

    def __post_init__(self) -> None:
        self._check_names()
        for key, name in self._references():
            if spelled_as(name, (line.name for line in self.held)) is None:
                known = listed([line.name for line in self.held]) or "none"
                problem = f"is {name!r}, but the categories, checkboxes and counters are: {known}"
                raise Impossible(key, problem)
        for number, bonus in enumerate(self.bonus):
            if len({self.line(name).id for name in bonus.of}) < len(bonus.of):
                raise Impossible(f"bonus[{number}].of", "names a line twice")
        if self.rounds and not self.scores:
            raise Impossible("rounds", "needs a [[score]] to enter in each round")

    @property
    def held(self) -> list[Held]:
        return [*self.category, *self.checkbox, *self.counter]

    @property
    def scores(self) -> Sequence[Score]:
        """A sheet with no lines at all is the plain pad."""
        return self.score if self.score or self.held else [_PLAIN_SCORE]

    def line(self, name: str) -> Held:
        lines = {line.name: line for line in self.held}
        return lines[spelled_as(name, lines) or name]

    def _check_names(self) -> None:
        names: list[str] = []
        for kind in ("score", "category", "checkbox", "counter", "bonus"):
            for number, line in enumerate(getattr(self, kind)):
                if spelled_as(line.name, names):
                    raise Impossible(f"{kind}[{number}].name", f"repeats {line.name!r}")
                names.append(line.name)

    def _references(self) -> Iterator[tuple[str, str]]:
        for number, bonus in enumerate(self.bonus):
            yield from ((f"bonus[{number}].of[{n}]", name) for n, name in enumerate(bonus.of))
        for number, tie_break in enumerate(self.tie_break):
            yield f"tie-break[{number}].{'most' if tie_break.most else 'fewest'}", tie_break.line
