"""A refereed race: where every cart stands, what it holds, and the move in progress."""

from msgspec import Struct, field

from rules_core.games.kobold_racing.contest import Cart, Contest
from rules_core.games.kobold_racing.effects import Defence
from rules_core.games.kobold_racing.pack import Item, Kobold
from rules_core.games.kobold_racing.rolls import Obstacle
from rules_core.games.kobold_racing.track import Square, Track, steps_to_finish
from rules_core.games.kobold_racing.variants import (
    ITEM_LIMIT,
    MOVEMENT,
    STAGGERED,
    START,
    UP_TO_SPEED,
)


class Racer(Cart, kw_only=True):
    square: Square
    magic: int
    kobold: int = 0
    """A player's sheet, by its place in the pack."""
    hp: int = 0
    items: list[int] = field(default_factory=list)
    """Cards in hand, by their place in the pack."""

    def defence(self, kind: Defence) -> int:
        return self.physical if kind is Defence.PHYSICAL else self.magic


class Move(Struct):
    """What is left of a player's turn."""

    speed: int
    swerves: int
    has_moved: bool = False
    has_acted: bool = False
    has_crashed: bool = False
    in_full_action: bool = False
    looted: list[Square] = field(default_factory=list)

    @property
    def swerves_shown(self) -> int:
        """A full action may let every step swerve, by giving more than could be used."""
        is_capped = self.in_full_action or not self.speed
        return min(self.swerves, self.speed) if is_capped else self.swerves


class Race(Contest[Racer], kw_only=True):
    move: Move | None = None
    """None until the mover has done something, so that a corrected gear still sets the speed."""
    deck: list[int] = field(default_factory=list)
    """In no order: a card is picked as it is drawn, so the state holds no secret."""
    discards: list[int] = field(default_factory=list)
    smashed: list[Square] = field(default_factory=list)

    @property
    def track(self) -> Track:
        return self.setup.pack.track

    @property
    def barrels(self) -> frozenset[Square]:
        barrels = self.track.barrels
        return barrels.difference(self.smashed) if self.smashed else barrels

    @property
    def barrel(self) -> Obstacle:
        return Obstacle("Barrel", self.setup.pack.barrel_dice)

    @property
    def distances(self) -> dict[Square, int]:
        return steps_to_finish(self.track, self.barrels)

    @property
    def may_stop(self) -> bool:
        return self.setup.options[MOVEMENT] == UP_TO_SPEED

    def has_room_for_a_card(self, player: Racer) -> bool:
        return len(player.items) < self.setup.pack.hand_limit or not self.setup.is_on(ITEM_LIMIT)

    def head_start(self, lane: int) -> int:
        """The squares that a player who lines up there moves on before the race."""
        by_lane = self.setup.pack.head_starts if self.setup.options[START] == STAGGERED else ()
        return by_lane[lane - 1] if lane <= len(by_lane) else 0

    def move_so_far(self) -> Move:
        return self.move or Move(*self.sheet(self.cart).gears[self.cart.gear - 1])

    def extra_dice(self, move: Move) -> int:
        """What a full action adds to the mover's side of a collision."""
        return self.sheet(self.cart).full_action.collision_dice if move.in_full_action else 0

    def sheet(self, player: Racer) -> Kobold:
        return self.setup.pack.kobolds[player.kobold]

    def hand(self, player: Racer) -> list[Item]:
        return [self.setup.pack.items[card] for card in player.items]

    def discard(self, player: Racer, item: Item) -> None:
        self.discards.append(player.items.pop(self.hand(player).index(item)))

    def occupant(self, square: Square) -> Racer | Obstacle | None:
        """What a step onto that square would collide with."""
        for cart in self.carts:
            if cart.square == square:
                return cart
        return self.barrel if square in self.track.barrels and square not in self.smashed else None

    def is_free(self, square: Square) -> bool:
        return square in self.track.floor and self.occupant(square) is None

    def taken(self) -> set[Square]:
        """The squares with a cart or a barrel on them."""
        return {*self.barrels, *[cart.square for cart in self.carts]}
