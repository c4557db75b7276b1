"""The kinds of die."""

from msgspec import Struct

HIT = "hit"
MISS = "miss"


class Die(Struct, frozen=True):
    id: str
    label: str
    faces: tuple[str, ...]

    @property
    def outcomes(self) -> list[str]:
        """Its different faces, in order."""
        return list(dict.fromkeys(self.faces))


def _storm_die(level: int, hitting_faces: int) -> Die:
    faces = (HIT,) * hitting_faces + (MISS,) * (6 - hitting_faces)
    return Die(f"storm{level}", f"Storm {level}", faces)


D6 = Die("d6", "D6", ("1", "2", "3", "4", "5", "6"))
LETTER_DIE = Die("letter", "Letter", ("A", "B", "C", "E", "F", "G"))
COLOUR_DIE = Die("colour", "Colour", ("blue", "red", "green", "yellow"))
STORM_DICE = {1: _storm_die(1, 2), 2: _storm_die(2, 3), 3: _storm_die(3, 4)}
SPECIAL_DICE = (LETTER_DIE, COLOUR_DIE, *STORM_DICE.values())
