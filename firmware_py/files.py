"""Reading and writing the files that people name, with errors that they can act on."""

import stat
import unicodedata
from codecs import BOM_UTF8, getincrementaldecoder
from contextlib import suppress
from pathlib import Path

from rules_core.engine.documents import LARGEST_MB, MB, decode_text
from rules_core.engine.errors import BadFile


def read_text(path: Path) -> str:
    """A file that somebody typed. Spaces and accents that look alike are made the same."""
    text = decode_text(_read_bytes(path, LARGEST_MB), str(path))
    return unicodedata.normalize("NFC", text).replace("\u00a0", " ")


def read_json(path: Path, largest_mb: int) -> bytes | memoryview:
    """As UTF-8. Such a file can be large, so it is copied only if an editor has re-encoded it."""
    raw = _read_bytes(path, largest_mb)
    if len(raw) > largest_mb * MB or not _is_utf8(raw):
        return decode_text(raw, str(path), largest_mb).encode()
    return memoryview(raw)[len(BOM_UTF8) * raw.startswith(BOM_UTF8) :]


def _is_utf8(raw: bytes) -> bool:
    decoder = getincrementaldecoder("utf-8")()
    try:
        for start in range(0, len(raw), MB):
            decoder.decode(raw[start : start + MB], final=start + MB >= len(raw))
    except UnicodeDecodeError:
        return False
    return True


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
