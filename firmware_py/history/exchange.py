"""One game as a file, to take to another box."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from firmware_py.files import read_exactly
from firmware_py.store.shelf import Shelf
from rules_core.catalog import find_game
from rules_core.engine import BadFile, Match, Settings, StarboardError, agree
from rules_core.engine.journal import Journal, Step

GAME_FILE_FORMAT = 1

_LARGEST_MB = 64


class _Header(Struct):
    starboard: Literal["game"]
    format: int


class _GameFile(_Header):
    settings: Settings
    step: Annotated[int, Meta(ge=0)]
    steps: Annotated[list[Step], Meta(min_length=1)]


def export_game(shelf: Shelf, id: int) -> bytes:
    journal = shelf.journal(id)
    steps = [journal[number] for number in range(journal.length)]
    file = _GameFile("game", GAME_FILE_FORMAT, shelf.settings(id), journal.step, steps)
    return msgspec.json.encode(file) + b"\n"


def import_game(path: Path) -> Match:
    """The game at its prompt, not yet saved; or a BadFile that says why it cannot be played."""
    text = read_exactly(path, _LARGEST_MB)
    try:
        if (version := msgspec.json.decode(text, type=_Header).format) > GAME_FILE_FORMAT:
            raise ValueError(f"it is in format {version}; that needs a newer Starboard")
        return _match_from(msgspec.json.decode(text, type=_GameFile))
    except (msgspec.DecodeError, RecursionError, ValueError, StarboardError) as error:
        raise BadFile(f"{path}: is not a game that can be imported: {str(error)[:300]}") from None


def _match_from(file: _GameFile) -> Match:
    if file.step >= len(file.steps):
        raise ValueError(f"it stands at step {file.step}, but ends before that")
    if not (file.steps[0].checkpoint or file.steps[0].lost):
        raise ValueError("its first step has no checkpoint")
    given = file.settings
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
    )
    journal = Journal()
    for number, step in enumerate(file.steps):
        journal.write(number, step)
    journal.stand_at(file.step)
    match = Match(game, settings, journal)
    if match.result and not match.result.fits(len(settings.names)):
        raise ValueError("its result is not for these players")
    for seat in (None, *match.setup.seats):
        match.view(seat)
    return match
