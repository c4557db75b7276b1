"""What the table may put right between two decisions."""

from collections.abc import Callable, Iterable
from functools import partial

from rules_core.engine import Field, attribute_field, place_fields, turn_fields
from rules_core.games.kobold_racing.contest import ALL_NPCS, C, Cart, Contest
from rules_core.games.kobold_racing.race import Race, Racer
from rules_core.games.kobold_racing.track import Square


def mover_fields(contest: Contest[C], on_change: Callable[[], None]) -> list[Field]:
    def hand_turn_to(mover: int) -> None:
        if mover != contest.mover:
            contest.mover = mover
            if mover != ALL_NPCS:
                contest.cart.skips = False
            on_change()

    def name_of(mover: int) -> str:
        return "Rivals" if mover == ALL_NPCS else contest.carts[mover].mention

    setup, order = contest.setup, contest.order
    return turn_fields(setup, contest.mover, hand_turn_to, among=order, name_of=name_of)


def number_field(
    contest: Contest[C], cart: Cart, attribute: str, label: str, values: range
) -> Field:
    id = f"{attribute.replace('_', '-')}-{contest.id_of(cart)}"
    return attribute_field(
        id, f"{cart.mention}'s {label}", cart, attribute, values, owner_seat=cart.seat
    )


def gear_fields(contest: Contest[C]) -> list[Field]:
    return [
        number_field(contest, player, "gear", "gear", range(1, player.top_gear + 1))
        for player in contest.players
    ]


def skip_fields(contest: Contest[C], carts: Iterable[Cart]) -> list[Field]:
    def mark(cart: Cart, answer: str) -> None:
        cart.skips = answer == "yes"

    return [
        Field(
            f"skips-{contest.id_of(cart)}",
            f"{cart.mention} skips",
            "yes" if cart.skips else "no",
            ["no", "yes"],
            partial(mark, cart),
            owner=cart.seat,
        )
        for cart in carts
    ]


def race_fields(race: Race) -> list[Field]:
    def start_afresh() -> None:
        race.move = None

    return [
        *mover_fields(race, start_afresh),
        *gear_fields(race),
        *(
            number_field(race, p, "hp", "health", range(1, race.sheet(p).hp + 1))
            for p in race.players
        ),
        *(field for cart in race.carts for field in _position_fields(race, cart)),
        *skip_fields(race, (cart for cart in race.carts if cart is not race.cart)),
    ]


def _position_fields(race: Race, cart: Racer) -> list[Field]:
    def move(line: int, lane: int) -> None:
        cart.square = Square(line, lane)

    free = race.track.floor - race.taken()
    return place_fields(
        race.id_of(cart),
        cart.mention,
        {"line": range(1, race.track.finish), "lane": race.track.lanes},
        (cart.square.line, cart.square.lane),
        lambda line, lane: Square(line, lane) in free,
        move,
        seat=cart.seat,
    )
