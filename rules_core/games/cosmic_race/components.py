"""What the rulebook itself says is in the game's box."""

from enum import StrEnum

TOP_SPEED = 3
TILES_IN_A_RACE = 3
PLACES = range(1, 10)
"""The places of the steering tiles in their 3x3 grid, in reading order."""

STARS = {1: 7, 2: 8, 3: 4, 5: 1}
"""How many star tokens are worth each number of points."""

DRONES = ("Fredino", "Furbizarre", "General Duck", "Discoking", "Octobuddy")
"""The Obstacle Spaceships."""

TROPHIES = ("gold", "silver", "bronze", "chocolate")


class Named(StrEnum):
    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


class Tile(Named):
    """A kind of steering tile."""

    FORWARD = "forward"
    DIAGONAL = "diagonal"
    SIDEWAYS = "sideways"
    SPEED = "speed"
    RACETRACK = "racetrack"


class Bonus(Named):
    ROCKET = "rocket"
    TELESCOPE = "telescope"
    SMOKE_SCREEN = "smoke-screen"
    MAGNET = "magnet"
    SHIELD = "shield"
    BLAST_OFF = "blast-off"

    @property
    def short_label(self) -> str:
        return "Smoke" if self is Bonus.SMOKE_SCREEN else self.label
