"""Moving a cart: steps, item squares, collisions, pushes and walls."""

from collections.abc import Iterable
from functools import lru_cache

from rules_core.engine import Event, Flow, Text, Tone, pick
from rules_core.engine.requests import Request
from rules_core.games.kobold_racing.contest import finish
from rules_core.games.kobold_racing.damage import hurt
from rules_core.games.kobold_racing.effects import Trap
from rules_core.games.kobold_racing.race import Move, Race, Racer
from rules_core.games.kobold_racing.rolls import (
    COLLISION_RULE,
    WALL_RULE,
    Obstacle,
    roll_off,
    roll_wall,
)
from rules_core.games.kobold_racing.track import Square, Step

STEP_RULE = "A step costs 1 speed, and a swerve too unless it is straight ahead"


def take_step(race: Race, cart: Racer, move: Move, step: Step) -> Flow[None]:
    """One of a player's steps. A crash ends the movement."""
    square = cart.square + step
    move.has_moved = True
    target = race.occupant(square)
    if target is None and square in race.track.floor:
        move.speed -= 1
        move.swerves -= step.swerves
        yield _stepped(cart.name, square)
        yield from enter(race, cart, square)
        return
    move.speed, move.has_crashed = 0, True
    if target:
        yield from collide(race, cart, target, step, race.extra_dice(move))
    else:
        yield from _hit_wall(race, cart)


@lru_cache(maxsize=512)
def _stepped(name: str, square: Square) -> Event:
    return Event("step", f"{name} to {square}", STEP_RULE, tone=Tone.QUIET)


def enter(race: Race, cart: Racer, square: Square) -> Iterable[Request]:
    """Arrive under the cart's own power. Returns what follows from that."""
    cart.square = square
    if square.line == race.track.finish:
        return finish(race, cart)
    if race.move and gives_item(race, race.move, square):
        race.move.looted.append(square)
        return _draw_item(race, cart)
    return ()


def gives_item(race: Race, move: Move, square: Square) -> bool:
    return (
        square in race.track.items
        and square not in move.looted
        and len(race.cart.items) < race.setup.pack.hand_limit
        and bool(race.deck or race.discards)
    )


def _draw_item(race: Race, player: Racer) -> Flow[None]:
    if not race.deck:
        race.deck, race.discards = race.discards, []
    card = yield from pick("item", race.deck)
    race.deck.remove(card)
    player.items.append(card)
    item = race.setup.pack.items[card]
    face = Text([item.name, ", ".join(item.effect.lines)], large=True)
    text, why = f"{player.name} draws {item.name}", "An item square gives a card"
    yield Event("item", text, why, tone=Tone.LOUD, show=face)
    if isinstance(item.effect, Trap):
        race.discard(player, item)
        player.drop_to(player.gear - item.effect.gears)
        yield Event("trap", f"{player.name} is in gear {player.gear}", "A trap springs when drawn")


def collide(
    race: Race, mover: Racer, target: Racer | Obstacle, step: Step, extra_dice: int = 0
) -> Flow[None]:
    square = mover.square + step
    margin = (yield from roll_off(mover, target, extra_dice)).margin
    if margin < 0:
        yield from _knock(race, mover, step.opposite, -margin)
    elif margin > 0:
        if isinstance(target, Racer):
            yield from _knock(race, target, step, margin)
        else:
            race.smashed.append(square)
            yield Event("smash", "The barrel is smashed", "A barrel that loses is destroyed")
        if race.winner is None and race.is_free(square):
            yield from enter(race, mover, square)


def _knock(race: Race, loser: Racer, direction: Step, margin: int) -> Flow[None]:
    """Hurt the loser of a collision, and push it until something is in the way."""
    yield from hurt(race, loser, margin, COLLISION_RULE)
    start = loser.square
    for _ in range(margin):
        if loser.square.line == race.track.finish or not race.is_free(loser.square + direction):
            break
        loser.square += direction
    if pushed := start.distance_to(loser.square):
        yield Event("push", f"{loser.name} is pushed {pushed}", COLLISION_RULE)
    if loser.square.line == race.track.finish:
        yield from finish(race, loser)
    elif pushed < margin and race.track.is_wall(loser.square + direction):
        yield from _hit_wall(race, loser)


def _hit_wall(race: Race, cart: Racer) -> Flow[None]:
    wall = yield from roll_wall(cart)
    yield from hurt(race, cart, wall.pool.value, WALL_RULE)
