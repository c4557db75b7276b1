"""One writer to a state folder. The kernel frees the lock however its holder ends."""

import fcntl
import os
from contextlib import suppress
from pathlib import Path

from firmware_py.files import create_shared
from firmware_py.store.errors import StoreError


class WriterLock:
    def __init__(self, path: Path, writer: str) -> None:
        create_shared(path)
        self._file = os.open(path, os.O_RDWR)
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(self._file)
            raise StoreError(
                f"{path.parent} is in use by {writer_of(path)}; "
                "stop that, or give another --state-dir"
            ) from None
        # On a full disk the lock still holds, only without a name.
        with suppress(OSError):
            os.ftruncate(self._file, 0)
            os.write(self._file, f"{writer} (process {os.getpid()})".encode())

    def release(self) -> None:
        os.close(self._file)


def writer_of(path: Path) -> str | None:
    """Who holds the lock now, if anyone does."""
    with suppress(OSError), path.open() as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return file.read(200) or "another Starboard"
    return None
