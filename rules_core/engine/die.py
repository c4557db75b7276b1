"""The kinds of die."""

import re
from collections.abc import Sequence

from msgspec import Struct

HIT = "hit"
"""The face of a storm die that does damage."""
MISS = "miss"

_CUBE = 6


class Die(Struct, frozen=True):
    """A kind of die. A face may be listed more than once."""

    id: str
    label: str
    faces: tuple[str, ...]

    @property
    def outcomes(self) -> list[str]:
        """Its different faces, in order."""
        return list(dict.fromkeys(self.faces))

    @property
    def has_words(self) -> bool:
        """Whether any face is something other than a whole number."""
        return not all(re.fullmatch("-?[0-9]+", face) for face in self.faces)

    @property
    def values(self) -> list[int]:
        """Its faces as numbers, for a die without words."""
        return list(map(int, self.faces))

    @property
    def shape(self) -> int:
        """The sides to draw it with: a die with faces of its own is drawn as a cube."""
        return len(self.faces) if self.id == f"d{len(self.faces)}" else _CUBE


def numbered_die(sides: int) -> Die:
    return Die(f"d{sides}", f"D{sides}", tuple(map(str, range(1, sides + 1))))


def die_with(faces: Sequence[str]) -> Die:
    name = f"d[{','.join(faces)}]"
    return Die(name, name, tuple(faces))


def _storm_die(level: int, hitting_faces: int) -> Die:
    faces = (HIT,) * hitting_faces + (MISS,) * (6 - hitting_faces)
    return Die(f"storm{level}", f"Storm {level}", faces)


D6 = numbered_die(6)
"""The ordinary die."""
FATE_DIE = Die("dF", "Fate", ("-1", "0", "1"))
LETTER_DIE = Die("letter", "Letter", ("A", "B", "C", "E", "F", "G"))
"""Six letters, with no D."""
COLOUR_DIE = Die("colour", "Colour", ("blue", "red", "green", "yellow"))
"""Four colours."""
STORM_DICE = {1: _storm_die(1, 2), 2: _storm_die(2, 3), 3: _storm_die(3, 4)}
"""By the storm's level: two, three or four faces in six hit."""
SPECIAL_DICE = (LETTER_DIE, COLOUR_DIE, *STORM_DICE.values())
