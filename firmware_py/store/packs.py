"""An owner's pack files."""

from pathlib import Path

from firmware_py.files import read_text
from rules_core.engine import Game
from rules_core.engine.packs import read_pack


def pack_text(path: Path | None, game: Game) -> str | None:
    """The text of a pack file, once it has been checked."""
    if path is None:
        return None
    text = read_text(path)
    read_pack(text, game.pack, game.id, str(path))
    return text
