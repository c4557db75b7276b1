"""What the saved games add up to. Only a replay needs a game's rules, so old games always read."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from math import ceil, floor, sqrt
from typing import TypeAlias

from msgspec import Struct

from firmware_py.history.replay import Replay
from firmware_py.store.folder import StateFolder
from firmware_py.store.reading import Listing, SavedGames
from firmware_py.store.rebuilding import reading
from rules_core.engine.die import D6, SPECIAL_DICE
from rules_core.engine.wording import counted, listed, verdict

GAMES_A_PAGE = 50
ABOUT_FAIRNESS = (
    "These are the dice that the box rolled in moves that stand. "
    "A fair die leaves about one count in twenty outside its usual range."
)


class GameRecord(Struct, frozen=True):
    id: int
    game: str
    title: str
    mode: str
    names: list[str]
    steps: int
    finished: bool
    scores: list[int] | None
    winners: list[int] | None
    outcome: str
    bots: list[int]
    lowest_wins: bool = False

    def score_of(self, seat: int) -> int:
        return self.scores[seat] if self.scores and seat < len(self.scores) else 0

    @property
    def players(self) -> str:
        names = [name + " (bot)" * (seat in self.bots) for seat, name in enumerate(self.names)]
        scores = [f" {score}" for score in self.scores or ()] or [""] * len(names)
        return ", ".join(name + score for name, score in zip(names, scores, strict=False))


class PlayerRecord(Struct):
    name: str
    played: int = 0
    won: int = 0


class TitleRecord(Struct):
    """One person's, at one game."""

    title: str
    name: str
    played: int = 0
    won: int = 0
    best: int = 0


class LogLine(Struct, frozen=True):
    kind: str
    text: str
    why: str = ""
    seats: list[int] | None = None


class FaceCount(Struct, frozen=True):
    face: str
    rolled: int
    expected: float
    low: int
    high: int
    """With `low`, two standard deviations either side of what fair dice would give."""


class _Event(LogLine, frozen=True):
    pattern: str = ""
    """Empty unless it mentions a player."""


class _Told(Struct):
    events: list[_Event]
    lost: bool = False


class _Thrown(Struct):
    dice: dict[str, list[str]] = {}


_GAP = _Event("lost", "(This move was lost to a damaged file)")


class PastGames:
    def __init__(self, saved: SavedGames) -> None:
        self._saved = saved

    def games(self, page: int | None = None) -> Iterator[GameRecord]:
        """The last played first: all of them, or one page, counted from 1."""
        most, skip = (-1, 0) if page is None else (GAMES_A_PAGE, (page - 1) * GAMES_A_PAGE)
        return map(record_of, self._saved.readable_listings(most=most, skip=skip))

    def has_page(self, page: int) -> bool:
        return any(self._saved.readable_listings(most=1, skip=(page - 1) * GAMES_A_PAGE))

    def game(self, id: int) -> GameRecord:
        return record_of(self._saved.listing(id))

    def log(self, record: GameRecord) -> Iterator[LogLine]:
        """Secrets are in it only once the game is over."""
        steps = self._saved.standing_steps(_Told, record.id)
        lines = (
            line for step in steps for line in (step.events if step and not step.lost else [_GAP])
        )
        return (_line(line, record) for line in lines if record.finished or line.seats is None)

    def replay(self, id: int) -> Replay:
        return Replay(self._saved, id)

    def dice(self, id: int | None) -> dict[str, list[FaceCount]]:
        """For each kind of die that the box rolled, in one game or in all."""
        rolled: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for step in filter(None, self._saved.standing_steps(_Thrown, id)):
            for die_id, faces in step.dice.items():
                rolled[die_id].update(faces)
        return {
            die.label: [
                _face_count(face, rolled[die.id], die.faces.count(face) / len(die.faces))
                for face in die.outcomes
            ]
            for die in (D6, *SPECIAL_DICE)
            if rolled[die.id]
        }


OpenPastGames: TypeAlias = Callable[[], AbstractContextManager[PastGames]]


@contextmanager
def past_games(folder: StateFolder) -> Iterator[PastGames]:
    """With a connection of its own, so any thread may read them while the box plays."""
    with reading(folder) as saved:
        yield PastGames(saved)


def players(records: Iterable[GameRecord]) -> list[PlayerRecord]:
    """People's, over the finished games, by name whatever its letter case; most wins first."""
    by_name: dict[str, PlayerRecord] = {}
    for record in records:
        for seat, name in _people_who_finished(record):
            player = by_name.setdefault(name.casefold(), PlayerRecord(name))
            player.played += 1
            player.won += seat in (record.winners or ())
    return sorted(by_name.values(), key=lambda player: (-player.won, player.played, player.name))


def by_title(records: Iterable[GameRecord]) -> list[TitleRecord]:
    """The same for each title, with best scores. Give the last played first.

    That game spells the title, and says whether a high score or a low one is the better.
    """
    latest: dict[str, GameRecord] = {}
    found: dict[tuple[str, str], TitleRecord] = {}
    for record in records:
        for seat, name in _people_who_finished(record):
            last, score = latest.setdefault(record.title.casefold(), record), record.score_of(seat)
            own = found.setdefault(
                (last.title, name.casefold()), TitleRecord(last.title, name, best=score)
            )
            own.best = min(own.best, score) if last.lowest_wins else max(own.best, score)
            own.played += 1
            own.won += seat in (record.winners or ())
    return sorted(found.values(), key=lambda r: (r.title.casefold(), -r.won, r.played, r.name))


def titled(records: Iterable[GameRecord], title: str) -> Iterator[GameRecord]:
    wanted = unicodedata.normalize("NFC", " ".join(title.split())).casefold()
    return (record for record in records if record.title.casefold() == wanted)


def _line(event: _Event, record: GameRecord) -> LogLine:
    """Early saves word a secret for its owner, like "You drew Beta". That gets a name."""
    owners = [name for seat, name in enumerate(record.names) if seat in (event.seats or ())]
    text = f"{listed(owners)}: {event.text}" if owners and not event.pattern else event.text
    return LogLine(event.kind, text, event.why, event.seats)


def _people_who_finished(record: GameRecord) -> list[tuple[int, str]]:
    seated = enumerate(record.names if record.finished else ())
    return [(seat, name) for seat, name in seated if seat not in record.bots]


def _face_count(face: str, rolled: Counter[str], chance: float) -> FaceCount:
    expected = rolled.total() * chance
    reach = 2 * sqrt(expected * (1 - chance))
    low, high = max(ceil(expected - reach), 0), min(floor(expected + reach), rolled.total())
    return FaceCount(face, rolled[face], round(expected, 1), low, high)


def record_of(saved: Listing) -> GameRecord:
    result = saved.result
    unfinished = f"Unfinished, after {counted(saved.step, 'move')}"
    return GameRecord(
        saved.id,
        saved.game,
        saved.title,
        saved.mode,
        saved.names,
        saved.step,
        finished=result is not None,
        scores=result.scores if result else None,
        winners=result.winners if result else None,
        outcome=verdict(saved.names, result.winners, result.headline) if result else unfinished,
        bots=saved.bots,
        lowest_wins=bool(result and result.lowest_wins),
    )
