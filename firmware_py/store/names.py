"""Changing names.txt. Every other line stays, even one that is no good as a name."""

import unicodedata
from contextlib import suppress

from firmware_py.files import create_shared, read_text
from firmware_py.store.folder import StateFolder
from firmware_py.store.rebuilding import sync
from rules_core.engine.errors import BadFile
from rules_core.engine.settings import clean_name


def add_name(folder: StateFolder, typed: str) -> None:
    name, lines = clean_name(typed), _lines(folder)
    if not any(_is(line, name) for line in lines):
        _write(folder, [*lines, name])


def remove_name(folder: StateFolder, name: str) -> None:
    _write(folder, [line for line in _lines(folder) if not _is(line, name)])


def _is(line: str, name: str) -> bool:
    return " ".join(line.split()).casefold() == unicodedata.normalize("NFC", name).casefold()


def _lines(folder: StateFolder) -> list[str]:
    return read_text(folder.names_file).splitlines() if folder.names_file.exists() else []


def _write(folder: StateFolder, lines: list[str]) -> None:
    """A power cut leaves the old file or the new one."""
    path = folder.names_file.resolve()
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.unlink(missing_ok=True)
        create_shared(draft)
        draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        sync(draft)
        draft.replace(path)
        sync(path.parent)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise BadFile(f"{path.name} cannot be written: {error.strerror}") from None
