"""The line protocol between the box and a USB panel. docs/usb-panels.md describes it."""

from binascii import crc32

from firmware_py.devices.keys import Key

VERSION = 1
LONGEST_LINE = 4096
KEY_BITS = {key: 1 << bit for bit, key in enumerate(Key)}


def seal(*words: object) -> bytes:
    body = " ".join(map(str, words)).encode("ascii")
    # The leading newline ends whatever noise or half a line came before.
    return b"\n%b*%08x\n" % (body, crc32(body))


class LineReader:
    """From bytes, cut anywhere, to the words of each line whose checksum holds."""

    def __init__(self) -> None:
        self._partial = b""
        self._overlong = False

    def feed(self, data: bytes) -> list[list[str] | None]:
        """The lines that `data` completes, with None for each bad one."""
        *whole, self._partial = (self._partial + data).split(b"\n")
        lines: list[list[str] | None] = []
        for line in whole:
            if self._overlong or len(line) > LONGEST_LINE:
                lines.append(None)
            elif line.strip():
                lines.append(_unseal(line.strip()))
            self._overlong = False
        if len(self._partial) > LONGEST_LINE:
            self._partial, self._overlong = b"", True
        return lines


def _unseal(line: bytes) -> list[str] | None:
    body, _, checksum = line.rpartition(b"*")
    if body.isascii() and checksum == b"%08x" % crc32(body):
        return body.decode("ascii").split() or None
    return None
