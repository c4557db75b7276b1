"""Referee mode: a turn on the box's own board."""

from functools import cache, lru_cache

from msgspec.structs import replace

from rules_core.engine import Cue, Dice, Event, Flow, Text, Tone, choose
from rules_core.games.blast_off.flight import Flight
from rules_core.games.blast_off.moves import Collide, Fly, Land, Ride, Roll, StayPut, Turn, Wait
from rules_core.games.blast_off.offers import WAYS, move_options, plan_options
from rules_core.games.blast_off.pack import EARTH, MOON, spoken
from rules_core.games.blast_off.tour import (
    hurries_moon,
    log_catch,
    log_landing,
    pick_first_mover,
    roll_die,
)
from rules_core.games.blast_off.variants import CRUSH_LANDING, SIX_SIXTY
from rules_core.games.blast_off.views import checklist, finish_news


def set_up(flight: Flight) -> Flow[None]:
    yield from pick_first_mover(flight)
    flight.order.advance()


def take_turn(flight: Flight) -> Flow[None]:
    """Roll and move, or hold still; then the Moon steps, unless the game is over."""
    seat, name = flight.order.mover, flight.mover_name
    text = f"{name}'s extra turn" if flight.order.extra else f"{name} needs {flight.goal(seat)}"
    match (yield from choose(seat, "turn", text, plan_options(flight))):
        case Roll():
            yield from roll_and_move(flight)
        case Wait(body):
            flight.craft.moon_lock = None
            yield Event("wait", f"{name} waits for {spoken(body)}", "Waiting in orbit is free")
        case Turn(heading, body, moon_lock):
            flight.craft.facing, flight.craft.moon_lock = heading, moon_lock
            yield Event("turn", f"{name} faces {spoken(body)}", "Turning Manoeuvre takes a turn")
        case Ride():
            yield from ride_moon(flight)
    if flight.craft.landed_on and (news := finish_news(flight)):
        yield from news
        return
    yield from step_moon(flight)
    flight.order.advance()


def roll_and_move(flight: Flight) -> Flow[None]:
    craft, name = flight.craft, flight.mover_name
    began_on = craft.landed_on
    roll = yield from throw_die(flight)
    if craft.landed_on == EARTH and began_on != EARTH:
        return  # Crushed by its own 6.
    text = f"{name} rolled {roll}"
    match (yield from choose(flight.order.mover, "move", text, lambda: move_options(flight, roll))):
        case Fly() as move:
            yield fly(flight, move, roll)
        case Land() as move:
            yield from land(flight, move)
        case Collide() as move:
            yield collide(flight, move)
        case StayPut():
            craft.moon_lock = None
            craft.turns_aboard += craft.landed_on == MOON
            yield Event("blocked", f"{name} stays put", f"No free space is exactly {roll} away")


def ride_moon(flight: Flight) -> Flow[None]:
    if flight.setup.is_on(SIX_SIXTY):
        yield from throw_die(flight)
    flight.craft.turns_aboard += 1
    yield Event("stay", f"{flight.mover_name} rides the Moon", "Moon Hop: two turns at most")


def throw_die(flight: Flight) -> Flow[int]:
    roll = yield from roll_die(flight)
    yield _roll_news(flight.mover_name, roll, flight.order.mover in flight.setup.bots)
    if hurries_moon(flight, roll):
        yield from step_moon(flight, hurried=True)
    return roll


def fly(flight: Flight, move: Fly, roll: int) -> Event:
    craft, name = flight.craft, flight.mover_name
    if craft.landed_on == EARTH:
        kind, text = "blast-off", f"{name} blasts off: spoke {move.space.spoke + 1}"
    else:
        kind, text = "move", f"{name} flies {roll} {WAYS[move.heading].lower()}"
    craft.fly_to(move.space, move.heading)
    return Event(kind, text, f"Exactly {roll}, to {flight.sky.address(move.space)}")


def land(flight: Flight, move: Land) -> Flow[None]:
    flight.craft.land(move.body, move.space)
    landing, *aftermath = log_landing(flight, move.body)
    ticked = checklist(flight, flight.order.mover)
    show = Text(["Extra turn"], large=True) if move.body == MOON else ticked
    yield replace(landing, tone=Tone.LOUD, show=show)
    yield from aftermath


def collide(flight: Flight, move: Collide) -> Event:
    flight.craft.send_home()
    flight.fleet[move.victim].send_home()
    text = f"{flight.mover_name} rams {flight.setup.names[move.victim]}"
    return _accident("collision", text, "Collision Course: both go back to Earth")


def step_moon(flight: Flight, *, hurried: bool = False) -> Flow[None]:
    """The Moon moves on with its rider, and meets any craft in its way."""
    flight.place_moon(flight.sky.ahead(flight.moon))
    yield _moon_news(flight.moon.spoke, hurried)
    if (seat := flight.flyer_at(flight.moon)) is None:
        return
    if flight.setup.is_on(CRUSH_LANDING):
        flight.fleet[seat].send_home()
        text = f"The Moon crushes {flight.setup.names[seat]}"
        yield _accident("crush", text, "Crush Landing: back to Earth")
    elif not flight.is_taken(MOON):
        flight.fleet[seat].land(MOON, flight.moon)
        show = Text(["2 turns", "extra, at once"], large=True)
        yield replace(log_catch(flight, seat), tone=Tone.LOUD, show=show)


@lru_cache(maxsize=64)
def _roll_news(name: str, roll: int, by_bot: bool) -> Event:
    # Nobody wants to sit through a bot's dice, and its move names the roll.
    text, tone = f"{name} rolls {roll}", Tone.QUIET if by_bot else Tone.LOUD
    return Event("roll", text, "One die a turn", tone=tone, show=Dice([str(roll)]), cue=Cue.ROLL)


@cache
def _moon_news(spoke: int, hurried: bool) -> Event:
    text = f"Moon to spoke {spoke + 1}"
    if hurried:
        return Event("moon", text, "6/60: a 6 moves the Moon first")
    return Event("moon", text, "It steps after every turn", tone=Tone.QUIET)


def _accident(kind: str, text: str, why: str) -> Event:
    show = Text(["Crash!", "Back to Earth"], large=True)
    return Event(kind, text, why, tone=Tone.LOUD, show=show, cue=Cue.ACCIDENT)
