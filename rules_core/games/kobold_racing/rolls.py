"""The rolls that both modes make: a pool against a DC, a collision and a wall."""

from functools import partial

from msgspec import Struct

from rules_core.engine import (
    Cue,
    Event,
    Flow,
    Pool,
    Roster,
    Row,
    Tone,
    counted,
    roll_hits,
    roll_off_why,
)
from rules_core.engine.requests import Explanation
from rules_core.games.kobold_racing.contest import Cart

COLLISION_DC = 3
COLLISION_RULE = "The margin hurts and pushes"
WALL_RULE = "A wall rolls your gear against your physical defence"


class Obstacle(Struct, frozen=True):
    name: str
    collision_dice: int


class Throw(Struct, frozen=True):
    name: str
    pool: Pool

    def row(self) -> Row:
        return Row(self.name, ["".join(map(str, self.pool.pips)), str(self.pool.value)])


class RollOff(Struct, frozen=True):
    mover: Throw
    target: Throw

    @property
    def margin(self) -> int:
        """Above 0 the mover has won; below, the target."""
        return self.mover.pool.value - self.target.pool.value

    @property
    def verdict(self) -> str:
        winner = self.mover if self.margin > 0 else self.target
        return f"{winner.name} wins by {abs(self.margin)}" if self.margin else "No winner"

    def widget(self) -> Roster:
        return Roster(["", "Hits"], [self.mover.row(), self.target.row()], title="Collision")


def throw(
    roller: Cart, count: int, dc: int, purpose: str, why: Explanation, name: str = ""
) -> Flow[Throw]:
    """A pool from the cart's own stream for that purpose, for itself or for whatever is named."""
    name = name or roller.name
    text = f"{name}: hits on {count}d6, {dc}+?"
    pool = yield from roll_hits(count, dc, f"{purpose}:{roller.number}", roller.seat, text, why)
    return Throw(name, pool)


def announce(kind: str, what: str, pool: Pool, why: str, cue: Cue = Cue.ROLL) -> Event:
    """Show the dice, unless the table threw them and has seen them already."""
    text = f"{what}: {counted(pool.value, 'hit')}"
    if not pool.pips:
        return Event(kind, text, why, tone=Tone.QUIET)
    return Event(kind, text, why, tone=Tone.LOUD, show=pool.widget(), cue=cue)


def collision_odds(mover: Cart, target: Cart | Obstacle, extra_dice: int = 0) -> Explanation:
    return partial(_odds, mover.name, mover.collision_dice + extra_dice, target.collision_dice)


def _odds(name: str, count: int, against: int) -> str:
    return (
        f"{name} rolls {count}d6 against {against}d6. {roll_off_why(count, against, COLLISION_DC)}"
    )


def roll_off(mover: Cart, target: Cart | Obstacle, extra_dice: int = 0) -> Flow[RollOff]:
    """Each side rolls its gear plus its weight, and then drops a gear."""
    odds = collision_odds(mover, target, extra_dice)
    ours = yield from throw(mover, mover.collision_dice + extra_dice, COLLISION_DC, "collide", odds)
    roller, purpose = (target, "collide") if isinstance(target, Cart) else (mover, "obstacle")
    theirs = yield from throw(
        roller, target.collision_dice, COLLISION_DC, purpose, odds, target.name
    )
    mover.drop_to(mover.gear - 1)
    if isinstance(target, Cart):
        target.drop_to(target.gear - 1)
    outcome = RollOff(ours, theirs)
    text = f"{mover.name} rams {target.name}: {outcome.verdict}"
    show = outcome.widget()
    yield Event("collision", text, COLLISION_RULE, tone=Tone.LOUD, show=show, cue=Cue.ACCIDENT)
    return outcome


def roll_wall(cart: Cart) -> Flow[Throw]:
    """Its hits are the damage. The cart is left in gear 1, whatever they are."""
    rolled = yield from throw(cart, cart.gear, cart.physical, "wall", WALL_RULE)
    cart.drop_to(1)
    yield announce("wall", f"{cart.name} into a wall", rolled.pool, WALL_RULE, Cue.ACCIDENT)
    return rolled
