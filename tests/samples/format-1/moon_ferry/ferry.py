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
    seat, names = dock.mover, dock.setup.names
    name, neighbour = names[seat], (seat + 1) % dock.setup.players
    yield from choose(seat, "roll", f"{name} to roll", [Option("roll", "Roll", None, rolls=True)])
    dock.crate = yield from roll_d6(f"crate:{seat}", seat, f"{name}'s die shows?")
    yield Event("roll", f"{name} rolls {dock.crate}", "One die a turn", tone=Tone.QUIET)
    berths = [Option("load", "Load it", seat), Option("send", f"To {names[neighbour]}", neighbour)]
    taker = yield from choose(seat, "crate", f"{name} rolled {dock.crate}", berths)
    yield stow(dock, taker)
    dock.mover, dock.crate = neighbour, 0


def stow(dock: Dock, seat: int) -> Event:
    ferry, name, hold = dock.ferries[seat], dock.setup.names[seat], dock.setup.pack.hold
    ferry.load += dock.crate
    if ferry.load < hold:
        return Event("load", f"{name} has {ferry.load} of {hold}", "A crate that fits stays aboard")
    spilt, ferry.load = ferry.load > hold, 0
    if spilt:
        return Event("spill", f"{name} spills!", f"Over {hold} tonnes", cue=Cue.ACCIDENT)
    ferry.trips += 1
    return Event("trip", f"{name} flies!", f"Exactly {hold} tonnes", tone=Tone.LOUD, cue=Cue.WIN)


def result(dock: Dock) -> Result | None:
    trips = [ferry.trips for ferry in dock.ferries]
    if max(trips) < dock.setup.pack.trips:
        return None
    ranking = sorted(dock.setup.seats, key=lambda seat: -trips[seat])
    return Result(trips, winners=ranking[:1], ranking=ranking, unit="trips")


def view(dock: Dock, seat: int | None) -> list[Widget]:
    rows = [
        Row(name, [f"{ferry.load}/{dock.setup.pack.hold}", str(ferry.trips)], n == dock.mover)
        for n, (name, ferry) in enumerate(zip(dock.setup.names, dock.ferries, strict=True))
    ]
    die = [Dice([str(dock.crate)], glance=True)] if dock.crate else []
    return [Roster(["load", "trips"], rows, title="Ferries", glance=True), *die]


def fields(dock: Dock) -> list[Field]:
    setup, pack = dock.setup, dock.setup.pack
    found = turn_fields(setup, dock.mover, partial(setattr, dock, "mover"))
    for seat, ferry in enumerate(dock.ferries):
        name = setup.names[seat]
        found += [
            attribute_field(f"load-{seat}", f"{name}'s load", ferry, "load", range(pack.hold)),
            attribute_field(f"trips-{seat}", f"{name}'s trips", ferry, "trips", range(pack.trips)),
        ]
    return found


def bot(me: BotSeat[Dock]) -> str:
    dock = me.state

    def gain(option: Option[int]) -> int:
        room = dock.setup.pack.hold - dock.ferries[option.value].load - dock.crate
        for_taker = 2 if room == 0 else -1 if room < 0 else 0
        return for_taker if option.value == me.seat else -for_taker

    return "roll" if me.ask == "roll" else max(me.options, key=gain).id
