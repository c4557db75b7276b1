"""What the table may put right. Anyone can read a field, so no star is among them."""

from functools import partial

from rules_core.engine import Field, attribute_field, mention, turn_fields
from rules_core.games.constellations.cosmos import Cosmos
from rules_core.games.constellations.options import forces_claims
from rules_core.games.constellations.pack import NUMERALS, SIZES
from rules_core.games.constellations.scoring import Claim, Contest

_NOBODY = "nobody"


def referee_fields(cosmos: Cosmos) -> list[Field]:
    def hand_turn_to(seat: int) -> None:
        if seat != cosmos.mover:
            cosmos.mover, cosmos.has_drawn = seat, False

    seats = cosmos.setup.seats
    names = [mention(seat) for seat in seats]
    waits = range(cosmos.patience + 1)
    wait = attribute_field(
        "turns-unclaimed", "Turns with no claim", cosmos, "turns_unclaimed", waits
    )
    return [
        *turn_fields(cosmos.setup, cosmos.mover, hand_turn_to),
        *(
            attribute_field(f"holder-{number}", claim.name, claim, "seat", seats, labels=names)
            for number, claim in _newest_first(cosmos)
        ),
        *[wait] * forces_claims(cosmos.setup),
    ]


def assist_fields(contest: Contest) -> list[Field]:
    def give(number: int, seat: int | str) -> None:
        if isinstance(seat, int):
            contest.claims[number - 1].seat = seat
        else:
            del contest.claims[number - 1]

    holders: list[int | str] = [*contest.setup.seats, _NOBODY]
    names = [*map(mention, contest.setup.seats), "Nobody"]
    fields = []
    for number, claim in _newest_first(contest):
        label, apply = f"Claim {number}", partial(give, number)
        fields += [
            Field(f"holder-{number}", f"{label} by", claim.seat, holders, apply, names),
            attribute_field(f"size-{number}", f"{label} stars", claim, "size", SIZES),
            attribute_field(f"points-{number}", f"{label} points", claim, "points", NUMERALS),
        ]
    return fields


def _newest_first(contest: Contest) -> list[tuple[int, Claim]]:
    return list(enumerate(contest.claims, 1))[::-1]
