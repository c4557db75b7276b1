"""An owner's pack files, and the packs that a game ships."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from firmware_py.files import read_text
from firmware_py.store.folder import StateFolder
from firmware_py.store.whole_files import write_whole
from rules_core.engine import BadFile, Game, Pack, Refusal, settings_for
from rules_core.engine.errors import quote, suggest
from rules_core.engine.packs import game_named_by, read_pack
from rules_core.engine.validation import plain_spelling
from rules_core.tray import parse_dice


class PackFile(NamedTuple):
    name: str
    text: str
    problem: str = ""
    shipped: bool = False


def pack_text(path: Path | None, game: Game) -> str | None:
    """The checked text of a pack file, or with no such file of the shipped pack of that id."""
    if path is None:
        return None
    if game.packs and _is_an_id(path):
        return shipped_pack_text(path.name, game)
    text = read_text(path)
    checked_pack(text, game, str(path))
    return text


def checked_pack(text: str, game: Game, source: str) -> Pack:
    """A game cannot read dice notation, so the rolls for its tray are checked here."""
    pack: Pack = read_pack(text, game.pack, game.id, source)
    for dice in game.tray(settings_for(game, seed=0, pack=text).setup(game)):
        try:
            parse_dice(dice)
        except Refusal as refusal:
            raise BadFile(f"{source}: the tray cannot throw {quote(dice)}: {refusal}") from None
    return pack


def shipped_pack_text(id: str, game: Game) -> str:
    if (shipped := game.packs.get(plain_spelling(id))) is None:
        raise BadFile(f"{game.title} has no pack {quote(id)}; {suggest(id, game.packs)}")
    return shipped.read_text("utf-8")


def packs_for(game: Game, folder: StateFolder) -> list[PackFile]:
    """The shipped ones, then those in the state folder. A broken one has its problem."""
    own = [pack for path in folder.pack_files() if (pack := _pack_file(path, game))]
    return [*(_shipped(id, game) for id in game.packs), *own]


def save_pack(folder: StateFolder, game: Game, text: str, over: str = "") -> None:
    """In a file that is named after it. Only the owner's pack called `over` is replaced."""
    stem = file_stem(checked_pack(text, game, "the pack").name)
    files = {path.stem.casefold(): path for path in folder.pack_files()}
    there = files.get(stem.casefold())
    if there and not (there.stem == over and _pack_file(there, game)):
        raise Refusal("name-taken", f"There is a pack called {quote(stem)}. Give it another name.")
    write_whole(there or folder.packs / f"{stem}.toml", text)


def file_stem(name: str) -> str:
    """What every file system takes of a pack's name. Menus list the pack by this."""
    return " ".join(re.sub(r"[^\w ,'!&()+-]", " ", name).split()) or "pack"


def _is_an_id(path: Path) -> bool:
    is_bare = str(path) == path.stem
    return is_bare and not os.path.isfile(path)  # noqa: PTH113 (pathlib raises on a long name)


def _shipped(id: str, game: Game) -> PackFile:
    text = shipped_pack_text(id, game)
    return PackFile(read_pack(text, game.pack, game.id, id).name, text, shipped=True)


def _pack_file(path: Path, game: Game) -> PackFile | None:
    try:
        text = read_text(path)
        if game_named_by(text, path.name) != game.id:
            return None
        checked_pack(text, game, path.name)
    except BadFile as error:
        return PackFile(path.stem, "", str(error).replace(str(path), path.name))
    return PackFile(path.stem, text)
