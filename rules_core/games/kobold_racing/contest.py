"""What both modes keep: the carts with their gears, whose turn it is, and who has won."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct, field

from rules_core.engine import (
    Cue,
    Event,
    Flow,
    Option,
    Result,
    Setup,
    Shortcut,
    Tone,
    mention,
    shuffle,
)
from rules_core.games.kobold_racing.pack import KoboldPack, Npc, Pace
from rules_core.games.kobold_racing.variants import FASTER_NPCS, NEW_ORDER, NPC_RACERS

NPC_DEFENCE = 3
SPIN_OUT_DAMAGE = 2
NPC_PACES = {
    range(1): Pace(2, 1),
    range(1, 2): Pace(3, 1),
    range(2, 4): Pace(3, 2),
    range(4, 9): Pace(4, 2),
}
"""How an NPC moves, by the number of players ahead of it."""
_FASTER_PACES = {ahead: Pace(pace.speed + 1, pace.swerves + 1) for ahead, pace in NPC_PACES.items()}

ALL_NPCS = -1
"""In the order of play: one turn that the NPCs share."""

SHIFT_RULE = "Shifting by one gear, or not, ends your turn"


def npc_paces(setup: Setup[KoboldPack]) -> dict[range, Pace]:
    """How an NPC moves at this table."""
    return _FASTER_PACES if setup.is_on(FASTER_NPCS) else NPC_PACES


class Cart(Struct, kw_only=True):
    number: int
    """A player's seat. The NPCs follow."""
    name: str
    is_npc: bool = False
    gear: int = 1
    top_gear: int
    weight: int
    physical: int
    skips: bool = False
    """It is wrecked or spun out, and misses its next turn."""

    @classmethod
    def for_npc(cls, number: int, npc: Npc, **more: Any) -> Self:
        return cls(
            number=number,
            name=npc.name,
            is_npc=True,
            gear=npc.gear,
            top_gear=npc.gear,
            weight=npc.weight,
            physical=NPC_DEFENCE,
            **more,
        )

    @property
    def seat(self) -> int | None:
        return None if self.is_npc else self.number

    @property
    def mention(self) -> str:
        """What any text calls it."""
        return self.name if self.is_npc else mention(self.number)

    @property
    def collision_dice(self) -> int:
        return self.gear + self.weight

    def drop_to(self, gear: int) -> None:
        """An NPC's gear never changes."""
        if not self.is_npc:
            self.gear = max(gear, 1)


C = TypeVar("C", bound=Cart)


class Contest(Struct, Generic[C], kw_only=True):
    setup: Setup[KoboldPack]
    carts: list[C] = field(default_factory=list)
    order: list[int] = field(default_factory=list)
    """A round's turns. Empty until initiative is rolled."""
    mover: int = 0
    winner: int | None = None

    def __post_init__(self) -> None:
        # A seat may have been renamed since this state was saved.
        for cart, name in zip(self.carts, self.setup.names, strict=False):
            cart.name = name

    @property
    def cart(self) -> C:
        return self.carts[self.mover]

    @property
    def players(self) -> list[C]:
        return self.carts[: self.setup.players]

    @property
    def npcs(self) -> list[C]:
        return self.carts[self.setup.players :]

    def npc_sheet(self, npc: Cart) -> Npc:
        return self.setup.pack.npcs[npc.number - self.setup.players]

    @property
    def npc_sheets(self) -> dict[int, Npc]:
        """Those in this race, by cart number."""
        racing = self.setup.pack.npcs if self.setup.options[NPC_RACERS] == "four" else ()
        return dict(enumerate(racing, self.setup.players))

    def id_of(self, cart: Cart) -> str:
        return f"npc-{self.npc_sheet(cart).id}" if cart.is_npc else f"seat-{cart.number}"


class Shift(Struct, frozen=True):
    gear: int


_GEAR_STICK: tuple[tuple[str, str, str, int, Shortcut], ...] = (
    ("keep", "Keep gear", "Keep", 0, "2"),
    ("shift-down", "Shift down to gear", "Slower", -1, "1"),
    ("shift-up", "Shift up to gear", "Faster", 1, "3"),
)


def shift_options(cart: Cart) -> list[Option[Shift]]:
    return [
        Option(id, f"{label} {gear}", Shift(gear), key=key, short=short)
        for id, label, short, change, key in _GEAR_STICK
        if 1 <= (gear := cart.gear + change) <= cart.top_gear
    ]


def gear_stick(cart: Cart) -> list[Option[Shift]]:
    """All three positions, with any that is past the end of the gears unavailable."""
    offered = {option.id: option for option in shift_options(cart)}
    limit = "This is the lowest gear" if cart.gear == 1 else "This is the top gear"
    stay = Shift(cart.gear)
    return [
        offered.get(id)
        or Option(id, label.removesuffix(" to gear"), stay, key=key, short=short, unavailable=limit)
        for id, label, short, _, key in _GEAR_STICK
    ]


def shift(cart: Cart, gear: int) -> Event:
    name = cart.mention
    text = f"{name} stays in gear {gear}" if gear == cart.gear else f"{name} shifts to gear {gear}"
    cart.gear = gear
    return Event("shift", text, SHIFT_RULE, tone=Tone.QUIET, cue=Cue.TURN, owner=cart.seat)


def pass_turn(contest: Contest[C]) -> Flow[None]:
    """To the next cart that does not have to skip."""
    order = contest.order
    while True:
        place = (order.index(contest.mover) + 1) % len(order)
        if place == 0 and contest.setup.is_on(NEW_ORDER) and contest.setup.players > 1:
            yield from _draw_order(contest)
        contest.mover = order[place]
        if contest.mover == ALL_NPCS or not (cart := contest.carts[contest.mover]).skips:
            return
        cart.skips = False
        why = "A wreck or a spin-out costs the next turn"
        yield Event("skip", f"{cart.mention} skips a turn", why, owner=cart.seat)


def _draw_order(contest: Contest[C]) -> Flow[None]:
    """The NPCs stay last."""
    seats = list(contest.setup.seats)
    yield from shuffle("order", seats)
    contest.order[: len(seats)] = seats
    names = ", ".join(map(mention, seats))
    yield Event("new-order", f"Turn order: {names}", "House rule: it is drawn for each round")


def order_of_play(contest: Contest[C]) -> list[int]:
    return contest.order[: contest.setup.players]


def shake_npc(npc: Cart, damage: int) -> Flow[None]:
    """An NPC has no HP. Enough damage from one roll spins it out."""
    if damage >= SPIN_OUT_DAMAGE and not npc.skips:
        npc.skips = True
        why = f"{SPIN_OUT_DAMAGE} or more damage from one roll costs a rival its next turn"
        text = f"{npc.name} takes {damage} damage, spins out and will skip a turn"
        yield Event("spin-out", text, why, short=f"{damage} damage spins {npc.name} out")


def finish(contest: Contest[C], cart: Cart) -> Flow[None]:
    contest.winner = cart.number
    why = "The first cart to reach the flags wins"
    yield Event(
        "finish", f"{cart.mention} finishes!", why, tone=Tone.LOUD, cue=Cue.WIN, owner=cart.seat
    )


def result_of(contest: Contest[C], score: Callable[[C], int], unit: str) -> Result | None:
    if contest.winner is None:
        return None
    scores = list(map(score, contest.players))
    ranking = sorted(contest.setup.seats, key=lambda seat: -scores[seat])
    winner = contest.carts[contest.winner]
    if winner.is_npc:
        return Result(scores, [], ranking, unit, f"{winner.name} beats you all")
    return Result(scores, [winner.number], ranking, unit)
