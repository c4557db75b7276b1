"""Assist mode: the table keeps the board; the box rolls, keeps turn order and ticks checklists."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from rules_core.engine import Cue, Dice, Event, Flow, Option, Setup, Tone, Widget, choose, counted
from rules_core.engine.wording import as_id
from rules_core.games.blast_off.pack import MOON, BlastOffPack, spoken
from rules_core.games.blast_off.tour import (
    Tour,
    blank_records,
    hurries_moon,
    log_catch,
    log_landing,
    roll_die,
)
from rules_core.games.blast_off.variants import CRUSH_LANDING, PLANET_POINTS
from rules_core.games.blast_off.views import checklist, finish_news, standings

_MORE = "More"
_MOON_REMINDER = Event("moon", "Then move the Moon 1", "It steps after every turn")
_SIX_REMINDER = Event("moon", "Moon 1 first, 1 after", "6/60: a 6 moves the Moon first")


class Scorepad(Tour):
    """The mover's turn stays open, for a landing, until the next player's begins."""

    roll: int | None = None
    landed_on: str | None = None

    @property
    def begun(self) -> bool:
        return any(self.order.taken)


Action: TypeAlias = Callable[[Scorepad], Flow[None]]


def start(setup: Setup[BlastOffPack]) -> Scorepad:
    return Scorepad(setup, *blank_records(setup))


def take_press(pad: Scorepad) -> Flow[None]:
    # The mover and the next player both have a say, so the question is the table's.
    action = yield from choose(None, "turn", _headline(pad), _options(pad), wait=True)
    yield from action(pad)


def view(pad: Scorepad, seat: int | None) -> list[Widget]:
    die = [] if pad.roll is None else [Dice([str(pad.roll)], glance=True)]
    ticks = checklist(pad, pad.order.mover if seat is None else seat, glance=True)
    return [*die, ticks, *standings(pad)]


def _headline(pad: Scorepad) -> str:
    if not pad.begun:
        return f"{pad.setup.names[pad.order.up_next]} to blast off"
    if pad.landed_on:
        text = f"{pad.mover_name} is on {spoken(pad.landed_on)}"
        points = counted(pad.score(pad.order.mover), "pt")
        return f"{text}: {points}" if pad.setup.is_on(PLANET_POINTS) else text
    return f"{pad.mover_name} " + (f"rolled {pad.roll}" if pad.roll else "did not roll")


def _options(pad: Scorepad) -> list[Option[Action]]:
    """Keys 1, 2 and 3 never change their meaning, whatever else is offered."""
    up_next = pad.setup.names[pad.order.up_next]
    options: list[Option[Action]] = [Option("roll", f"{up_next} rolls", _roll, key="1", rolls=True)]
    if not pad.begun:
        return options
    may_land = pad.roll is not None and pad.landed_on is None
    if may_land and (goal := pad.goal(pad.order.mover)):
        why = f"{pad.mover_name} has landed on {goal}"
        options.append(Option("landed", "Landed", partial(_land, goal), key="2", why=why))
    why = f"{up_next} waits, turns or rides the Moon"
    options.append(Option("no-roll", "No roll", _hold_still, key="3", why=why))
    if may_land:
        options += _other_landings(pad)
    if pad.landed_on != MOON and not pad.setup.is_on(CRUSH_LANDING):
        options += _catches(pad)
    return options


def _other_landings(pad: Scorepad) -> list[Option[Action]]:
    why = f"{pad.mover_name} landed on the Moon: an extra turn"
    moon: Option[Action] = Option("on-moon", "On the Moon", partial(_land, MOON), (_MORE,), why=why)
    return [moon] + [
        Option(
            f"reland-{as_id(planet)}",
            f"{planet} +{pad.pays(planet)}",
            partial(_land, planet),
            (_MORE, "Re-landed"),
        )
        for planet in pad.revisits(pad.order.mover)
    ]


def _catches(pad: Scorepad) -> list[Option[Action]]:
    why = "The Moon stepped onto this craft: two extra turns"
    if pad.setup.players == 1:
        return [Option("caught-0", "Moon caught", partial(_catch, 0), (_MORE,), why=why)]
    return [
        Option(f"caught-{seat}", name, partial(_catch, seat), (_MORE, "Moon caught"), why=why)
        for seat, name in enumerate(pad.setup.names)
    ]


def _open_next_turn(pad: Scorepad) -> None:
    pad.order.advance()
    pad.roll = pad.landed_on = None


def _roll(pad: Scorepad) -> Flow[None]:
    _open_next_turn(pad)
    pad.roll = yield from roll_die(pad)
    text = f"{pad.mover_name} rolls {pad.roll}"
    yield Event("roll", text, "One die a turn", tone=Tone.QUIET, cue=Cue.ROLL)
    yield _SIX_REMINDER if hurries_moon(pad, pad.roll) else _MOON_REMINDER


def _hold_still(pad: Scorepad) -> Flow[None]:
    _open_next_turn(pad)
    why = "Waiting, turning or riding takes the turn"
    yield Event("no-roll", f"{pad.mover_name} does not roll", why, tone=Tone.QUIET)
    yield _MOON_REMINDER


def _land(body: str, pad: Scorepad) -> Flow[None]:
    pad.landed_on = body
    landing, *aftermath = log_landing(pad, body)
    yield replace(landing, tone=Tone.QUIET)
    yield from aftermath
    yield from finish_news(pad) or [_MOON_REMINDER]


def _catch(seat: int, pad: Scorepad) -> Flow[None]:
    yield log_catch(pad, seat)
