"""Packs: a game's component data, as TOML that an owner can copy and retype."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, ClassVar, TypeVar

from msgspec import Meta, Struct

from rules_core.engine.documents import parse_toml
from rules_core.engine.errors import BadFile, quote
from rules_core.engine.migrations import Migration, migrated
from rules_core.engine.unchecked import convert_unchecked
from rules_core.engine.validation import convert, plain_spelling

MAX_NAME = 40
_LONGEST_FORMAT = 20

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
"""A component's name in a pack: 1 to 40 characters."""


class PackPart(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """A table in a pack. Its `__post_init__` raises `Impossible` for values that cannot be."""


class Pack(PackPart, frozen=True, kw_only=True):
    """What every pack says of itself. Each game adds its components."""

    game: str
    format: Annotated[int, Meta(ge=1)] = 1
    name: Name = "My pack"
    house: bool = False
    """The values are Starboard's stand-ins, not those of the published game."""

    format_migrations: ClassVar[Sequence[Migration]] = ()
    """From format 1 to 2, from 2 to 3, and so on. Each is given the file's top table."""


P = TypeVar("P", bound=Pack)


def game_named_by(text: str, source: str) -> str:
    """The id of the game that a pack is for."""
    return _game_of(parse_toml(text, source), source)


def _game_of(table: dict[str, Any], source: str) -> str:
    game = _header(table, "game")
    if not isinstance(game, str):
        raise BadFile(f'{source}: game is missing; a pack starts with game = "..."')
    return plain_spelling(game)


# Checking a large pack takes 10 ms, and a game is set up at every resume and for every simulation.
@lru_cache(maxsize=16)
def read_pack(text: str, shape: type[P], game_id: str, source: str) -> P:
    return convert(_in_present_format(text, shape, game_id, source), shape, source, text)


def read_saved_pack(text: str, shape: type[P], game_id: str, source: str) -> P:
    """A game that has begun keeps its pack, even one that a new game would now be refused."""
    try:
        pack: P = read_pack(text, shape, game_id, source)
    except BadFile as refusal:
        try:
            return convert_unchecked(_in_present_format(text, shape, game_id, source), shape)
        except ValueError:
            raise refusal from None
    return pack


def _in_present_format(text: str, shape: type[Pack], game_id: str, source: str) -> dict[str, Any]:
    table = parse_toml(text, source)
    if (named := _game_of(table, source)) != game_id:
        raise BadFile(f"{source}: is a pack for {quote(named)}, not for {game_id}")
    table = {k: game_id if plain_spelling(k) == "game" else v for k, v in table.items()}
    given = _header(table, "format")
    digits = re.fullmatch(r"\s*0*([1-9][0-9]*)\s*", "1" if given is None else str(given))
    if digits is None:
        # The pack's own shape says what is wrong with that.
        return table
    present = len(shape.format_migrations) + 1
    if len(digits[1]) > _LONGEST_FORMAT or (version := int(digits[1])) > present:
        shown = digits[1][:_LONGEST_FORMAT]
        raise BadFile(f"{source}: is in pack format {shown}; that needs a newer Starboard")
    if version == present:
        return table
    keys = {plain_spelling(key): value for key, value in table.items()}
    try:
        return migrated(keys, version, shape.format_migrations) | {"format": present}
    except Exception as error:
        raise BadFile(f"{source}: is not a whole pack of format {version}: {error!r}") from error


def _header(table: dict[str, Any], wanted: str) -> Any:
    return next((value for key, value in table.items() if plain_spelling(key) == wanted), None)
