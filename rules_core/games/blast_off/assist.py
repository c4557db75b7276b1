"""Assist mode: the table keeps the board; the box rolls, keeps turn order and ticks checklists."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from rules_core.engine import (
    Cue,
    Dice,
    Event,
    Flow,
    Option,
    Setup,
    Tone,
    Widget,
    as_id,
    choose,
    counted,
    mention,
)
from rules_core.games.blast_off.pack import BlastOffPack
from rules_core.games.blast_off.sky import MOON, spoken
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
_NO_ROLL_RULE = "Waiting, turning or riding the Moon takes the turn"
_MOON_REMINDER = Event("moon", "Then move the Moon 1 space", "It steps after every turn")
_SIX_REMINDER = Event(
    "moon",
    "Move the Moon 1 space before the craft, and 1 after",
    "6/60: a 6 moves the Moon first",
    short="Moon 1 first, 1 after",
)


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
    owner = pad.order.mover if pad.begun else pad.order.up_next
    text, short = _headline(pad, owner)
    options = _options(pad)
    action = yield from choose(None, "turn", text, options, wait=True, short=short, owner=owner)
    yield from action(pad)


def view(pad: Scorepad, seat: int | None) -> list[Widget]:
    die = [] if pad.roll is None else [Dice([str(pad.roll)], glance=True)]
    ticks = checklist(pad, pad.order.mover if seat is None else seat, glance=True)
    return [*die, ticks, *standings(pad)]


def _headline(pad: Scorepad, seat: int) -> tuple[str, str]:
    """The question, and its short form if it needs one."""
    name = mention(seat)
    if not pad.begun:
        return f"{name} to blast off", ""
    if pad.landed_on is None:
        return f"{name} rolled {pad.roll}" if pad.roll else f"{name} did not roll", ""
    body, points = spoken(pad.landed_on), pad.score(seat)
    if not pad.setup.is_on(PLANET_POINTS):
        return f"{name} is on {body}", ""
    text = f"{name} is on {body}, with {counted(points, 'point')}"
    return text, f"{name} is on {body}: {counted(points, 'pt')}"


def _options(pad: Scorepad) -> list[Option[Action]]:
    """Keys 1, 2 and 3 never change their meaning. Each says whose it is: 2 is still the mover's."""
    mover, up_next = mention(pad.order.mover), mention(pad.order.up_next)
    options: list[Option[Action]] = [Option("roll", f"{up_next} rolls", _roll, key="1", rolls=True)]
    if not pad.begun:
        return options
    may_land = pad.roll is not None and pad.landed_on is None
    if may_land and (goal := pad.goal(pad.order.mover)):
        label, short = f"{mover} landed on {goal}", f"{mover} landed"
        why = "Landing needs no exact roll"
        options.append(Option("landed", label, partial(_land, goal), key="2", why=why, short=short))
    label, short = f"{up_next} takes a turn without rolling", f"{up_next} waits"
    options.append(Option("no-roll", label, _hold_still, key="3", why=_NO_ROLL_RULE, short=short))
    if may_land:
        options += _other_landings(pad)
    if pad.landed_on != MOON and not pad.setup.is_on(CRUSH_LANDING):
        options += _catches(pad)
    return options


def _other_landings(pad: Scorepad) -> list[Option[Action]]:
    mover = mention(pad.order.mover)
    moon: Option[Action] = Option(
        "on-moon",
        f"{mover} landed on the Moon",
        partial(_land, MOON),
        (_MORE,),
        why="It earns an extra turn",
        short="On the Moon",
    )
    return [moon] + [
        Option(
            f"reland-{as_id(planet)}",
            f"{mover} landed on {planet} again, for {counted(pad.pays(planet), 'point')}",
            partial(_land, planet),
            (_MORE, "Landed again"),
            short=f"{planet} +{pad.pays(planet)}",
        )
        for planet in pad.revisits(pad.order.mover)
    ]


def _catches(pad: Scorepad) -> list[Option[Action]]:
    is_solo = pad.setup.players == 1
    return [
        Option(
            f"caught-{seat}",
            f"The Moon caught {mention(seat)}",
            partial(_catch, seat),
            (_MORE,) if is_solo else (_MORE, "Moon caught"),
            why="The Moon stepped onto this craft: two extra turns",
            short="Moon caught" if is_solo else mention(seat),
        )
        for seat in pad.setup.seats
    ]


def _open_next_turn(pad: Scorepad) -> None:
    pad.order.advance()
    pad.roll = pad.landed_on = None


def _roll(pad: Scorepad) -> Flow[None]:
    _open_next_turn(pad)
    pad.roll = yield from roll_die(pad)
    seat = pad.order.mover
    text = f"{mention(seat)} rolls {pad.roll}"
    yield Event("roll", text, "One die a turn", tone=Tone.QUIET, cue=Cue.ROLL, owner=seat)
    yield _SIX_REMINDER if hurries_moon(pad, pad.roll) else _MOON_REMINDER


def _hold_still(pad: Scorepad) -> Flow[None]:
    _open_next_turn(pad)
    seat = pad.order.mover
    text = f"{mention(seat)} does not roll"
    yield Event("no-roll", text, _NO_ROLL_RULE, tone=Tone.QUIET, owner=seat)
    yield _MOON_REMINDER


def _land(body: str, pad: Scorepad) -> Flow[None]:
    pad.landed_on = body
    landing, *aftermath = log_landing(pad, body)
    yield replace(landing, tone=Tone.QUIET)
    yield from aftermath
    yield from finish_news(pad) or [_MOON_REMINDER]


def _catch(seat: int, pad: Scorepad) -> Flow[None]:
    yield log_catch(pad, seat)
