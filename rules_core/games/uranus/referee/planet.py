"""The Uranus board: landing, bumping, the planet's storm and being knocked off."""

from typing import NamedTuple

from rules_core.engine import (
    HIT,
    STORM_DICE,
    Cue,
    Event,
    Flow,
    Option,
    Text,
    Tone,
    counted,
    mention,
)
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import LAYERS, SLOTS, URANUS, Way, layer_middle, moved
from rules_core.games.uranus.civilization import FULL_ANTITOXIN
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.referee.arrival import enter, place
from rules_core.games.uranus.referee.asking import ask
from rules_core.games.uranus.referee.damage import blocks, damage
from rules_core.games.uranus.referee.hands import discard_by_choice
from rules_core.games.uranus.referee.holdings import active_effects, antitoxin, reasons
from rules_core.games.uranus.referee.luck import among, offer_to_alter_dice, own_side
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.referee.terraforming import prospects


class _Force(NamedTuple):
    name: str
    rule: str


_BUMP = _Force("a ship", "A ship that arrives bumps those already there")
_STORM = _Force("the storm", "The storm pushes each ship up one slot")


def can_land(state: GameState, seat: int) -> bool:
    immune = antitoxin(state, seat) >= FULL_ANTITOXIN
    return immune and bool(active_effects(state, seat, Rule.LAND_ON_URANUS))


def land(state: GameState, seat: int) -> Flow[None]:
    why = reasons("Landing needs full antitoxin", active_effects(state, seat, Rule.LAND_ON_URANUS))
    place(state, seat, URANUS)
    state.players[seat].civ.slot = SLOTS[0]
    text, show = (
        f"{mention(seat)} lands on Uranus",
        Text(["LANDED", f"on slot {SLOTS[0]}"], large=True),
    )
    yield Event("land", text, why, tone=Tone.LOUD, show=show, owner=seat)
    arriving = [seat]
    for slot in SLOTS:
        arriving = yield from _bump(state, slot, arriving)
        if not arriving:
            break


def _bump(state: GameState, slot: int, arriving: list[int]) -> Flow[list[int]]:
    """Push the ships that were on a slot already. Returns those that moved."""
    bumped = []
    for seat in state.in_turn_order():
        in_the_way = state.players[seat].civ.slot == slot and seat not in arriving
        if in_the_way and (yield from _push(state, seat, state.pack.planet.bump_cards, _BUMP)):
            bumped.append(seat)
    return bumped


def weather_storm(state: GameState, seat: int) -> Flow[None]:
    player = state.players[seat]
    slot = player.civ.slot
    level = sky.storm_die(state.pack, slot)
    if player.forecast:
        face = STORM_DICE[level].faces[player.forecast - 1]
    else:
        face = yield from sky.roll_storm_die(state.setup, seat, slot)
    (face,) = yield from offer_to_alter_dice(
        state, "storm-die", STORM_DICE[level], [face], among(seat)
    )
    why = f"Slot {slot} rolls storm die {level}"
    yield Event(
        "storm-die", sky.storm_die_result(seat, level, face), why, tone=Tone.QUIET, owner=seat
    )
    if face == HIT:
        yield from damage(state, seat, sky.STORM_DIE_DAMAGE, Threat.STORM_DIE, why)
    cards = state.pack.planet.storm_cards[slot - 1]
    yield from _push(state, seat, cards, _STORM)


def _push(state: GameState, seat: int, cards: int, force: _Force) -> Flow[bool]:
    """Move a ship up one slot, unless it holds on. Returns whether it moved."""
    civ, name = state.players[seat].civ, mention(seat)
    if (yield from blocks(state, seat, Threat.URANUS_PUSH)):
        return False
    if (yield from _resists(state, seat, cards, force)):
        why = f"It took {counted(cards, 'card')}"
        yield Event("resist", f"{name} holds slot {civ.slot}", why, owner=seat)
        return False
    if civ.slot == SLOTS[-1]:
        yield from _knock_off(state, seat)
    else:
        civ.slot += 1
        yield Event("push", f"{name} is pushed to slot {civ.slot}", force.rule, owner=seat)
    return True


def _resists(state: GameState, seat: int, cards: int, force: _Force) -> Flow[bool]:
    player = state.players[seat]
    if len(player.hand) < cards:
        return False
    slot, pack = player.civ.slot, state.pack
    going, there = "Fall off", "You must land again"
    if slot != SLOTS[-1]:
        going, there = f"To slot {slot + 1}", ". ".join(prospects(pack, slot, slot + 1))
    staying, here = f"Stay, and discard {counted(cards, 'card')}", sky.storm_risk(pack, slot)
    options = [
        Option("give-way", going, False, detail=there),
        Option("resist", staying, True, short=f"Discard {cards}", detail=here),
    ]
    # A hand of like cards is not asked which to discard, and nobody else may notice that.
    secret = len(player.hand) > cards
    text, short = f"{force.name} pushes you. Resist?", "pushed. Resist?"
    resists = yield from ask(
        state, seat, "resist", text, options, short=short, secret=secret, why=force.rule
    )
    if resists:
        yield from discard_by_choice(state, seat, cards, f"to hold slot {slot}")
    return resists


def _knock_off(state: GameState, seat: int) -> Flow[None]:
    why = (
        f"A ship pushed past the last slot falls into layer {LAYERS[-1]}, on the colour die's side"
    )
    yield Event("knocked-off", f"{mention(seat)} is knocked off", why, cue=Cue.ACCIDENT, owner=seat)
    side = yield from own_side(state, seat, "fall")
    middle = layer_middle(LAYERS[-1], side)
    options = [Option("middle", "Middle", middle, mark=middle)]
    for heading in (Way.LEFT.heading(side), Way.RIGHT.heading(side)):
        cell = moved(middle, heading)
        options.append(Option(heading.compass, heading.compass.capitalize(), cell, mark=cell))
    cell = yield from ask(state, seat, "fall", f"fall {side.compass}. Where?", options, why=why)
    state.players[seat].civ.slot = 0
    yield from enter(state, seat, cell)
