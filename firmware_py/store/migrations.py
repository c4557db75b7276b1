"""From the rows of each old format to those of the next.

A migration never touches a file: it is handed one game's rows, and what comes of them is written
to a new one. It has to pass garbled rows on without raising.
"""

from collections.abc import Callable
from dataclasses import replace

from firmware_py.store.database import as_json
from firmware_py.store.packing import pack
from firmware_py.store.reading import decoded
from firmware_py.store.salvage import GameRows, Row
from rules_core.engine import Settings


def migrated(rows: GameRows, format: int) -> GameRows:
    for migration in MIGRATIONS[format - 1 :]:
        rows = migration(rows)
    return rows


def _pack_the_json_and_list_the_bots(rows: GameRows) -> GameRows:
    def packed(row: Row, column: str) -> Row:
        text = row.get(column)
        # They are packed in earnest as they are written.
        return row | {column: pack(text.encode(), level=0) if isinstance(text, str) else None}

    settings = decoded(rows.settings.get("settings"), Settings)
    return replace(
        rows,
        game=rows.game and rows.game | {"bots": as_json(settings.bots if settings else [])},
        settings=packed(rows.settings, "settings"),
        steps=(packed(row, "step") for row in rows.steps),
    )


MIGRATIONS: list[Callable[[GameRows], GameRows]] = [_pack_the_json_and_list_the_bots]
"""From format 1 to 2, from 2 to 3, and so on."""
