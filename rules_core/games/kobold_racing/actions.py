"""Actions, items and full actions: when each can be used, and what it does."""

from rules_core.engine import Event, Flow, Option, Tone, choose, counted
from rules_core.games.kobold_racing.contest import SPIN_OUT_DAMAGE
from rules_core.games.kobold_racing.damage import heal, hurt
from rules_core.games.kobold_racing.driving import enter
from rules_core.games.kobold_racing.effects import Aim, Attack, Boost, Effect, Heal, Hurt
from rules_core.games.kobold_racing.pack import Action, FullAction, Item
from rules_core.games.kobold_racing.race import Move, Race, Racer
from rules_core.games.kobold_racing.rolls import announce, throw
from rules_core.games.kobold_racing.sheets import gist
from rules_core.games.kobold_racing.track import Square, Track
from rules_core.games.kobold_racing.views import name_and_token

AnyAction = Action | Item | FullAction

ACTION_RULE = "One action a turn, at any point of the move"
FULL_ACTION_RULE = "A full action takes both your action and your move"


def why_not_use(race: Race, cart: Racer, move: Move, effect: Effect) -> str:
    """Empty where it would work."""
    match effect:
        case Attack():
            return "" if targets(race, cart, effect) else "Nobody is in range"
        case Heal():
            return "" if cart.hp < race.sheet(cart).hp else "You are at full health"
        case Boost() if move.has_crashed:
            return "No use after a crash"
        case Boost():
            return "" if move.speed + effect.speed else "You have no speed left"
        case Hurt():
            return ""
    return "It works by itself"


def act(race: Race, move: Move, action: AnyAction) -> Flow[None]:
    move.has_acted = True
    if isinstance(action, FullAction):
        return (yield from _begin_full_action(race, move, action))
    if isinstance(action, Item):
        race.discard(race.cart, action)
    text = f"{race.cart.mention} uses {action.name}"
    yield Event("action", text, ACTION_RULE, tone=Tone.QUIET, owner=race.cart.seat)
    yield from _take_effect(race, move, action.name, action.effect)


def landing(race: Race) -> Square:
    """Where the mover's jump would end."""
    square = race.cart.square
    return Square(min(square.line + race.cart.gear, race.track.finish), square.lane)


def why_not_begin(race: Race, move: Move, full_action: FullAction) -> str:
    """Empty where it may."""
    if move.has_moved or move.has_acted:
        return "Only as your turn begins"
    return "No room to land" if full_action.jump and not race.is_free(landing(race)) else ""


def _begin_full_action(race: Race, move: Move, full_action: FullAction) -> Flow[None]:
    cart = race.cart
    move.speed, move.swerves = full_action.pace(race.sheet(cart).pace(cart.gear))
    move.in_full_action = True
    uses = f"{cart.mention} uses {full_action.name}"
    # A person has just read what it does, and needs the room for the track.
    text, short = f"{uses}: {gist(full_action)}", "" if cart.number in race.setup.bots else uses
    yield Event("full-action", text, FULL_ACTION_RULE, owner=cart.seat, short=short)
    if full_action.jump:
        yield from enter(race, cart, landing(race))


def close_full_action(race: Race, move: Move) -> Flow[None]:
    full_action = race.sheet(race.cart).full_action
    move.in_full_action = False
    if full_action.then and not why_not_use(race, race.cart, move, full_action.then):
        yield from _take_effect(race, move, full_action.name, full_action.then)


def _take_effect(race: Race, move: Move, name: str, effect: Effect) -> Flow[None]:
    match effect:
        case Attack():
            yield from attack(race, race.cart, effect, targets(race, race.cart, effect), name)
        case Heal():
            yield from heal(race, race.cart, effect.hp)
        case Hurt():
            yield from hurt(race, race.cart, effect.damage, f"The price of {name}")
        case Boost():
            move.speed += effect.speed
            move.swerves += effect.swerves


def attack(
    race: Race, attacker: Racer, weapon: Attack, victims: list[Racer], name: str
) -> Flow[None]:
    """A burst strikes all who are in range, and any other attack one of them."""
    if len(victims) > 1 and weapon.aim is not Aim.BURST:
        victims = [(yield from _choose_target(race, attacker, weapon, victims, name))]
    for victim in victims:
        dc = victim.defence(weapon.against)
        why = _damage_rule(dc)
        pool = (yield from throw(attacker, weapon.dice, dc, "attack", why)).pool
        target, hits = victim.mention, counted(pool.value, "hit")
        if attacker.is_npc:
            player, text, short = victim, f"{attacker.mention} attacks {target}: {hits}", ""
        else:
            player, text = attacker, f"{attacker.mention} attacks {target} with {name}: {hits}"
            short = f"{name} at {target}: {hits}"
        yield announce("attack", player, text, pool, why, short=short)
        yield from hurt(race, victim, pool.value, why)


def _choose_target(
    race: Race, attacker: Racer, weapon: Attack, carts: list[Racer], name: str
) -> Flow[Racer]:
    carts = sorted(carts, key=lambda cart: -cart.square.line)
    if attacker.is_npc:
        return carts[0]
    options = [
        Option(
            race.id_of(cart),
            name_and_token(race, cart),
            cart.number,
            short=cart.mention,
            mark=cart.square.place,
            detail=_prospect(cart, cart.defence(weapon.against)),
        )
        for cart in carts
    ]
    text = f"{attacker.mention} aims {name} at?"
    return race.carts[(yield from choose(attacker.seat, "target", text, options))]


def _damage_rule(dc: int) -> str:
    return f"Each die of {dc} or more is 1 damage"


def _prospect(target: Racer, dc: int) -> str:
    """A rival has no health to show."""
    if target.is_npc:
        return f"{SPIN_OUT_DAMAGE} dice of {dc} or more spin it out for a turn"
    return f"Health {target.hp}. {_damage_rule(dc)}"


def targets(race: Race, attacker: Racer, weapon: Attack) -> list[Racer]:
    """The carts that an attack can reach. NPCs spare each other, and all spare those out."""
    origin, (behind, ahead, aside) = attacker.square, weapon.span
    carts = [
        cart
        for cart in (race.players if attacker.is_npc else race.carts)
        if -behind <= cart.square.line - origin.line <= ahead
        and abs(cart.square.lane - origin.lane) <= aside
        and cart is not attacker
        and not cart.skips
    ]
    if not carts:
        return carts
    if weapon.aim is Aim.LEADER:
        lead = max(cart.square.line for cart in carts)
        return [cart for cart in carts if cart.square.line == lead]
    return carts if aside else _first_in_the_lane(race.track, origin, carts)


def _first_in_the_lane(track: Track, origin: Square, carts: list[Racer]) -> list[Racer]:
    """Only a shot along a lane is stopped by a wall."""
    nearest = min(carts, key=lambda cart: cart.square.distance_to(origin))
    lines = range(*sorted((origin.line, nearest.square.line)))
    return [] if any(track.is_wall(Square(line, origin.lane)) for line in lines) else [nearest]
