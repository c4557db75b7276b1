"""How JSON is packed into the file's rows. zlib's checksum also tells when one is garbled.

A long step is packed against a primer: a copy of some steps near it, kept in a row of its own. So a
state that hardly changes costs little, and no step needs another step to be read.
"""

import zlib
from collections import deque
from collections.abc import Iterable
from hashlib import sha256

import msgspec

from rules_core.engine import Settings

STEPS_A_PRIMER = 64
STEPS_IN_A_PRIMER = 6

SHORT_STEP = 1500
"""Bytes. One this short gains too little from a primer to be worth depending on it."""

_HAS_DICTIONARY = 0x20
_LONGEST_PRIMER = 16 * 1024
_LONGEST_ROW = 64 * 1024 * 1024


def pack(text: bytes, primer: bytes = b"", level: int = zlib.Z_DEFAULT_COMPRESSION) -> bytes:
    packer = zlib.compressobj(level, zdict=primer)
    return packer.compress(text) + packer.flush()


def unpack(packed: object, primer: bytes = b"") -> bytes | None:
    """None if it is garbled."""
    unpacker = zlib.decompressobj(zdict=primer)
    try:
        text = unpacker.decompress(packed, _LONGEST_ROW) if isinstance(packed, bytes) else None
    except zlib.error:
        return None
    return text if unpacker.eof else None


def needs_primer(packed: object) -> bool:
    return isinstance(packed, bytes) and bool(packed[1:2]) and bool(packed[1] & _HAS_DICTIONARY)


def primer_of(steps: Iterable[bytes]) -> bytes:
    return b"".join(deque(steps, STEPS_IN_A_PRIMER))[-_LONGEST_PRIMER:]


def fingerprint(settings: Settings) -> str:
    # Only keys that are text can be sorted, and bots' levels are kept by seat.
    plain = msgspec.to_builtins(settings, str_keys=True)
    return sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()[:32]
