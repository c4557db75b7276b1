"""The one queue into the daemon's thread. Callbacks and signal handlers only ever post to it."""

import select
import socket
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

_LONGEST_WAIT = 3600.0


class Inbox:
    def __init__(self) -> None:
        self._work: deque[Callable[[], None]] = deque()
        self._bell, self._ear = socket.socketpair()
        self._bell.setblocking(False)
        self._ear.setblocking(False)

    def post(self, work: Callable[[], None]) -> None:
        """Safe from any thread, and never raises: an exception would end lgpio's input."""
        self._work.append(work)
        with suppress(OSError):
            self._bell.send(b"!")

    def run_posted(self) -> None:
        with suppress(BlockingIOError):
            self._ear.recv(4096)
        while self._work:
            self._work.popleft()()

    def wait(self, seconds: float, files: Iterable[int]) -> None:
        """Sleep until something is posted, a file can be read, or the time is up."""
        if not self._work:
            timeout = min(max(seconds, 0), _LONGEST_WAIT)
            select.select([self._ear.fileno(), *files], [], [], timeout)

    def close(self) -> None:
        self._bell.close()
        self._ear.close()
