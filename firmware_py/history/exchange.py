"""One game as a file, to take to another box."""

from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from firmware_py.files import read_json
from firmware_py.store.errors import Damaged
from firmware_py.store.reading import SavedGames
from firmware_py.store.store import SavedMatch, Store
from firmware_py.store.twins import Course, came_as, twins
from rules_core.catalog import find_game
from rules_core.engine import BadFile, GameFault, Match, Refusal, Settings, agree
from rules_core.engine.documents import LARGEST_MB, MB
from rules_core.engine.journal import LOST_STEP, Journal, Step

GAME_FILE_FORMAT = 1

_LARGEST_MB = 64
_LARGEST_STEP_MB = 8


class _Header(Struct):
    starboard: Literal["game"]
    format: int


class _GameFile(_Header):
    settings: Settings
    step: Annotated[int, Meta(ge=0)]
    steps: Annotated[list[msgspec.Raw], Meta(min_length=1)]
    """Read one at a time, so that a long game needs little more memory than its file."""


class _UnsavedJournal(Journal):
    def __init__(self, steps: list[msgspec.Raw], step: int) -> None:
        super().__init__(recall=lambda number: _step_from(steps[number]))
        self.length, self.step, self.rev = len(steps), step, len(steps)


def export_game(games: SavedGames, id: int) -> bytes:
    """A step that is garbled goes into it as a lost one."""
    journal = games.journal(id)
    steps = []
    for number in range(journal.length):
        try:
            step = games.step(id, number)
        except Damaged:
            step = LOST_STEP
        steps.append(msgspec.Raw(msgspec.json.encode(step)))
    file = _GameFile("game", GAME_FILE_FORMAT, games.settings(id), journal.step, steps)
    return msgspec.json.encode(file) + b"\n"


def import_game(path: Path) -> Match:
    """The game at its prompt, not yet saved; or a BadFile that says why it cannot be played."""
    try:
        text = read_json(path, _LARGEST_MB)
        if (version := msgspec.json.decode(text, type=_Header).format) > GAME_FILE_FORMAT:
            raise ValueError(f"it is in format {version}; that needs a newer Starboard")
        return _match_from(msgspec.json.decode(text, type=_GameFile))
    except MemoryError:
        problem = "it needs more memory than is free"
    except (msgspec.DecodeError, RecursionError, ValueError, Refusal, GameFault) as error:
        problem = str(error)[:300]
    raise BadFile(f"{path}: is not a game that can be imported: {problem}")


def add_game(match: Match, store: Store) -> tuple[int, bool]:
    """Its id here, and whether it is new."""
    journal = match.journal
    course = Course.of(match.settings, map(journal.peek, range(journal.length)))
    with suppress(Damaged):
        same = (id for id, ours in twins(store.games, course, set()) if ours == course)
        for id in chain(came_as(store.games, course), same):
            return id, False
    store.save(saved := SavedMatch(match), course.origin)
    assert saved.id is not None
    return saved.id, True


def _step_from(text: msgspec.Raw) -> Step:
    if len(text) > _LARGEST_STEP_MB * MB:
        raise ValueError(f"a step is larger than the limit of {_LARGEST_STEP_MB} MB")
    return msgspec.json.decode(text, type=Step)


def _match_from(file: _GameFile) -> Match:
    if file.step >= len(file.steps):
        raise ValueError(f"it stands at step {file.step}, but ends before that")
    first = _step_from(file.steps[0])
    if not (first.checkpoint or first.lost):
        raise ValueError("its first step has no checkpoint")
    for text in file.steps:
        _step_from(text)
    given = file.settings
    if len(given.pack) > LARGEST_MB * MB:
        raise ValueError(f"its pack is larger than the limit of {LARGEST_MB} MB")
    game = find_game(given.game)
    settings = agree(
        game,
        seed=given.seed,
        players=len(given.names),
        mode=given.mode,
        dice=given.dice,
        names=given.names,
        bots=given.bots,
        options=given.options,
        pack=given.pack,
        title=given.title,
    )
    try:
        # Unlike a pack among the saved games, this one may never have been checked.
        settings.setup(game)
    except BadFile as error:
        raise ValueError(error) from None
    match = Match(game, settings, _UnsavedJournal(file.steps, file.step), bots_wait=True)
    if match.result and not match.result.fits(len(settings.names)):
        raise ValueError("its result is not for these players")
    for seat in (None, *match.setup.seats):
        match.view(seat)
    return match
