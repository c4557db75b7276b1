"""What can go wrong with the saved games."""

from rules_core.engine.errors import StarboardError


class StoreError(StarboardError):
    code = "store"


class Damaged(StoreError):
    """The file is not what was written."""


class Unwritable(StoreError):
    """The disk is full, read-only or failing. It may be better later."""


class Busy(Unwritable):
    """The file is being repaired, or brought up to the present format."""


class OldFormat(StoreError):
    """The file is sound as far as is known, but has to be migrated before it can be used."""
