"""The bonus tokens that a pilot plays between reveals. The Shield waits for an accident."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from rules_core.engine import Event, Flow, Option, Tone, choose
from rules_core.games.cosmic_race.components import Bonus
from rules_core.games.cosmic_race.contest import racer_id
from rules_core.games.cosmic_race.flying import fly, gather, haul
from rules_core.games.cosmic_race.race import TILE_OPTIONS, CloseUp, Race
from rules_core.games.cosmic_race.track import Flight, Space, Star

ROCKET_ROWS = 4
TILES_HANDLED = 3
"""By the Telescope, and by the Smoke Screen."""

EFFECTS = {
    Bonus.ROCKET: "Fly 4 spaces forward, over any obstacle",
    Bonus.TELESCOPE: "Look at 3 steering tiles in secret",
    Bonus.SMOKE_SCREEN: "Swap 3 steering tiles in secret",
    Bonus.MAGNET: "Take every star next to your ship",
    Bonus.SHIELD: "Avoid one accident",
    Bonus.BLAST_OFF: "Jump to just behind the next racer",
}


def playable_bonus(race: Race) -> Bonus | None:
    """The pilot's token, if playing it now would do something."""
    bonus = race.pilot.bonus
    return bonus if bonus in _POWERS and _POWERS[bonus].reach(race) else None


def play_bonus(race: Race, bonus: Bonus) -> Flow[None]:
    race.pilot.bonus = None
    yield from _POWERS[bonus].play(race)


def rocket_flight(race: Race) -> Flight | None:
    track, start = race.track, race.ship.space
    end = Space(min(start.row + ROCKET_ROWS, track.finish_row), start.lane)
    if not track.is_free(end):
        return None
    spaces = (Space(row + 1, start.lane) for row in range(start.row, end.row))
    return Flight(tuple(filter(track.is_free, spaces)), end)


def _fire_rocket(race: Race) -> Flow[None]:
    flight = rocket_flight(race)
    assert flight is not None
    yield from _fly_by(Bonus.ROCKET, race, flight)


def _slipstreams(race: Race) -> list[Option[Space]]:
    """The free spaces right behind the racers on the nearest row ahead."""
    track, row = race.track, race.ship.space.row
    ahead = {racer: ship for racer, ship in track.racers.items() if ship.space.row > row}
    nearest = min((ship.space.row for ship in ahead.values()), default=None)
    return [
        Option(racer_id(racer), ship.name, behind, mark=behind.square)
        for racer, ship in ahead.items()
        if ship.space.row == nearest
        and track.is_free(behind := Space(ship.space.row - 1, ship.space.lane))
    ]


def _blast_off(race: Race) -> Flow[None]:
    text, why = f"{race.name} jumps behind?", EFFECTS[Bonus.BLAST_OFF]
    end = yield from choose(race.seat, "blast-off", text, _slipstreams(race), why=why)
    yield from _fly_by(Bonus.BLAST_OFF, race, Flight((end,), end))


def _fly_by(bonus: Bonus, race: Race, flight: Flight) -> Flow[None]:
    text = f"{race.name}: {bonus.label}"
    yield from fly(race, race.ship, flight, bonus.value, text, EFFECTS[bonus], Tone.PLAIN)


def stars_in_reach(race: Race) -> list[Star]:
    track, centre = race.track, race.ship.space
    return [
        star
        for star in track.stars
        if abs(star.space.row - centre.row) <= 1
        and abs(star.space.lane - centre.lane) <= 1
        and (star.space == centre or track.is_free(star.space))
    ]


def _use_magnet(race: Race) -> Flow[None]:
    stars = stars_in_reach(race)
    yield Event("magnet", f"{race.name}: Magnet{haul(stars)}", EFFECTS[Bonus.MAGNET])
    yield from gather(race, race.seat, stars)


def _use_telescope(race: Race) -> Flow[None]:
    steering, why = race.steering, EFFECTS[Bonus.TELESCOPE]
    yield Event("telescope", f"{race.name} uses the Telescope", why)
    unseen, seen = steering.face_down, steering.in_telescope
    race.close_up = CloseUp.TILES
    sees_all = len(unseen) <= TILES_HANDLED
    while unseen and len(seen) < TILES_HANDLED:
        text = f"{race.name} peeks ({len(seen) + 1} of {TILES_HANDLED})"
        places = unseen[:1] if sees_all else unseen
        place = yield from _pick_in_secret(race, "telescope", text, places, why)
        unseen.remove(place)
        seen.append(place)
        tile = steering.tiles[place]
        yield Event(
            "peek",
            f"{race.name} sees a {tile.label} tile",
            why,
            seats=(race.seat,),
            tone=Tone.QUIET,
            reveals=True,
            facts=(place, tile.value),
        )
    text, done = f"{race.name} sees these tiles", [Option("done", "Done", None)]
    yield from choose(race.seat, "telescope-done", text, done, wait=True, secret=True, why=why)
    seen.clear()
    race.close_up = None


def _lay_smoke_screen(race: Race) -> Flow[None]:
    tiles, why = race.steering.tiles, EFFECTS[Bonus.SMOKE_SCREEN]
    yield Event("smoke-screen", f"{race.name}: Smoke Screen", why)
    places = race.steering.face_down
    # Where only three are left, it makes no difference which of them starts the circle.
    offered = places[:1] if len(places) == TILES_HANDLED else places
    text = f"{race.name} moves which tile?"
    circle: list[int] = []
    race.close_up = CloseUp.TILES
    while len(circle) < TILES_HANDLED:
        circle.append((yield from _pick_in_secret(race, "smoke-screen", text, offered, why)))
        offered = [place for place in places if place not in circle]
        text = f"{race.name} moves tile {circle[-1]} to?"
    race.close_up = None
    a, b, c = circle
    tiles[b], tiles[c], tiles[a] = tiles[a], tiles[b], tiles[c]
    text = f"{race.name} swaps three tiles"
    yield Event("swap", text, why, seats=(race.seat,), tone=Tone.QUIET, facts=(a, b, c))


def _pick_in_secret(race: Race, ask: str, text: str, places: Sequence[int], why: str) -> Flow[int]:
    options = [TILE_OPTIONS[place] for place in places]
    return (yield from choose(race.seat, ask, text, options, secret=True, why=why))


class _Power(Struct, frozen=True):
    reach: Callable[[Race], object]
    """What it could act on now; false if nothing."""
    play: Callable[[Race], Flow[None]]


_POWERS = {
    Bonus.ROCKET: _Power(rocket_flight, _fire_rocket),
    Bonus.TELESCOPE: _Power(lambda race: race.steering.face_down, _use_telescope),
    Bonus.SMOKE_SCREEN: _Power(
        lambda race: len(race.steering.face_down) >= TILES_HANDLED, _lay_smoke_screen
    ),
    Bonus.MAGNET: _Power(stars_in_reach, _use_magnet),
    Bonus.BLAST_OFF: _Power(_slipstreams, _blast_off),
}
