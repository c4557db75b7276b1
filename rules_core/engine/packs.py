"""Packs: a game's component data, as TOML that an owner can copy and retype."""

from functools import lru_cache
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from rules_core.engine.documents import parse_toml
from rules_core.engine.errors import BadFile, quote
from rules_core.engine.shapes import convert, plain_spelling

PACK_FORMAT = 1
MAX_NAME = 40

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]


class PackPart(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """A table in a pack. Its `__post_init__` raises `Impossible` for values that cannot be."""


class Pack(PackPart, frozen=True, kw_only=True):
    """What every pack says of itself. Each game adds its components."""

    game: str
    format: Annotated[int, Meta(ge=1)] = PACK_FORMAT
    name: Name = "My pack"
    house: bool = False
    """The values are Starboard's stand-ins, not those of the published game."""


P = TypeVar("P", bound=Pack)


def game_named_by(text: str, source: str) -> str:
    """The id of the game that a pack is for."""
    return _game_of(parse_toml(text, source), source)


def _game_of(table: dict[str, Any], source: str) -> str:
    game = _header(table, "game")
    if not isinstance(game, str):
        raise BadFile(f'{source}: game is missing; a pack starts with game = "..."')
    return plain_spelling(game)


@lru_cache(maxsize=16)
def read_pack(text: str, shape: type[P], game_id: str, source: str) -> P:
    table = parse_toml(text, source)
    if (named := _game_of(table, source)) != game_id:
        raise BadFile(f"{source}: is a pack for {quote(named)}, not for {game_id}")
    version = _header(table, "format")
    if str(version).strip().isdecimal() and int(version) > PACK_FORMAT:
        raise BadFile(f"{source}: is in pack format {version}; that needs a newer Starboard")
    respelled = {k: game_id if plain_spelling(k) == "game" else v for k, v in table.items()}
    return convert(respelled, shape, source)


def _header(table: dict[str, Any], wanted: str) -> Any:
    return next((value for key, value in table.items() if plain_spelling(key) == wanted), None)
