"""Reading and writing the files that people name, with errors that they can act on."""

import stat
import unicodedata
from contextlib import suppress
from pathlib import Path

from rules_core.engine.documents import LARGEST_MB, MB, decode_text
from rules_core.engine.errors import BadFile


def read_text(path: Path) -> str:
    """A file that somebody typed. Spaces and accents that look alike are made the same."""
    text = read_exactly(path, LARGEST_MB)
    return unicodedata.normalize("NFC", text).replace("\u00a0", " ")


def read_exactly(path: Path, largest_mb: int) -> str:
    return decode_text(_read_bytes(path, largest_mb), str(path), largest_mb)


def _read_bytes(path: Path, largest_mb: int) -> bytes:
    """No more than one byte past the limit, which is enough to refuse a file of any size."""
    try:
        with path.open("rb") as file:
            return file.read(largest_mb * MB + 1)
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from None


def write_file(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except (OSError, ValueError) as error:
        raise BadFile(f"{path}: cannot be written: {getattr(error, 'strerror', error)}") from None


def create_shared(path: Path) -> None:
    """Make a file if it is missing. In a group's folder it is the group's, whatever the umask.

    That is how the service and the people who log in to a box can all write the saved games.
    """
    with suppress(FileExistsError):
        path.touch(exist_ok=False)
        if path.parent.stat().st_mode & stat.S_ISGID:
            path.chmod(0o660)
