"""Writing saved games. Each of these is part of a transaction that its caller commits."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec

from firmware_py.store import database
from firmware_py.store.database import as_json
from firmware_py.store.errors import Damaged
from firmware_py.store.packing import (
    SHORT_STEP,
    STEPS_A_PRIMER,
    STEPS_IN_A_PRIMER,
    fingerprint,
    pack,
    primer_of,
)
from firmware_py.store.reading import Listing, SavedGames
from rules_core.engine import Match, Settings
from rules_core.engine.journal import LOST_STEP, Journal

LOST_TEXT = msgspec.json.encode(LOST_STEP)


def write_match(into: SavedGames, id: int | None, match: Match, *, with_settings: bool) -> int:
    """Whatever of it is new. It becomes the last game played."""
    settings, journal = match.settings, match.journal
    listing = Listing(
        *(id or 0, settings.game, match.title, settings.mode),
        *(list(settings.names), journal.step, match.result, list(settings.bots)),
    )
    (played,) = into.rows("SELECT coalesce(max(played), 0) + 1 FROM games")[0]
    id = write_listing(into, listing, played, journal.length, journal.rev)
    if with_settings:
        write_settings(into, id, settings)
    if unsaved := journal.unsaved():
        drop_steps_from(into, id, unsaved.start)
        write_steps(into, id, ((n, msgspec.json.encode(journal.peek(n))) for n in unsaved))
    return id


def write_listing(into: SavedGames, game: Listing, played: int, length: int, rev: int) -> int:
    """A game whose id is 0 is given the next one."""
    row = (game.id or None, played, game.game, game.title, game.mode, as_json(game.names))
    rest = (game.step, length, rev, game.result and as_json(game.result), as_json(game.bots))
    query = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return into.connection.execute(query, (*row, *rest)).lastrowid or game.id


def write_settings(into: SavedGames, id: int, settings: Settings) -> None:
    into.rows(
        "REPLACE INTO settings VALUES (?, ?, ?, (SELECT origin FROM settings WHERE game = ?))",
        *(id, pack(msgspec.json.encode(settings)), fingerprint(settings), id),
    )


def write_origin(into: SavedGames, id: int, origin: str) -> None:
    into.rows("UPDATE settings SET origin = ? WHERE game = ?", origin, id)


def write_steps(into: SavedGames, id: int, steps: Iterable[tuple[int, bytes]]) -> None:
    for number, text in steps:
        primer = b"" if len(text) <= SHORT_STEP else into.primer(id, number)
        if primer is None:
            primer = primer_of([*_steps_before(into, id, number), text])
            into.rows(
                "INSERT INTO primers VALUES (?, ?, ?)", id, number // STEPS_A_PRIMER, pack(primer)
            )
        into.rows("REPLACE INTO steps VALUES (?, ?, ?)", id, number, pack(text, primer))


def drop_steps_from(into: SavedGames, id: int, number: int) -> None:
    into.rows("DELETE FROM steps WHERE game = ? AND number >= ?", id, number)


def fill_gaps(into: SavedGames, id: int, journal: Journal) -> None:
    """Give back to a rescued file the steps that are still in memory, and mark the rest as lost."""
    known = {number: msgspec.json.encode(step) for number, step in journal.at_hand().items()}
    kept = {number for (number,) in into.rows("SELECT number FROM steps WHERE game = ?", id)}
    wanted = (number for number in range(journal.length) if number in known or number not in kept)
    drop_steps_from(into, id, journal.length)
    write_steps(into, id, ((number, known.get(number, LOST_TEXT)) for number in wanted))


def delete_game(into: SavedGames, id: int) -> None:
    into.rows("DELETE FROM games WHERE id = ?", id)
    delete_parts(into, id)


def delete_parts(into: SavedGames, id: int) -> None:
    for table in database.PARTS_OF_A_GAME:
        into.rows(f"DELETE FROM {table} WHERE game = ?", id)


def count_as_begun(into: SavedGames, games: int) -> None:
    """So that no id, and no seed that follows from one, is ever given out twice."""
    begun = max(games, into.games_begun())
    into.rows("DELETE FROM sqlite_sequence")
    into.rows("INSERT INTO sqlite_sequence VALUES ('games', ?)", begun)


def _steps_before(games: SavedGames, id: int, number: int) -> list[bytes]:
    texts = []
    for earlier in range(max(number - STEPS_IN_A_PRIMER, 0), number):
        with suppress(Damaged):
            texts.append(games.step_text(id, earlier) or b"")
    return texts
