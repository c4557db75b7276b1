"""The state of a refereed race, and what each seat may know of it."""

from enum import StrEnum
from string import ascii_uppercase

from msgspec import Struct, field

from rules_core.engine import Option, Tone, as_id, counted
from rules_core.games.cosmic_race.components import PLACES, Tile
from rules_core.games.cosmic_race.contest import Contest, mention_racer, racer_id
from rules_core.games.cosmic_race.track import Ship, Space, Star, Track


def tile_id(place: int) -> str:
    return f"tile-{place}"


def tile_letter(place: int) -> str:
    """On a panel, a number would be taken for the key that bears it."""
    return ascii_uppercase[PLACES.index(place)]


def _tile_option(place: int) -> Option[int]:
    id = tile_id(place)
    return Option(id, f"Tile {place}", place, mark=id, short=f"Tile {tile_letter(place)}")


TILE_OPTIONS = {place: _tile_option(place) for place in PLACES}


def ship_id(ship: Ship) -> str:
    return as_id(ship.name) if ship.racer is None else racer_id(ship.racer)


def mention_ship(ship: Ship) -> str:
    return ship.name if ship.racer is None else mention_racer(ship.racer)


def about_ship(ship: Ship) -> str:
    """A drone's name means nothing to a newcomer."""
    return "That is an obstacle ship" if ship.racer is None else ""


class Steering(Struct):
    tiles: dict[int, Tile] = {}
    """By place. A masked state has only those that its seat can see."""
    face_up: list[int] = []
    in_telescope: list[int] = []

    @property
    def face_down(self) -> list[int]:
        return [place for place in PLACES if place not in self.face_up]


class CloseUp(StrEnum):
    """What a small screen makes room for, while a question is about it."""

    DIAL = "dial"
    TILES = "tiles"
    TRACK = "track"


class Race(Contest):
    track: Track = field(default_factory=Track)
    course: tuple[int, ...] = ()
    """The sides of the track tiles that were laid. The earliest saves do not have it."""
    steering: Steering = field(default_factory=Steering)
    close_up: CloseUp | None = None
    pushed: Space | None = None
    """The ship that a Racetrack tile is about to move."""
    first_at_station: int | None = None
    bonuses_are_dealt: bool = False
    round_gained_a_row: bool = False
    stalled_rounds: int = 0
    turn_goes_well: bool = False
    """The mover has gained a row in this turn, and has not crashed."""
    stars_this_turn: int = 0
    """How many the mover has taken."""
    bad_turns: dict[int, int] = field(default_factory=dict)
    """By seat: how many of its latest turns, in a row, did not go well."""

    @property
    def ship(self) -> Ship:
        return self.track.ship_of(self.seat)

    @property
    def place_in_round(self) -> int:
        return (self.seat - self.first) % self.setup.players

    @property
    def is_bots_turn(self) -> bool:
        return self.seat in self.setup.bots

    @property
    def haul(self) -> str:
        return counted(self.stars_this_turn, "star") if self.stars_this_turn else "no stars"

    @property
    def move_tone(self) -> Tone:
        """A bot's whole turn comes at once, so it is told in one picture at its end."""
        return Tone.QUIET if self.is_bots_turn else Tone.PLAIN

    def clear_turn(self) -> None:
        self.steering.face_up.clear()
        self.stars_this_turn = 0


def mask(race: Race, seat: int | None) -> None:
    track, steering = race.track, race.steering
    track.stars = [Star(star.space, 0, star.lost_by) for star in track.stars]
    track.spare_stars = [0] * len(track.spare_stars)
    for pilot in race.pilots:
        if pilot.seat != seat and not race.is_over:
            pilot.stars = [0] * len(pilot.stars)
    if seat != race.seat:
        steering.in_telescope = []
    seen = steering.face_up + steering.in_telescope
    steering.tiles = {place: steering.tiles[place] for place in seen}
