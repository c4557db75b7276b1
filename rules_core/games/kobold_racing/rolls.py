"""The rolls that both modes make: a pool against a DC, a collision and a wall."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from rules_core.engine import (
    Cue,
    Event,
    Explanation,
    Flow,
    Pool,
    Roster,
    Row,
    Tone,
    counted,
    roll_hits,
    roll_off_why,
)
from rules_core.games.kobold_racing.contest import Cart

COLLISION_DC = 3
COLLISION_RULE = "The loser is hurt and pushed by the difference in hits"
WALL_RULE = "A wall rolls a die for each gear. Each hit is 1 damage"

_MOST_FACES = 9
"""In one line of a small screen, beside a name."""


class Obstacle(Struct, frozen=True):
    name: str
    collision_dice: int

    @property
    def mention(self) -> str:
        return self.name


class Throw(Struct, frozen=True):
    name: str
    """Its roller's own, and never a mention: a state may keep it."""
    pool: Pool


class RollOff(Struct, frozen=True):
    mover: Throw
    target: Throw

    @property
    def margin(self) -> int:
        """Above 0 the mover has won; below, the target."""
        return self.mover.pool.value - self.target.pool.value

    def verdict(self, mover: str, target: str) -> str:
        """Given what to call each side, as `widget` is."""
        winner = mover if self.margin > 0 else target
        return f"{winner} wins by {abs(self.margin)}" if self.margin else "No winner"

    def widget(self, mover: str, target: str) -> Roster:
        def rows(in_words: Callable[[Sequence[int]], str]) -> list[Row]:
            pools = (mover, self.mover.pool), (target, self.target.pool)
            return [Row(name, [in_words(pool.pips), str(pool.value)]) for name, pool in pools]

        columns = ["Dice" if self.mover.pool.pips or self.target.pool.pips else "", "Hits"]
        short = Roster(columns, rows(_faces_in_short), title="Collision")
        return Roster(columns, rows(_faces), title="Collision", short=short)


def _faces(pips: Sequence[int]) -> str:
    return " ".join(map(str, pips))


def _faces_in_short(pips: Sequence[int]) -> str:
    return ", ".join(map(str, pips)) if len(pips) <= _MOST_FACES else dice_in_words(len(pips))


def dice_in_words(count: int) -> str:
    return counted(count, "die", "dice")


def throw(
    roller: Cart,
    count: int,
    dc: int,
    purpose: str,
    why: Explanation,
    obstacle: Obstacle | None = None,
) -> Flow[Throw]:
    """A pool from the cart's own stream for that purpose, for itself or for what it ran into."""
    dice = f"{obstacle.name}'s {dice_in_words(count)}" if obstacle else dice_in_words(count)
    text = f"{roller.mention} rolls {dice}: how many show {dc} or more?"
    pool = yield from roll_hits(count, dc, f"{purpose}:{roller.number}", roller.seat, text, why)
    return Throw((obstacle or roller).name, pool)


def announce(
    kind: str, owner: Cart, text: str, pool: Pool, why: str, cue: Cue = Cue.ROLL, short: str = ""
) -> Event:
    """Show the dice, unless the table threw them and has seen them already."""
    if not pool.pips:
        return Event(kind, text, why, tone=Tone.QUIET, owner=owner.seat, short=short)
    dice = pool.widget()
    return Event(kind, text, why, tone=Tone.LOUD, show=dice, cue=cue, owner=owner.seat, short=short)


def collision_odds(mover: Cart, target: Cart | Obstacle, extra_dice: int = 0) -> Explanation:
    return partial(_odds, mover.mention, mover.collision_dice + extra_dice, target.collision_dice)


def _odds(name: str, count: int, against: int) -> str:
    odds = roll_off_why(count, against, COLLISION_DC)
    return f"{name} rolls {dice_in_words(count)} against {against}. {odds}"


def roll_off(mover: Cart, target: Cart | Obstacle, extra_dice: int = 0) -> Flow[RollOff]:
    """Each side rolls its gear plus its weight, and then drops a gear."""
    odds = collision_odds(mover, target, extra_dice)
    ours = yield from throw(mover, mover.collision_dice + extra_dice, COLLISION_DC, "collide", odds)
    dice = target.collision_dice
    if isinstance(target, Cart):
        theirs = yield from throw(target, dice, COLLISION_DC, "collide", odds)
        target.drop_to(target.gear - 1)
    else:
        theirs = yield from throw(mover, dice, COLLISION_DC, "obstacle", odds, target)
    mover.drop_to(mover.gear - 1)
    outcome, sides = RollOff(ours, theirs), (mover.mention, target.mention)
    yield Event(
        "collision",
        f"{mover.mention} rams {target.mention}: {outcome.verdict(*sides)}",
        COLLISION_RULE,
        tone=Tone.LOUD,
        show=outcome.widget(*sides),
        cue=Cue.ACCIDENT,
        owner=target.seat if mover.is_npc and isinstance(target, Cart) else mover.seat,
    )
    return outcome


def roll_wall(cart: Cart) -> Flow[Throw]:
    """Its hits are the damage. The cart is left in gear 1, whatever they are."""
    rolled = yield from throw(cart, cart.gear, cart.physical, "wall", WALL_RULE)
    cart.drop_to(1)
    name, hits = cart.mention, counted(rolled.pool.value, "hit")
    text, short = f"{name} crashes into a wall: {hits}", f"{name} into a wall: {hits}"
    yield announce("wall", cart, text, rolled.pool, WALL_RULE, Cue.ACCIDENT, short)
    return rolled
