"""The bonus tokens that a pilot plays between reveals. The Shield waits for an accident."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from rules_core.engine import Event, Flow, Option, Setup, Tone, choose
from rules_core.games.cosmic_race.components import Bonus
from rules_core.games.cosmic_race.flying import fly, gather
from rules_core.games.cosmic_race.options import blasts_off_in_lane
from rules_core.games.cosmic_race.pack import RacePack
from rules_core.games.cosmic_race.race import (
    TILE_OPTIONS,
    CloseUp,
    Race,
    mention_ship,
    ship_id,
    tile_letter,
)
from rules_core.games.cosmic_race.track import Flight, Ship, Space, Star

ROCKET_ROWS = 4
TILES_HANDLED = 3
"""By the Telescope, and by the Smoke Screen."""

_EFFECTS = {
    Bonus.ROCKET: "Fly 4 spaces forward, over any obstacle",
    Bonus.TELESCOPE: "Look at 3 steering tiles in secret",
    Bonus.SMOKE_SCREEN: "Swap 3 steering tiles in secret",
    Bonus.MAGNET: "Take every star next to you, diagonals too",
    Bonus.SHIELD: "Avoid one accident",
    Bonus.BLAST_OFF: "Jump to just behind the next racer",
}
_BLAST_OFF_IN_LANE = "Jump to just behind the next ship in your lane"


def effect_of(bonus: Bonus, setup: Setup[RacePack]) -> str:
    is_in_lane = bonus is Bonus.BLAST_OFF and blasts_off_in_lane(setup)
    return _BLAST_OFF_IN_LANE if is_in_lane else _EFFECTS[bonus]


def bonus_options(race: Race) -> list[Option[Bonus]]:
    """The pilot's token. It can be played only if it would do something now."""
    if (bonus := race.pilot.bonus) is None or (power := _POWERS.get(bonus)) is None:
        return []
    option = Option(
        bonus.value,
        bonus.label,
        bonus,
        key="2",
        why=effect_of(bonus, race.setup),
        short=bonus.short_label,
        detail=power.detail,
        unavailable="" if power.reach(race) else power.out_of_reach,
    )
    return [option]


def play_bonus(race: Race, bonus: Bonus) -> Flow[None]:
    race.pilot.bonus = None
    yield from _POWERS[bonus].play(race)


def _played(race: Race, bonus: Bonus) -> Event:
    text, short = f"{race.mover} plays the {bonus.label} bonus", f"{race.mover}: {bonus.label}"
    return Event(bonus.value, text, effect_of(bonus, race.setup), owner=race.seat, short=short)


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
    yield from fly(race, race.ship, flight, _played(race, Bonus.ROCKET))


def slipstreams(race: Race) -> list[Option[Space]]:
    """The free spaces right behind the nearest of the ships that Blast Off can follow."""
    ahead = _ships_to_follow(race)
    nearest = min((ship.space.row for ship in ahead), default=None)
    return [
        Option(ship_id(ship), mention_ship(ship), behind, mark=behind.square)
        for ship in ahead
        if ship.space.row == nearest
        and race.track.is_free(behind := Space(ship.space.row - 1, ship.space.lane))
    ]


def _ships_to_follow(race: Race) -> list[Ship]:
    start = race.ship.space
    ahead = [ship for ship in race.track.ships if ship.space.row > start.row]
    if blasts_off_in_lane(race.setup):
        return [ship for ship in ahead if ship.space.lane == start.lane]
    return [ship for ship in ahead if ship.racer is not None]


def _blast_off(race: Race) -> Flow[None]:
    text, short = f"{race.mover} jumps behind which racer?", f"{race.mover} jumps behind?"
    why = effect_of(Bonus.BLAST_OFF, race.setup)
    end = yield from choose(race.seat, "blast-off", text, slipstreams(race), why=why, short=short)
    yield from fly(race, race.ship, Flight((end,), end), _played(race, Bonus.BLAST_OFF))


def stars_in_reach(race: Race, centre: Space) -> list[Star]:
    """A ship keeps the Magnet off the stars beneath it, unless its own pilot dropped them."""
    track = race.track
    return [
        star
        for star in track.stars_for(race.seat)
        if abs(star.space.row - centre.row) <= 1
        and abs(star.space.lane - centre.lane) <= 1
        and (star.space == centre or track.is_free(star.space) or _is_under_its_loser(race, star))
    ]


