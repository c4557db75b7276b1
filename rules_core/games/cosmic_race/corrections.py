"""What the table may put right between two decisions."""

from collections.abc import Callable

from rules_core.engine import Field, attribute_field, mention, place_fields, turn_fields
from rules_core.games.cosmic_race.components import TOP_SPEED
from rules_core.games.cosmic_race.contest import RIVAL, Contest, Pilot, mention_racer, seat_of
from rules_core.games.cosmic_race.race import Race
from rules_core.games.cosmic_race.track import Space, Track

_SPEEDS = range(1, TOP_SPEED + 1)


def speed_fields(contest: Contest) -> list[Field]:
    return [
        attribute_field(
            f"speed-{seat}", f"{mention(seat)}'s speed", pilot, "speed", _SPEEDS, owner_seat=seat
        )
        for seat, pilot in enumerate(contest.pilots)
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
    fields = [*mover_fields(race, race.clear_turn), *speed_fields(race)]
    for racer in race.track.racers:
        fields += _position_fields(race.track, racer)
    fields += (_stars_field(race, pilot) for pilot in race.pilots)
    return fields


def _position_fields(track: Track, racer: int) -> list[Field]:
    ship = track.ship_of(racer)

    def move(row: int, lane: int) -> None:
        ship.space = Space(row, lane)

    return place_fields(
        "rival" if racer == RIVAL else str(racer),
        mention_racer(racer),
        {"row": range(track.finish_row), "lane": range(1, track.lanes + 1)},
        (ship.space.row, ship.space.lane),
        lambda row, lane: track.is_free(Space(row, lane)),
        move,
        seat_of(racer),
    )


def _stars_field(race: Race, pilot: Pilot) -> Field:
    """How many stars a pilot holds. The difference comes from the spares, or joins them."""
    track = race.track
    pile = pilot.stars + track.spare_stars

    def hold(count: int) -> None:
        pilot.stars, track.spare_stars = pile[:count], pile[count:]

    label, counts = f"{mention(pilot.seat)}'s stars", list(range(len(pile) + 1))
    return Field(f"stars-{pilot.seat}", label, len(pilot.stars), counts, hold, owner=pilot.seat)
