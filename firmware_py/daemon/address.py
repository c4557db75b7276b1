"""Where phones find the box, as its network comes, goes and changes."""

import logging

from firmware_py.devices import network

EVERY_NETWORK = "0.0.0.0"

_log = logging.getLogger(__name__)


class Address:
    def __init__(self, listening_on: str) -> None:
        self.host: str | None = listening_on
        """None while the box is on no network."""
        self._watch: network.AddressWatch | None = None
        if listening_on == EVERY_NETWORK:
            try:
                self._watch = network.AddressWatch()
                self.host = network.address()
            except OSError as error:
                _log.warning("the box's address is unknown, so its name is given: %s", error)
                self.close()
                self.host = network.local_name()

    @property
    def name(self) -> str:
        """What to type. Unlike the number, it stays the same."""
        return network.local_name() if self._watch or not self.host else self.host

    def files(self) -> list[int]:
        return [self._watch.fileno()] if self._watch else []

    def follow(self) -> bool:
        """Whether it has changed."""
        before = self.host
        if self._watch and self._watch.has_changed():
            self.host = network.address()
        return self.host != before

    def close(self) -> None:
        if self._watch:
            self._watch.close()
            self._watch = None