def _is_under_its_loser(race: Race, star: Star) -> bool:
    return star.lost_by is not None and race.track.ship_at(star.space).racer == star.lost_by


def _use_magnet(race: Race) -> Flow[None]:
    stars = stars_in_reach(race, race.ship.space)
    yield from gather(race, race.seat, stars, _played(race, Bonus.MAGNET))


def _use_telescope(race: Race) -> Flow[None]:
    steering, why = race.steering, effect_of(Bonus.TELESCOPE, race.setup)
    yield _played(race, Bonus.TELESCOPE)
    unseen, seen = steering.face_down, steering.in_telescope
    race.close_up = CloseUp.TILES
    sees_all = len(unseen) <= TILES_HANDLED
    while unseen and len(seen) < TILES_HANDLED:
        count = f"{len(seen) + 1} of {TILES_HANDLED}"
        text, short = (
            f"{race.mover} peeks at which tile? ({count})",
            f"{race.mover} peeks ({count})",
        )
        places = unseen[:1] if sees_all else unseen
        place = yield from _pick_in_secret(race, "telescope", text, short, places, why)
        unseen.remove(place)
        seen.append(place)
        tile = steering.tiles[place]
        yield Event(
            "peek",
            f"{race.mover} sees a {tile.label} tile",
            why,
            seats=(race.seat,),
            tone=Tone.QUIET,
            reveals=True,
            facts=(place, tile.value),
            owner=race.seat,
            to_owner=f"You see a {tile.label} tile",
        )
    text, done = f"{race.mover} sees these tiles", [Option("done", "Done", None)]
    yield from choose(race.seat, "telescope-done", text, done, wait=True, secret=True, why=why)
    seen.clear()
    race.close_up = None


def _lay_smoke_screen(race: Race) -> Flow[None]:
    tiles, why = race.steering.tiles, effect_of(Bonus.SMOKE_SCREEN, race.setup)
    yield _played(race, Bonus.SMOKE_SCREEN)
    places = race.steering.face_down
    # Where only three are left, it makes no difference which of them starts the circle.
    offered = places[:1] if len(places) == TILES_HANDLED else places
    text, short = f"{race.mover} moves which tile?", ""
    circle: list[int] = []
    race.close_up = CloseUp.TILES
    while len(circle) < TILES_HANDLED:
        picked = yield from _pick_in_secret(race, "smoke-screen", text, short, offered, why)
        circle.append(picked)
        offered = [place for place in places if place not in circle]
        text = f"{race.mover} moves tile {picked} to which place?"
        short = f"{race.mover} moves tile {tile_letter(picked)} to?"
    race.close_up = None
    a, b, c = circle
    tiles[b], tiles[c], tiles[a] = tiles[a], tiles[b], tiles[c]
    yield Event(
        "swap",
        f"{race.mover} swaps three tiles",
        why,
        seats=(race.seat,),
        tone=Tone.QUIET,
        facts=(a, b, c),
        owner=race.seat,
        to_owner="You swap three tiles",
    )


def _pick_in_secret(
    race: Race, ask: str, text: str, short: str, places: Sequence[int], why: str
) -> Flow[int]:
    options = [TILE_OPTIONS[place] for place in places]
    return (yield from choose(race.seat, ask, text, options, secret=True, why=why, short=short))


class _Power(Struct, frozen=True):
    reach: Callable[[Race], object]
    """What it could act on now; false if nothing."""
    play: Callable[[Race], Flow[None]]
    detail: str
    """Its effect in the one line that a small screen has left under the track."""
    out_of_reach: str
    """Why it would do nothing."""


_POWERS = {
    Bonus.ROCKET: _Power(rocket_flight, _fire_rocket, "Fly 4 spaces forward", "No room to land"),
    Bonus.TELESCOPE: _Power(
        lambda race: race.steering.face_down,
        _use_telescope,
        "Look at 3 tiles in secret",
        "No tile is face down",
    ),
    Bonus.SMOKE_SCREEN: _Power(
        lambda race: len(race.steering.face_down) >= TILES_HANDLED,
        _lay_smoke_screen,
        "Swap 3 tiles in secret",
        "Needs 3 face-down tiles",
    ),
    Bonus.MAGNET: _Power(
        lambda race: stars_in_reach(race, race.ship.space),
        _use_magnet,
        "Take the stars all round you",
        "No star next to you",
    ),
    Bonus.BLAST_OFF: _Power(
        slipstreams, _blast_off, "Jump behind the next ship", "Nobody to land behind"
    ),
}
