"""Telling whether a game that comes from a file is one that is here already."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from msgspec.json import encode

from firmware_py.store.packing import fingerprint
from firmware_py.store.reading import SavedGames, decoded
from rules_core.engine import Settings
from rules_core.engine.journal import LOST_STEP, Step


class Course(NamedTuple):
    """How a game went, in a form that no order of keys or change of wording touches."""

    settings: str
    moves: list[bytes | None]
    """A digest for each step, or None for one that was lost."""

    @classmethod
    def of(cls, settings: Settings, steps: Iterable[Step]) -> "Course":
        moves = [None if step.lost else sha256(encode(step.inputs)).digest() for step in steps]
        return cls(fingerprint(settings), moves)

    @classmethod
    def saved(cls, games: SavedGames, id: int) -> "Course":
        texts = (games.step_text(id, number) for number in range(games.journal(id).length))
        return cls.of(games.settings(id), (decoded(text, Step) or LOST_STEP for text in texts))

    @property
    def origin(self) -> str:
        return sha256(encode(self)).hexdigest()[:32]

    def agrees_with(self, other: "Course") -> bool:
        """One may go further than the other."""
        pairs = zip(self.moves, other.moves, strict=False)
        return all(ours == theirs for ours, theirs in pairs if ours and theirs)


def came_as(games: SavedGames, course: Course) -> list[int]:
    """The games that were exactly that when they came here, however they have gone on since."""
    return [id for (id,) in games.rows("SELECT game FROM settings WHERE origin = ?", course.origin)]


def twins(games: SavedGames, course: Course, but_for: set[int]) -> Iterable[tuple[int, Course]]:
    """The games with the same settings and, as far as both go, the same moves."""
    for (id,) in games.rows("SELECT game FROM settings WHERE fingerprint = ?", course.settings):
        if id not in but_for and course.agrees_with(ours := Course.saved(games, id)):
            yield id, ours
