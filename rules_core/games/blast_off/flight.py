"""Referee mode's state: the tour, with the craft and the Moon on the board."""

from msgspec import Struct

from rules_core.engine import Setup
from rules_core.games.blast_off.pack import BlastOffPack
from rules_core.games.blast_off.sky import CENTRE, EARTH, MOON, Heading, Sky, Space
from rules_core.games.blast_off.tour import Tour, blank_records, head_starts
from rules_core.games.blast_off.variants import SHARED_PLANETS


class Craft(Struct):
    space: Space = CENTRE
    landed_on: str | None = EARTH
    """None while it flies. A landed craft fills no space."""
    facing: Heading = Heading.OUTWARD
    turns_aboard: int = 0
    """Turns that it has begun on the Moon since it landed there."""
    moon_lock: int | None = None
    """Having just turned towards the Moon: the least roll that lands there."""

    @property
    def flying(self) -> bool:
        return self.landed_on is None

    def fly_to(self, space: Space, heading: Heading) -> None:
        self.space, self.landed_on, self.facing = space, None, heading
        self.turns_aboard, self.moon_lock = 0, None

    def land(self, body: str, space: Space) -> None:
        self.fly_to(space, Heading.OUTWARD if body == EARTH else Heading.ALONG)
        self.landed_on = body

    def send_home(self) -> None:
        self.land(EARTH, CENTRE)


class Flight(Tour):
    fleet: list[Craft]
    moon: Space

    @property
    def sky(self) -> Sky:
        return self.setup.pack.sky

    @property
    def craft(self) -> Craft:
        """The mover's."""
        return self.fleet[self.order.mover]

    def flyer_at(self, space: Space) -> int | None:
        for seat, craft in enumerate(self.fleet):
            if craft.space == space and craft.flying:
                return seat
        return None

    def is_taken(self, body: str) -> bool:
        """It has no room for another craft to land."""
        is_shared = body != MOON and self.setup.is_on(SHARED_PLANETS)
        room = len(self.sky.spaces_of[body]) if is_shared else 1
        return body != EARTH and sum(craft.landed_on == body for craft in self.fleet) >= room

    def berth(self, body: str, reached: Space) -> Space:
        """Where a craft comes down: the space that it reached, or else the nearest free one."""
        held = [craft.space for craft in self.fleet if craft.landed_on == body]
        if body == EARTH or reached not in held:
            return reached
        free = [space for space in self.sky.spaces_of[body] if space not in held]
        return min(free, key=lambda at: (at.ring != reached.ring) + (at.spoke != reached.spoke))

    def take_head_starts(self) -> None:
        spoke = self.sky.spaces_of[self.planets[0]][0].spoke
        for seat, orbit in head_starts(self).items():
            self.fleet[seat].fly_to(self.sky.space_at(orbit, spoke), Heading.OUTWARD)

    def place_moon(self, space: Space) -> None:
        self.moon = space
        for craft in self.fleet:
            if craft.landed_on == MOON:
                craft.space = space


def start(setup: Setup[BlastOffPack]) -> Flight:
    moon = Space(setup.pack.sky.moon_ring, setup.pack.moon_starts_on_spoke - 1)
    return Flight(setup, *blank_records(setup), [Craft() for _ in setup.seats], moon)
