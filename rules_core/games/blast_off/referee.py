"""Referee mode: a turn on the box's own board."""

from msgspec.structs import replace

from rules_core.engine import Cue, Dice, Event, Flow, Text, Tone, choose, counted, mention
from rules_core.games.blast_off.flight import Flight
from rules_core.games.blast_off.guide import opening
from rules_core.games.blast_off.moves import Collide, Fly, Land, Ride, Roll, StayPut, Turn, Wait
from rules_core.games.blast_off.offers import move_options, plan_options
from rules_core.games.blast_off.sky import EARTH, MOON, WAYS, spoken
from rules_core.games.blast_off.tour import (
    hurries_moon,
    log_catch,
    log_landing,
    pick_first_mover,
    roll_die,
)
from rules_core.games.blast_off.variants import CRUSH_LANDING, SIX_SIXTY, STAY_PUT
from rules_core.games.blast_off.views import checklist, finish_news


def set_up(flight: Flight) -> Flow[None]:
    yield opening(flight)
    yield from pick_first_mover(flight, Tone.PLAIN, "Later players start ahead")
    flight.take_head_starts()
    flight.order.advance()


def take_turn(flight: Flight) -> Flow[None]:
    """Roll and move, or hold still; then the Moon steps, unless the game is over."""
    seat = flight.order.mover
    name = mention(seat)
    text = f"{name}'s extra turn" if flight.order.extra else f"{name} needs {flight.goal(seat)}"
    match (yield from choose(seat, "turn", text, plan_options(flight))):
        case Roll():
            yield from roll_and_move(flight)
        case Wait() | Turn() as plan:
            yield hold_still(flight, plan)
        case Ride():
            yield from ride_moon(flight)
    if flight.craft.landed_on and (news := finish_news(flight)):
        yield from news
        return
    yield from step_moon(flight)
    flight.order.advance()


def hold_still(flight: Flight, plan: Wait | Turn) -> Event:
    craft, seat = flight.craft, flight.order.mover
    name = mention(seat)
    if isinstance(plan, Turn):
        craft.facing, craft.moon_lock = plan.heading, plan.moon_lock
        text = f"{name} faces {spoken(plan.body)}"
        return Event("turn", text, "Turning Manoeuvre takes a turn", owner=seat)
    craft.moon_lock = None
    text = f"{name} waits for {spoken(plan.body)}" if plan.body else f"{name} waits in orbit"
    return Event("wait", text, "Waiting in orbit is free", owner=seat)


def roll_and_move(flight: Flight) -> Flow[None]:
    craft, seat = flight.craft, flight.order.mover
    began_on = craft.landed_on
    roll = yield from throw_die(flight)
    if craft.landed_on == EARTH and began_on != EARTH:
        return  # Crushed by its own 6.
    text = f"{mention(seat)} rolled {roll}"
    match (yield from choose(seat, "move", text, lambda: move_options(flight, roll))):
        case Fly() as move:
            yield fly(flight, move, roll)
        case Land() as move:
            yield from land(flight, move)
        case Collide() as move:
            yield collide(flight, move)
        case StayPut():
            craft.moon_lock = None
            craft.turns_aboard += craft.landed_on == MOON
            why = f"No free space is exactly {roll} away"
            if flight.setup.is_on(STAY_PUT):
                why = f"A flight of {roll} is blocked"
            yield Event("blocked", f"{mention(seat)} stays put", why, owner=seat)


def ride_moon(flight: Flight) -> Flow[None]:
    if flight.setup.is_on(SIX_SIXTY):
        yield from throw_die(flight)
    flight.craft.turns_aboard += 1
    seat = flight.order.mover
    yield Event(
        "stay", f"{mention(seat)} rides the Moon", "Moon Hop: two turns at most", owner=seat
    )


def throw_die(flight: Flight) -> Flow[int]:
    seat = flight.order.mover
    roll = yield from roll_die(flight)
    # Nobody wants to sit through a bot's dice, and its move names the roll.
    tone = Tone.QUIET if seat in flight.setup.bots else Tone.LOUD
    text, die = f"{mention(seat)} rolls {roll}", Dice([str(roll)])
    yield Event("roll", text, "One die a turn", tone=tone, show=die, cue=Cue.ROLL, owner=seat)
    if hurries_moon(flight, roll):
        yield from step_moon(flight, hurried=True)
    return roll


def fly(flight: Flight, move: Fly, roll: int) -> Event:
    craft, seat = flight.craft, flight.order.mover
    name, spoke = mention(seat), move.space.spoke + 1
    if craft.landed_on == EARTH:
        kind, text = "blast-off", f"{name} blasts off along spoke {spoke}"
        short = f"{name} blasts off"
    else:
        kind, text = "move", f"{name} flies {counted(roll, 'space')} {WAYS[move.heading]}"
        short = f"{name} flies {roll} {WAYS[move.heading]}"
    craft.fly_to(move.space, move.heading)
    why = f"Exactly {roll}, to {flight.sky.address(move.space)}"
    return Event(kind, text, why, owner=seat, short=short)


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
    seat = flight.order.mover
    text = f"{mention(seat)} rams {mention(move.victim)}"
    return _accident("collision", seat, text, "Collision Course: both go back to Earth")


def step_moon(flight: Flight, *, hurried: bool = False) -> Flow[None]:
    """The Moon moves on with its rider, and meets any craft in its way."""
    flight.place_moon(flight.sky.ahead(flight.moon))
    spoke, tone = flight.moon.spoke + 1, Tone.PLAIN if hurried else Tone.QUIET
    why = "It steps after every turn. Land on it for an extra turn"
    why = "6/60: a 6 moves the Moon first" if hurried else why
    yield Event("moon", f"The Moon moves to spoke {spoke}", why, tone=tone)
    if (seat := flight.flyer_at(flight.moon)) is None:
        return
    if flight.setup.is_on(CRUSH_LANDING):
        flight.fleet[seat].send_home()
        text = f"The Moon crushes {mention(seat)}"
        yield _accident("crush", seat, text, "Crush Landing: back to Earth")
    elif not flight.is_taken(MOON):
        flight.fleet[seat].land(MOON, flight.moon)
        show = Text(["2 turns", "extra, at once"], large=True)
        yield replace(log_catch(flight, seat), tone=Tone.LOUD, show=show)


def _accident(kind: str, seat: int, text: str, why: str) -> Event:
    show = Text(["Crash!", "Back to Earth"], large=True)
    return Event(kind, text, why, tone=Tone.LOUD, show=show, cue=Cue.ACCIDENT, owner=seat)
