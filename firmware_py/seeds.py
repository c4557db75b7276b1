"""The one place where chance comes in from outside."""

import secrets


def seed_or_fresh(seed: int | None) -> int:
    # Below 2**53, a seed survives any JSON reader.
    return secrets.randbits(52) if seed is None else seed
