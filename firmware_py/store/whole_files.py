"""Writing a text file of the state folder, so that a power cut leaves the old one or the new."""

from contextlib import suppress
from pathlib import Path

from firmware_py.files import create_shared
from firmware_py.store.rebuilding import sync
from rules_core.engine.errors import BadFile


def write_whole(file: Path, text: str) -> None:
    path = file.resolve()
    draft = path.with_name(f".{path.name}.new")
    try:
        path.parent.mkdir(exist_ok=True)
        draft.unlink(missing_ok=True)
        create_shared(draft)
        draft.write_text(text, encoding="utf-8")
        sync(draft)
        draft.replace(path)
        sync(path.parent)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise BadFile(f"{path.name} cannot be written: {error.strerror}") from None
