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


class Scorepad(Tour):
    """The mover's turn stays open, for a landing, until the next player's begins."""

    roll: int | None = None
    landed_on: str | None = None
    moon_has_stepped: bool = False
    """The table has said whom it caught."""

    @property
    def begun(self) -> bool:
        return any(self.order.taken)


Action: TypeAlias = Callable[[Scorepad], Flow[None]]


def start(setup: Setup[BlastOffPack]) -> Scorepad:
    return Scorepad(setup, *blank_records(setup))


def take_press(pad: Scorepad) -> Flow[None]:
    # The mover and the next player both have a say, so the question is the table's.
    owner = pad.order.mover if pad.begun else pad.order.up_next
    text, options = _headline(pad, owner), _options(pad)
    action = yield from choose(None, "turn", text, options, wait=True, owner=owner)
    yield from action(pad)


def view(pad: Scorepad, seat: int | None) -> list[Widget]:
    die = [] if pad.roll is None else [Dice([str(pad.roll)], glance=True)]
    ticks = checklist(pad, pad.order.mover if seat is None else seat, glance=True)
    return [*die, ticks, *standings(pad)]


def _headline(pad: Scorepad, seat: int) -> str:
    """The Moon's step is part of the question, so it stays for as long as the turn is open."""
    name = mention(seat)
    if not pad.begun:
        return f"{name} to blast off"
    if pad.landed_on is None:
        news = f"{name} rolled {pad.roll}" if pad.roll else f"{name} did not roll"
    else:
        news = f"{name} is on {spoken(pad.landed_on)}"
    if pad.roll and hurries_moon(pad, pad.roll):
        if pad.landed_on is None:
            return f"{news}. Move the Moon 1 space first, and 1 after"
    elif pad.moon_has_stepped:
        return news
    return f"{news}. Then move the Moon 1 space"


def _options(pad: Scorepad) -> list[Option[Action]]:
    """Keys 1, 2 and 3 never change their meaning. Each says whose it is: 2 is still the mover's."""
    mover, up_next = mention(pad.order.mover), mention(pad.order.up_next)
    roll: Option[Action] = Option("roll", f"{up_next} rolls", _roll, key="1", rolls=True)
    if not pad.begun:
        return [roll]
    goal = pad.goal(pad.order.mover)
    assert goal is not None, "a complete tour has ended the game"
    return [
        roll,
        Option(
            "landed",
            f"{mover} landed on {goal}",
            partial(_land, goal),
            key="2",
            why="Landing needs no exact roll",
            short=f"{mover} landed",
            unavailable=_why_no_landing(pad),
        ),
        Option(
            "no-roll",
            f"{up_next} takes a turn without rolling",
            _hold_still,
            key="3",
            why=_NO_ROLL_RULE,
            short=f"{up_next} waits",
        ),
        *_other_landings(pad),
        *([] if pad.setup.is_on(CRUSH_LANDING) else _catches(pad)),
    ]


def _why_no_landing(pad: Scorepad) -> str:
    if pad.roll is None:
        return "No landing without a roll"
    return "One landing a turn" if pad.landed_on else ""


def _other_landings(pad: Scorepad) -> list[Option[Action]]:
    mover, reason = mention(pad.order.mover), _why_no_landing(pad)
    moon: Option[Action] = Option(
        "on-moon",
        f"{mover} landed on the Moon",
        partial(_land, MOON),
        (_MORE,),
        short="On the Moon",
        detail=f"{mover} gets an extra turn",
        unavailable=reason,
    )
    return [moon] + [
        Option(
            f"reland-{as_id(planet)}",
            f"{mover} landed on {planet} again",
            partial(_land, planet),
            (_MORE, "Landed again"),
            short=planet,
            detail=f"Scores {counted(pad.pays(planet), 'point')}",
            unavailable=reason,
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
            why="The Moon stepped onto this craft",
            short="Moon caught" if is_solo else mention(seat),
            detail=f"{mention(seat)} gets two extra turns",
            unavailable="The Moon has a rider" if pad.landed_on == MOON else "",
        )
        for seat in pad.setup.seats
    ]


def _open_next_turn(pad: Scorepad) -> None:
    pad.order.advance()
    pad.roll = pad.landed_on = None
    pad.moon_has_stepped = False


def _roll(pad: Scorepad) -> Flow[None]:
    _open_next_turn(pad)
    pad.roll = yield from roll_die(pad)
    seat = pad.order.mover
    text = f"{mention(seat)} rolls {pad.roll}"
    yield Event("roll", text, "One die a turn", tone=Tone.QUIET, cue=Cue.ROLL, owner=seat)


def _hold_still(pad: Scorepad) -> Flow[None]:
    _open_next_turn(pad)
    seat = pad.order.mover
    text = f"{mention(seat)} does not roll"
    yield Event("no-roll", text, _NO_ROLL_RULE, tone=Tone.QUIET, owner=seat)


def _land(body: str, pad: Scorepad) -> Flow[None]:
    pad.landed_on = body
    landing, *aftermath = log_landing(pad, body)
    # The question names the place, so only a score is news.
    yield landing if pad.setup.is_on(PLANET_POINTS) else replace(landing, tone=Tone.QUIET)
    yield from aftermath
    yield from finish_news(pad)


def _catch(seat: int, pad: Scorepad) -> Flow[None]:
    pad.moon_has_stepped = True
    yield log_catch(pad, seat)
