"""Copying one game's rows to a sound file, and making the most of those that are garbled."""

from collections.abc import Generator, Iterator
from contextlib import suppress

from msgspec.structs import replace

from firmware_py.store import writing
from firmware_py.store.packing import STEPS_A_PRIMER, unpack
from firmware_py.store.reading import Listing, SavedGames, decoded, listing_from
from firmware_py.store.salvage import GameRows
from rules_core.catalog import find_game, titles
from rules_core.engine import Match, Settings, StarboardError
from rules_core.engine.journal import Step

_MOST_STEPS = 1_000_000
_LISTED = ("id", "game", "title", "mode", "names", "step", "result", "bots")

_Replayable = dict[int, bool]
"""The steps that could be read, and whether each is the start of a turn."""


def rescue_game(rows: GameRows, into: SavedGames) -> Generator[None, None, str]:
    """Yields after each step. Returns what was wrong with the game, if anything was."""
    listing = listing_from([rows.game.get(column) for column in _LISTED])
    played, step, length, rev = (
        _number(rows, name) for name in ("played", "step", "length", "rev")
    )
    played = rows.id if played is None else played
    settings = decoded(unpack(rows.settings.get("settings")), Settings)
    if settings is None:
        if listing is None or listing.result is None:
            return "its settings are lost, and it cannot be played"
        writing.write_listing(into, listing, played, 0, 0)
        return "only its result is left" if length else ""
    writing.write_settings(into, rows.id, settings)
    if isinstance(origin := rows.settings.get("origin"), str):
        writing.write_origin(into, rows.id, origin)

    found: set[int] = set()
    starts_turn: _Replayable = {}
    for number, text, read in _readable_steps(rows):
        writing.write_steps(into, rows.id, [(number, text)])
        found.add(number)
        if not read.lost:
            starts_turn[number] = read.checkpoint is not None
        yield
    last = max(found, default=0)
    stood_at = step if step is not None and 0 <= step <= last + _MOST_STEPS // 100 else last
    is_sound = (
        listing and length == max(last, stood_at) + 1 and step == stood_at and rev is not None
    )
    missing = [n for n in range(max(last, stood_at) + 1) if n not in found]
    writing.write_steps(into, rows.id, ((number, writing.LOST_TEXT) for number in missing))

    kept = listing or _listing_from_settings(rows.id, settings)
    stands_at = stood_at if kept.result else _last_replayable(starts_turn, stood_at)
    if stands_at is None:
        writing.delete_parts(into, rows.id)
        return "none of its turns can be read, and it cannot be played"
    length = max(last, stood_at) + 1 if stands_at == stood_at else stands_at + 1
    # Redo stops short of a lost step.
    length = next((n for n in missing if stands_at < n < length), length)
    writing.drop_steps_from(into, rows.id, length)
    kept = replace(kept, step=stands_at)
    writing.write_listing(into, kept, played, length, rev or 0)
    if listing is None:
        writing.write_listing(
            into, _with_its_result(kept, settings, into), played, length, rev or 0
        )
    if missing:
        return f"step {missing[0]} cannot be read" + ", nor can others" * (len(missing) > 1)
    return "" if is_sound and stands_at == stood_at else "its entry in the list is garbled"


def title_in(rows: GameRows) -> str:
    title = rows.game.get("title")
    return title if isinstance(title, str) and title.isprintable() else "title unknown"


def _number(rows: GameRows, column: str) -> int | None:
    value = rows.game.get(column)
    return value if isinstance(value, int) and abs(value) < 2**48 else None


def _readable_steps(rows: GameRows) -> Iterator[tuple[int, bytes, Step]]:
    primers = {row.get("number"): unpack(row.get("primer")) for row in rows.primers}
    for row in rows.steps:
        if isinstance(number := row.get("number"), int) and 0 <= number <= _MOST_STEPS:
            text = unpack(row.get("step"), primers.get(number // STEPS_A_PRIMER) or b"")
            if text and (step := decoded(text, Step)):
                yield number, text, step


def _last_replayable(starts_turn: _Replayable, most: int) -> int | None:
    """A step can be replayed if none is missing between it and the start of its turn."""
    best, in_a_whole_turn = None, False
    for number in range(most + 1):
        in_a_whole_turn = number in starts_turn and (starts_turn[number] or in_a_whole_turn)
        best = number if in_a_whole_turn else best
    return best


def _listing_from_settings(id: int, settings: Settings) -> Listing:
    title = settings.title or titles().get(settings.game, settings.game)
    names, bots = list(settings.names), list(settings.bots)
    return Listing(id, settings.game, title, settings.mode, names, 0, None, bots)


def _with_its_result(listing: Listing, settings: Settings, games: SavedGames) -> Listing:
    """The rules can tell it again from the last step."""
    with suppress(StarboardError):
        match = Match(find_game(settings.game), settings, games.journal(listing.id))
        return replace(listing, title=match.title, result=match.result)
    return listing
