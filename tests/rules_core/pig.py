"""Pig with a secret lucky charm: a small game that uses every part of the engine."""

from dataclasses import replace
from pathlib import Path

from msgspec import Struct

from rules_core.engine import (
    Event,
    Game,
    Mode,
    Option,
    Pack,
    Result,
    Rules,
    Setup,
    TableOption,
    Text,
    attribute_field,
    choose,
    roll_d6,
    shuffle,
)


class PigPack(Pack, frozen=True):
    goal: int


class Pig(Struct):
    setup: Setup[PigPack]
    banked: list[int]
    charms: list[int]
    seat: int = 0
    pot: int = 0


def start(setup):
    return Pig(setup, [0] * setup.players, [10, 20, 30, 40])


def set_up(pig):
    yield from shuffle("charms", pig.charms)
    for seat in pig.setup.seats:
        yield Event("charm", f"Your charm is {pig.charms[seat]}", seats=(seat,))


def moves(pig):
    bank = [Option("bank", f"Bank {pig.pot}", False)] if pig.pot else []
    return [Option("roll", "Roll", True, rolls=True), *bank]


def turn(pig):
    name = pig.setup.names[pig.seat]
    while (yield from choose(pig.seat, "move", f"{name} to roll", lambda: moves(pig))):
        pips = yield from roll_d6(f"pig:{pig.seat}", pig.seat, f"{name} rolls")
        yield Event("roll", f"{name} rolls {pips}", facts=(pips,))
        pig.pot = 0 if pips == 1 else pig.pot + pips
        if not pig.pot:
            break
    pig.banked[pig.seat] += pig.pot
    pig.pot, pig.seat = 0, (pig.seat + 1) % pig.setup.players


def result(pig):
    if max(pig.banked) < pig.setup.pack.goal:
        return None
    ranking = sorted(pig.setup.seats, key=lambda seat: -pig.banked[seat])
    return Result(list(pig.banked), ranking[:1], ranking)


def mask(pig, seat):
    pig.charms = [charm if owner == seat else 0 for owner, charm in enumerate(pig.charms)]


def scramble(pig, seat, draws):
    pig.charms = [c if owner == seat else c + 1 for owner, c in enumerate(pig.charms)]


def view(pig, seat):
    return [Text([f"Pot {pig.pot}", f"Banked {pig.banked}", f"Charms {pig.charms}"], glance=True)]


def fields(pig):
    return [
        attribute_field("pot", "Pot", pig, "pot", range(200), mid_turn=True),
        attribute_field("turn", "Turn", pig, "seat", pig.setup.seats, labels=pig.setup.names),
    ]


def bot(seat):
    return "bank" if seat.state.pot >= 8 + seat.draws.below("nerve", 6) else "roll"


RULES = Rules(
    state=Pig,
    start=start,
    set_up=set_up,
    turn=turn,
    result=result,
    view=view,
    mask=mask,
    fields=fields,
    bot=bot,
)
PIG = Game(
    id="pig",
    title="Pig",
    about="Roll, or bank the pot.",
    players=(1, 4),
    modes={Mode.REFEREE: RULES},
    pack=PigPack,
    house_pack=Path(__file__).with_suffix(".toml"),
    options=[TableOption("long-game", "Long game")],
)


def pig_with(mode=Mode.REFEREE, **changes):
    return replace(PIG, modes={mode: replace(RULES, **changes)})
