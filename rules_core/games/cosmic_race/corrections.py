"""What the table may put right between two decisions."""

from collections.abc import Callable

from rules_core.engine import Field, attribute_field, turn_fields
from rules_core.engine.corrections import place_fields
from rules_core.games.cosmic_race.components import TOP_SPEED
from rules_core.games.cosmic_race.contest import RIVAL, Contest, Pilot
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.track import Ship, Space, Track

_SPEEDS = range(1, TOP_SPEED + 1)


def speed_fields(contest: Contest) -> list[Field]:
    return [
        attribute_field(f"speed-{seat}", f"{name}'s speed", contest.pilots[seat], "speed", _SPEEDS)
        for seat, name in enumerate(contest.setup.names)
        if seat not in contest.finishers
    ]


def mover_fields(contest: Contest, on_change: Callable[[], None] = lambda: None) -> list[Field]:
    """Whose turn it is, while more than one player is racing."""

    def hand_turn_to(seat: int) -> None:
        if seat != contest.seat:
            contest.seat = seat
            on_change()

    return turn_fields(contest.setup, contest.seat, hand_turn_to, among=contest.racing_from(0))


def race_fields(race: Race) -> list[Field]:
    fields = [*mover_fields(race, race.steering.face_up.clear), *speed_fields(race)]
    for racer, ship in race.track.racers.items():
        fields += _position_fields(race.track, ship, "rival" if racer == RIVAL else str(racer))
    fields += (_stars_field(race, pilot) for pilot in race.pilots)
    return fields


def _position_fields(track: Track, ship: Ship, owner: str) -> list[Field]:
    def move(row: int, lane: int) -> None:
        ship.space = Space(row, lane)

    return place_fields(
        owner,
        ship.name,
        {"row": range(track.finish_row), "lane": range(1, track.lanes + 1)},
        (ship.space.row, ship.space.lane),
        lambda row, lane: track.is_free(Space(row, lane)),
        move,
    )


def _stars_field(race: Race, pilot: Pilot) -> Field:
    """How many stars a pilot holds. The difference comes from the spares, or joins them."""
    track = race.track
    pile = pilot.stars + track.spare_stars

    def hold(count: int) -> None:
        pilot.stars, track.spare_stars = pile[:count], pile[count:]

    label = f"{race.name_of(pilot.seat)}'s stars"
    return Field(f"stars-{pilot.seat}", label, len(pilot.stars), list(range(len(pile) + 1)), hold)
