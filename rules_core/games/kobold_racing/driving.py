"""Moving a cart: steps, item squares, collisions, pushes and walls."""

from rules_core.engine import Event, Flow, Text, Tone, counted, pick
from rules_core.games.kobold_racing.contest import finish
from rules_core.games.kobold_racing.damage import hurt
from rules_core.games.kobold_racing.effects import Shield, Trap
from rules_core.games.kobold_racing.race import Move, Race, Racer
from rules_core.games.kobold_racing.rolls import (
    COLLISION_RULE,
    WALL_RULE,
    Obstacle,
    roll_off,
    roll_wall,
)
from rules_core.games.kobold_racing.track import Square, Step
from rules_core.games.kobold_racing.views import token_of

STEP_RULE = "A step costs 1 speed, and a swerve too unless it is straight ahead"


def take_step(race: Race, cart: Racer, move: Move, step: Step) -> Flow[None]:
    """One of a player's steps. A crash ends the movement."""
    square = cart.square + step
    move.has_moved = True
    target = race.occupant(square)
    if target is None and square in race.track.floor:
        move.speed -= 1
        move.swerves -= step.swerves
        text = f"{cart.mention} moves to line {square.line}, lane {square.lane}"
        yield Event("step", text, STEP_RULE, tone=Tone.QUIET, owner=cart.number)
        yield from enter(race, cart, square)
        return
    move.speed, move.has_crashed = 0, True
    if target:
        yield from collide(race, cart, target, step, race.extra_dice(move))
    else:
        yield from _hit_wall(race, cart)


def moved(kind: str, race: Race, cart: Racer, why: str = "") -> Event:
    """Where a cart that no person drives has got to."""
    name, line, lane = cart.mention, cart.square.line, cart.square.lane
    text = f"{name} moves to line {line}, lane {lane}"
    if cart.is_npc:
        short = f"Rival {token_of(race, cart)}, {name}: line {line}"
    else:
        short = f"{name} to line {line} of {race.track.finish}"
    return Event(kind, text, why, owner=cart.seat, short=short)


def enter(race: Race, cart: Racer, square: Square) -> Flow[None]:
    """Arrive under the cart's own power."""
    cart.square = square
    if square.line == race.track.finish:
        yield from finish(race, cart)
    elif race.move and gives_item(race, race.move, square):
        race.move.looted.append(square)
        yield from _draw_item(race, cart)
    elif race.move and square in race.track.items and cart.number not in race.setup.bots:
        yield _no_item(race, cart, square)


def _no_item(race: Race, player: Racer, square: Square) -> Event:
    if square in race.move_so_far().looted:
        reason, why = "already taken", "An item square gives one card a turn"
    elif race.has_room_for_a_card(player):
        reason, why = "none are left", "Only used cards go back into the deck"
    else:
        reason, why = "hand is full", f"A hand holds {counted(race.setup.pack.hand_limit, 'item')}"
    text, short = f"{player.mention} draws no item: {reason}", f"No item: {reason}"
    return Event("no-item", text, why, owner=player.seat, short=short)


def gives_item(race: Race, move: Move, square: Square) -> bool:
    return (
        square in race.track.items
        and square not in move.looted
        and race.has_room_for_a_card(race.cart)
        and bool(race.deck or race.discards)
    )


def _draw_item(race: Race, player: Racer) -> Flow[None]:
    if not race.deck:
        race.deck, race.discards = race.discards, []
    card = yield from pick("item", race.deck)
    race.deck.remove(card)
    player.items.append(card)
    item = race.setup.pack.items[card]
    short = Text([item.name, item.effect.brief], large=True)
    face = Text([item.name, item.effect.words], large=True, short=short)
    text, why = f"{player.mention} draws {item.name}", "An item square gives a card"
    if player.number not in race.setup.bots and not isinstance(item.effect, Trap):
        why = "It works by itself" if isinstance(item.effect, Shield) else _how_to_play(race)
    whole = f"{text}: {item.effect.words}"
    yield Event("item", whole, why, tone=Tone.LOUD, show=face, owner=player.seat, short=text)
    if isinstance(item.effect, Trap):
        race.discard(player, item)
        player.drop_to(player.gear - item.effect.gears)
        text = f"{player.mention} is now in gear {player.gear}"
        yield Event("trap", text, "A trap springs when drawn", owner=player.seat)


def _how_to_play(race: Race) -> str:
    return (
        "From next turn, pick Items" if race.move_so_far().has_acted else "To play it, pick Items"
    )


def collide(
    race: Race, mover: Racer, target: Racer | Obstacle, step: Step, extra_dice: int = 0
) -> Flow[None]:
    square = mover.square + step
    gears = [(cart, cart.gear) for cart in (mover, target) if isinstance(cart, Racer)]
    margin = (yield from roll_off(mover, target, extra_dice)).margin
    for cart, gear in gears:
        yield from _tell_gear_lost(race, cart, gear, "A collision costs each cart a gear")
    if margin < 0:
        yield from _knock(race, mover, step.opposite, -margin)
    elif margin > 0:
        if isinstance(target, Racer):
            yield from _knock(race, target, step, margin)
        else:
            race.smashed.append(square)
            why = "A barrel that loses is destroyed"
            yield Event("smash", f"{mover.mention} smashes the barrel", why, owner=mover.seat)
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
        text = f"{loser.mention} is pushed {counted(pushed, 'square')}"
        yield Event("push", text, COLLISION_RULE, owner=loser.seat)
    if loser.square.line == race.track.finish:
        yield from finish(race, loser)
    elif pushed < margin and race.track.is_wall(loser.square + direction):
        yield from _hit_wall(race, loser)


def _hit_wall(race: Race, cart: Racer) -> Flow[None]:
    gear = cart.gear
    wall = yield from roll_wall(cart)
    yield from _tell_gear_lost(race, cart, gear, "A wall leaves a cart in gear 1")
    yield from hurt(race, cart, wall.pool.value, WALL_RULE)


def _tell_gear_lost(race: Race, cart: Racer, gear_before: int, why: str) -> Flow[None]:
    if cart.gear < gear_before:
        short = f"{cart.mention} drops to gear {cart.gear}"
        tone = Tone.QUIET if cart.number in race.setup.bots else Tone.PLAIN
        text = f"{short} in the crash"
        yield Event("gear-lost", text, why, tone=tone, owner=cart.seat, short=short)
