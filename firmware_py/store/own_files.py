"""No file that someone asks for may take the place of one of a box's own."""

import os
from pathlib import Path

from firmware_py.store.folder import StateFolder
from rules_core.engine import BadFile

INSTALLED_SETTINGS = Path("/etc/starboard")


def refuse_own_file(path: Path, folder: StateFolder) -> None:
    """Of this state folder, the usual one, any that `path` lies in, or the installation."""
    try:
        real = Path(os.path.realpath(path))
        around = [StateFolder(parent) for parent in real.parents[:2]]
        others = [other for other in around if other.lock.exists() or other.database.exists()]
        is_own = real.parent == INSTALLED_SETTINGS or any(
            each.owns(path) for each in (folder, StateFolder.default(), *others)
        )
    except (OSError, ValueError) as error:
        raise BadFile(f"{path}: cannot be written: {getattr(error, 'strerror', error)}") from None
    if is_own:
        raise BadFile(
            f"{path}: is one of the box's own files, and is left alone; give another name"
        )
