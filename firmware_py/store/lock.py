"""One writer to a state folder. The kernel frees the lock however its holder ends."""

import fcntl
import os
from contextlib import suppress
from pathlib import Path

from firmware_py.store.errors import StoreError


class WriterLock:
    def __init__(self, path: Path, writer: str) -> None:
        self._file = os.open(path, os.O_RDWR | os.O_CREAT, 0o664)
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            holder = os.read(self._file, 200).decode(errors="replace") or "another Starboard"
            os.close(self._file)
            raise StoreError(
                f"{path.parent} is in use by {holder}; stop that, or give another --state-dir"
            ) from None
        # On a full disk the lock still holds, only without a name.
        with suppress(OSError):
            os.ftruncate(self._file, 0)
            os.write(self._file, f"{writer} (process {os.getpid()})".encode())

    def release(self) -> None:
        os.close(self._file)
