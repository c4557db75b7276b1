"""Changing names.txt. Every other line stays, even one that is no good as a name."""

import unicodedata

from firmware_py.files import read_text
from firmware_py.store.folder import StateFolder
from firmware_py.store.whole_files import write_whole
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
    write_whole(folder.names_file, "".join(f"{line}\n" for line in lines))
