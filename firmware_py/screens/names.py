"""Players' names are up to 40 characters; a screen's line has about 25."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from firmware_py.screens.fonts import REGULAR
from firmware_py.screens.scenes import Invitation, Scene, WifiInvitation

WIDEST_NAME = 42


def with_short_names(scene: Scene, names: Sequence[str]) -> Scene:
    """The scene with each long name cut short wherever it stands, so that sentences still fit."""
    short = {n: REGULAR.shorten(n, WIDEST_NAME) for n in names if REGULAR.width(n) > WIDEST_NAME}
    # A name may happen to be part of an address or a password.
    if not short or isinstance(scene, Invitation | WifiInvitation):
        return scene
    pattern = re.compile("|".join(map(re.escape, sorted(short, key=len, reverse=True))))
    shortened: Scene = _each_text(scene, lambda text: pattern.sub(lambda m: short[m[0]], text))
    return shortened


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if type(value) is str:
        return change(value)
    if isinstance(value, list):
        return [_each_text(item, change) for item in value]
    if isinstance(value, Struct):
        fields = {
            name: _each_text(getattr(value, name), change) for name in value.__struct_fields__
        }
        return replace(value, **fields)
    return value
