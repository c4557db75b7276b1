"""Bringing a state or a pack that was stored long ago up to its game's present shape."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

Migration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]
"""From the plain data of one format to that of the next."""


def migrated(data: dict[str, Any], format: int, migrations: Sequence[Migration]) -> dict[str, Any]:
    """Formats count from 1, and each migration makes a new one."""
    for migration in migrations[format - 1 :]:
        data = migration(data)
    return data
