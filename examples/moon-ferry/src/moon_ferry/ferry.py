"""The components, the state, the rules, the view and the bot."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from rules_core.engine import (
    BotSeat,
    Cue,
    Dice,
    Event,
    Field,
    Flow,
    Option,
    Pack,
    Result,
    Roster,
    Row,
    Setup,
    Tone,
    Widget,
    attribute_field,
    choose,
    counted,
    mention,
    roll_d6,
    turn_fields,
)


class FerryPack(Pack, frozen=True):
    hold: Annotated[int, Meta(ge=6, le=30)]
    trips: Annotated[int, Meta(ge=1, le=9)]


class Ferry(Struct):
    load: int = 0
    trips: int = 0


class Dock(Struct):
    setup: Setup[FerryPack]
    ferries: list[Ferry]
    mover: int = 0
    crate: int = 0
    """The tonnes just rolled; 0 before the roll."""


def start(setup: Setup[FerryPack]) -> Dock:
    return Dock(setup, [Ferry() for _ in setup.seats])


def take_turn(dock: Dock) -> Flow[None]:
    seat, neighbour = dock.mover, (dock.mover + 1) % dock.setup.players
    name = mention(seat)
    yield from choose(seat, "roll", f"{name} to roll", [Option("roll", "Roll", None, rolls=True)])
    dock.crate = yield from roll_d6(f"crate:{seat}", seat, f"{name}'s die shows?")
    yield Event("roll", f"{name} rolls {dock.crate}", "One die a turn", tone=Tone.QUIET, owner=seat)
    berths = [
        Option("load", "Load it", seat),
        Option(
            "send", f"Send it to {mention(neighbour)}", neighbour, short=f"To {mention(neighbour)}"
        ),
    ]
    taker = yield from choose(seat, "crate", f"{name} rolled {dock.crate}", berths)
    yield stow(dock, taker)
    dock.mover, dock.crate = neighbour, 0


def stow(dock: Dock, seat: int) -> Event:
    ferry, name, hold = dock.ferries[seat], mention(seat), dock.setup.pack.hold
    ferry.load += dock.crate
    if ferry.load < hold:
        return Event(
            "load",
            f"{name}'s ferry now holds {counted(ferry.load, 'tonne')} of {hold}",
            "A crate that fits stays aboard",
            owner=seat,
            short=f"{name} has {ferry.load} of {hold}",
            to_owner=f"You have {ferry.load} of {hold}",
        )
    spilt, ferry.load = ferry.load > hold, 0
    if spilt:
        return Event(
            "spill", f"{name} spills!", f"Over {hold} tonnes", cue=Cue.ACCIDENT, owner=seat
        )
    ferry.trips += 1
    why = f"Exactly {hold} tonnes"
    return Event("trip", f"{name} flies!", why, tone=Tone.LOUD, cue=Cue.WIN, owner=seat)


def result(dock: Dock) -> Result | None:
    trips = [ferry.trips for ferry in dock.ferries]
    if max(trips) < dock.setup.pack.trips:
        return None
    ranking = sorted(dock.setup.seats, key=lambda seat: -trips[seat])
    return Result(trips, winners=ranking[:1], ranking=ranking, unit="trips")


def view(dock: Dock, seat: int | None) -> list[Widget]:
    hold = dock.setup.pack.hold
    rows = [
        Row(mention(n), [f"{ferry.load} of {hold}", str(ferry.trips)], n == dock.mover)
        for n, ferry in enumerate(dock.ferries)
    ]
    die = [Dice([str(dock.crate)], glance=True)] if dock.crate else []
    short = Roster(["Load", "Trips"], rows, title="Ferries")
    return [
        Roster(["Tonnes aboard", "Trips"], rows, title="Ferries", glance=True, short=short),
        *die,
    ]


def fields(dock: Dock) -> list[Field]:
    found = turn_fields(dock.setup, dock.mover, partial(setattr, dock, "mover"))
    limits = {"load": dock.setup.pack.hold, "trips": dock.setup.pack.trips}
    for seat, ferry in enumerate(dock.ferries):
        for part, limit in limits.items():
            id, label = f"{part}-{seat}", f"{mention(seat)}'s {part}"
            found.append(attribute_field(id, label, ferry, part, range(limit), owner_seat=seat))
    return found


def bot(me: BotSeat[Dock]) -> str:
    dock = me.state

    def gain(option: Option[int]) -> int:
        room = dock.setup.pack.hold - dock.ferries[option.value].load - dock.crate
        for_taker = 2 if room == 0 else -1 if room < 0 else 0
        return for_taker if option.value == me.seat else -for_taker

    return "roll" if me.ask == "roll" else max(me.options, key=gain).id
