"""Reading a file that a person typed."""

from pathlib import Path

from rules_core.engine.documents import MAX_BYTES, decode_text
from rules_core.engine.errors import BadFile


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            # One byte past the limit is enough to refuse a file of any size.
            return decode_text(file.read(MAX_BYTES + 1), str(path))
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from None
