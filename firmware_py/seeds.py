"""The one place where chance comes in from outside."""

import secrets


def seed_or_fresh(seed: int | None) -> int:
    return secrets.randbits(63) if seed is None else seed
