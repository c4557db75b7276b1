"""An owner's pack files."""

from pathlib import Path
from typing import NamedTuple

from firmware_py.files import read_text
from firmware_py.store.folder import StateFolder
from rules_core.engine import BadFile, Game
from rules_core.engine.packs import game_named_by, read_pack


class PackFile(NamedTuple):
    name: str
    text: str
    problem: str = ""


def pack_text(path: Path | None, game: Game) -> str | None:
    """The text of a pack file, once it has been checked."""
    if path is None:
        return None
    text = read_text(path)
    read_pack(text, game.pack, game.id, str(path))
    return text


def packs_for(game: Game, folder: StateFolder) -> list[PackFile]:
    """Those in the state folder. A broken one is listed too, with its problem."""
    return [pack for path in folder.pack_files() if (pack := _pack_file(path, game))]


def _pack_file(path: Path, game: Game) -> PackFile | None:
    try:
        text = read_text(path)
        if game_named_by(text, path.name) != game.id:
            return None
        read_pack(text, game.pack, game.id, path.name)
    except BadFile as error:
        return PackFile(path.stem, "", str(error).replace(str(path), path.name))
    return PackFile(path.stem, text)
