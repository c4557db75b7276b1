"""What both modes keep: the checklists, Planet Points, extra turns and the end of the game."""

from msgspec import Struct

from rules_core.engine import (
    Event,
    Flow,
    Result,
    Setup,
    Tone,
    counted,
    draw_first_player,
    mention,
    roll_d6,
)
from rules_core.games.blast_off.order import (
    TURNS_FOR_A_MOON_LANDING,
    TURNS_FOR_BEING_CAUGHT,
    TurnOrder,
)
from rules_core.games.blast_off.pack import LANDINGS_A_PLANET, BlastOffPack
from rules_core.games.blast_off.sky import EARTH, MOON
from rules_core.games.blast_off.variants import (
    HEAD_START,
    PLANET_POINTS,
    RETURN_TO_EARTH,
    SIX_SIXTY,
)


class Logbook(Struct):
    """One player's checklist and score."""

    visited: list[str] = []
    last_planet: str | None = None
    points: int = 0
    home: bool = False


class Tour(Struct):
    """The game apart from its board. Each mode's state adds to it."""

    setup: Setup[BlastOffPack]
    order: TurnOrder
    logbooks: list[Logbook]
    landings: dict[str, int]
    """By planet, all players together. Only Planet Points counts them."""

    @property
    def planets(self) -> list[str]:
        """In tour order."""
        return [planet.name for planet in self.setup.pack.planets]

    def is_open(self, planet: str) -> bool:
        return self.landings[planet] < LANDINGS_A_PLANET

    def goal(self, seat: int) -> str | None:
        """Where a player must land next. None once their tour is complete."""
        logbook = self.logbooks[seat]
        for planet in self.setup.pack.planets:
            if planet.name not in logbook.visited and self.is_open(planet.name):
                return planet.name
        return EARTH if self.setup.is_on(RETURN_TO_EARTH) and not logbook.home else None

    def revisits(self, seat: int) -> list[str]:
        """The planets that a player may land on again."""
        if not self.setup.is_on(PLANET_POINTS):
            return []
        logbook = self.logbooks[seat]
        return [
            planet
            for planet in logbook.visited
            if planet != logbook.last_planet and self.is_open(planet)
        ]

    def may_land_on(self, seat: int, body: str) -> bool:
        """For a planet or Earth. The Moon is open to all."""
        if body in self.logbooks[seat].visited:
            return body in self.revisits(seat)
        return body == self.goal(seat)

    def pays(self, body: str) -> int:
        """The points for the next landing there."""
        if self.setup.is_on(PLANET_POINTS):
            for planet in self.setup.pack.planets:
                if planet.name == body and self.is_open(body):
                    return planet.points[self.landings[body]]
        return 0

    def finishers(self) -> list[int]:
        return [seat for seat in self.setup.seats if self.goal(seat) is None]

    def score(self, seat: int) -> int:
        logbook = self.logbooks[seat]
        return logbook.points if self.setup.is_on(PLANET_POINTS) else len(logbook.visited)


def blank_records(setup: Setup[BlastOffPack]) -> tuple[TurnOrder, list[Logbook], dict[str, int]]:
    """A new tour's order, logbooks and landings."""
    landings = {planet.name: 0 for planet in setup.pack.planets}
    return TurnOrder([0] * setup.players), [Logbook() for _ in setup.seats], landings


def pick_first_mover(tour: Tour, tone: Tone = Tone.LASTING, short: str = "") -> Flow[None]:
    """`tone` and `short` are for the head starts, which a table with its own board has to copy."""
    tour.order.mover = tour.order.next_regular = yield from draw_first_player(tour.setup)
    if orbits := head_starts(tour):
        places = ", ".join(f"{mention(seat)} in orbit {orbit}" for seat, orbit in orbits.items())
        text = f"Start on {tour.planets[0]}'s spoke: {places}"
        why = "House rule: it makes up for going later"
        yield Event("head-start", text, why, tone=tone, short=short)


def head_starts(tour: Tour) -> dict[int, int]:
    """By seat, before the first turn: an orbit for each player who goes earlier."""
    players = tour.setup.players
    later = range(1, players) if tour.setup.is_on(HEAD_START) else ()
    return {(tour.order.mover + place) % players: place for place in later}


def roll_die(tour: Tour) -> Flow[int]:
    seat = tour.order.mover
    return roll_d6(f"move:{seat}", seat, f"{mention(seat)}'s die shows?")


def hurries_moon(tour: Tour, roll: int) -> bool:
    return roll == 6 and tour.setup.is_on(SIX_SIXTY)


def log_landing(tour: Tour, body: str) -> list[Event]:
    """Enter the mover's landing, and return the news of it: the landing itself comes first."""
    seat = tour.order.mover
    if body == MOON:
        tour.order.grant(seat, TURNS_FOR_A_MOON_LANDING, tour.setup.pack.most_owed_turns)
        text = f"{mention(seat)} lands on the Moon"
        return [Event("moon-landing", text, "It earns an extra turn", owner=seat)]
    if body == EARTH:
        tour.logbooks[seat].home = True
        text = f"{mention(seat)} lands on Earth"
        return [Event("landing", text, "Return to Earth ends the tour", owner=seat)]
    return _log_planet(tour, seat, body)


def _log_planet(tour: Tour, seat: int, planet: str) -> list[Event]:
    logbook, name = tour.logbooks[seat], mention(seat)
    logbook.last_planet = planet
    if planet not in logbook.visited:
        logbook.visited.append(planet)
    if not tour.setup.is_on(PLANET_POINTS):
        goal = tour.goal(seat)
        why = f"Next stop: {goal}" if goal else "That completes the tour"
        return [Event("landing", f"{name} lands on {planet}", why, owner=seat)]
    points = tour.pays(planet)
    logbook.points += points
    tour.landings[planet] += 1
    why = f"Planet Points: landing {tour.landings[planet]} of {LANDINGS_A_PLANET}"
    text = f"{name} lands on {planet} for {counted(points, 'point')}"
    short = f"{name} scores {counted(points, 'point')}"
    news = [Event("landing", text, why, owner=seat, short=short)]
    if not tour.is_open(planet):
        news.append(Event("planet-closed", f"{planet} is closed", "Four landings close a planet"))
    return news


def log_catch(tour: Tour, seat: int) -> Event:
    """Enter that the Moon stepped onto a player's craft, and return the news of it."""
    tour.order.grant(seat, TURNS_FOR_BEING_CAUGHT, tour.setup.pack.most_owed_turns)
    text = f"The Moon picks up {mention(seat)}"
    return Event("moon-catch", text, "Caught by the Moon: two extra turns", owner=seat)


def result(tour: Tour) -> Result | None:
    if not (finishers := tour.finishers()):
        return None
    seats, by_points = tour.setup.seats, tour.setup.is_on(PLANET_POINTS)
    scores = [tour.score(seat) for seat in seats]
    # Level on score, the player who ended the game is ahead.
    standing = [(scores[seat], seat in finishers) for seat in seats]
    ranking = sorted(seats, key=standing.__getitem__, reverse=True)
    winners = [seat for seat in seats if standing[seat] == max(standing)]
    headline = f"Done in {counted(tour.order.taken[0], 'turn')}" if len(seats) == 1 else ""
    return Result(scores, winners, ranking, "points" if by_points else "planets", headline)
