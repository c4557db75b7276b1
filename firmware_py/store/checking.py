"""Reading every saved game through, without the lock and changing nothing."""

from contextlib import closing
from typing import NamedTuple

from firmware_py.store import database
from firmware_py.store.errors import Damaged
from firmware_py.store.folder import StateFolder
from firmware_py.store.rebuilding import scratch_copy


class Checked(NamedTuple):
    games: int
    """How many there are, or would be after a repair."""
    damaged: list[int]
    faults: list[str]


def check(folder: StateFolder) -> Checked:
    """It makes the very copy that a repair would, so the two cannot disagree."""
    path = folder.database_to_read
    if not path.exists():
        return Checked(0, [], [])
    with scratch_copy(path, folder.path) as (copy, games):
        ((count,),) = games.rows("SELECT count(*) FROM games")
    try:
        with closing(database.connect_to_any(path)) as db, database.errors_named(path):
            is_sound = db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    except Damaged:
        is_sound = False
    faults = copy.findings or ["the file's own bookkeeping is garbled"] * (not is_sound)
    return Checked(count, list(copy.faults), faults)
