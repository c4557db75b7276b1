"""A backup: one SQLite file with the games and preferences, and the names and packs beside them."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from firmware_py.store import database, twins, writing
from firmware_py.store.folder import StateFolder
from firmware_py.store.reading import Listing, SavedGames
from firmware_py.store.rebuilding import Copy, scratch_copy, sync
from firmware_py.store.salvage import Salvage
from firmware_py.store.store import Store
from firmware_py.store.twins import Course
from rules_core.engine import BadFile
from rules_core.engine.documents import decode_text

_SQLITE = b"SQLite format 3\0"


@dataclass
class Tally:
    games: int = 0
    names: int = 0
    packs: int = 0
    preferences: int = 0


def back_up(folder: StateFolder, path: Path) -> tuple[Tally, list[str]]:
    """What went into it, and what was wrong with any game. A failure leaves `path` as it was."""
    try:
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=path.parent) as scratch:
            faults = _copy_games(folder, draft := Path(scratch, "backup"))
            tally = _add_files(folder, draft)
            sync(draft)
            draft.rename(path)
        sync(path.parent)
    except OSError as error:
        raise BadFile(f"{path}: cannot be written: {error.strerror}") from None
    return tally, faults


def _copy_games(folder: StateFolder, draft: Path) -> list[str]:
    if not folder.database_to_read.exists():
        return []
    with Salvage(folder.database_to_read) as source:
        (copy := Copy(source)).write_at_once(draft)
    return copy.findings


def _add_files(folder: StateFolder, draft: Path) -> Tally:
    packs = folder.pack_files()
    with closing(database.connect(draft)) as db, database.errors_named(draft):
        with db:
            db.execute("CREATE TABLE files (path TEXT PRIMARY KEY, content BLOB NOT NULL)")
            for file in filter(Path.is_file, [folder.names_file, *packs]):
                row = (file.relative_to(folder.path).as_posix(), file.read_bytes())
                db.execute("INSERT INTO files VALUES (?, ?)", row)
        games, preferences = (
            db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for table in ("games", "preferences")
        )
        # So that it is one file, wherever it is copied to.
        db.execute("PRAGMA journal_mode = DELETE").fetchall()
    return Tally(games, len(folder.names()[0]), len(packs), preferences)


def restore(path: Path, store: Store) -> tuple[Tally, list[str]]:
    """What was added, and what was wrong with any game. A bare games.sqlite is read too."""
    folder, tally = store.folder, Tally()
    with scratch_copy(path, folder.path) as (copy, theirs), store.transaction() as ours:
        for name, value in theirs.rows("SELECT name, value FROM preferences"):
            added = ours.connection.execute(
                "INSERT OR IGNORE INTO preferences VALUES (?, ?)", (name, value)
            )
            tally.preferences += added.rowcount
        if ours.games_begun() < theirs.games_begun():
            writing.count_as_begun(ours, theirs.games_begun())
        matched: set[int] = set()
        tally.games = sum(_restore_game(g, theirs, ours, matched) for g in theirs.listings())
    for name, content in _files_in(path):
        if name == folder.names_file.name:
            tally.names += _restore_names(folder, content)
        else:
            tally.packs += _restore_pack(folder, Path(name).name, content)
    return tally, copy.findings


def check_that_it_is_a_backup(path: Path) -> None:
    try:
        with path.open("rb") as file:
            is_sqlite = file.read(len(_SQLITE)) == _SQLITE
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from None
    if is_sqlite:
        with Salvage(path) as source, suppress(sqlite3.Error):
            if source.connection.execute("PRAGMA table_info(steps)").fetchall():
                return
    raise BadFile(f"{path}: is not a backup of Starboard's, or is too damaged to read")


def _restore_game(game: Listing, theirs: SavedGames, ours: SavedGames, matched: set[int]) -> bool:
    """Each of ours stands for one of theirs at most, since two games can be exactly alike."""
    ((length, rev),) = theirs.rows("SELECT length, rev FROM games WHERE id = ?", game.id)
    is_taken = ours.rows("SELECT 1 FROM games WHERE id = ?", game.id)
    ((played,),) = ours.rows("SELECT coalesce(min(played), 1) - 1 FROM games")
    id = 0 if is_taken else game.id
    if not length:
        if replace(game, id=0) in (replace(g, id=0) for g in ours.readable_listings()):
            return False
        return bool(writing.write_listing(ours, replace(game, id=id), played, 0, 0))
    course = Course.saved(theirs, game.id)
    came = [id for id in twins.came_as(ours, course) if id not in matched]
    # Of several twins, the likeliest is the one that has the same id, or else is as long.
    found = sorted(
        twins.twins(ours, course, matched),
        key=lambda twin: (twin[1] != course, twin[0] != game.id),
    )
    if came or (found and not _is_ahead(course, found[0][1])):
        matched.add(came[0] if came else found[0][0])
        return False
    if found:
        id = found[0][0]
        ((played,),) = ours.rows("SELECT played FROM games WHERE id = ?", id)
    id = writing.write_listing(ours, replace(game, id=id), played, length, rev)
    matched.add(id)
    writing.write_settings(ours, id, theirs.settings(game.id))
    writing.write_origin(ours, id, course.origin)
    texts = ((n, theirs.step_text(game.id, n)) for n in range(length))
    had = found[0][1].moves if found else []
    lacking = ((n, text) for n, text in texts if text and not (n < len(had) and had[n]))
    writing.write_steps(ours, id, lacking)
    return True


def _is_ahead(theirs: Course, ours: Course) -> bool:
    """It goes further; or as far, and has moves that damage took from ours."""
    if len(theirs.moves) != len(ours.moves):
        return len(theirs.moves) > len(ours.moves)
    return any(their and not our for their, our in zip(theirs.moves, ours.moves, strict=True))


def _files_in(path: Path) -> Iterator[tuple[str, bytes]]:
    with Salvage(path) as source:
        pairs = source.pairs("files", "path, content")
    return ((n, c) for n, c in pairs if isinstance(n, str) and isinstance(c, bytes))


def _restore_names(folder: StateFolder, content: bytes) -> int:
    path = folder.names_file
    if not path.exists():
        _write_new(path, content)
        return len(folder.names()[0])
    ours = decode_text(path.read_bytes(), str(path)).splitlines()
    known = {" ".join(name.casefold().split()) for name in ["", *ours]}
    theirs = decode_text(content, "the backup's names").splitlines()
    if new := [name for name in theirs if " ".join(name.casefold().split()) not in known]:
        _write_new(path, "".join(f"{name}\n" for name in [*ours, *new]).encode())
    return len(new)


def _restore_pack(folder: StateFolder, name: str, content: bytes) -> bool:
    """Beside one of the same name, if that has been edited since."""
    stem, suffix = Path(name).stem, Path(name).suffix
    if suffix.lower() != ".toml" or "\0" in name:
        return False
    for number in count(1):
        path = folder.packs / (name if number == 1 else f"{stem}-{number}{suffix}")
        if not path.exists():
            break
        if path.read_bytes() == content:
            return False
    folder.packs.mkdir(exist_ok=True)
    _write_new(path, content)
    return True


def _write_new(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.new")
    draft.write_bytes(content)
    sync(draft)
    draft.rename(path)
