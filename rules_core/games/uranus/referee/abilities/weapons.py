"""Shooting at rival ships and satellites."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from rules_core.engine import Cue, Event, Flow, Option
from rules_core.games.uranus.board import Cell, distance
from rules_core.games.uranus.cards import FeatKind, slug
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.referee.asking import ask
from rules_core.games.uranus.referee.damage import damage
from rules_core.games.uranus.referee.flight import in_space
from rules_core.games.uranus.referee.holdings import (
    Use,
    burn,
    fuel_on_hand,
    reasons,
    total,
    working,
)
from rules_core.games.uranus.referee.luck import own_total
from rules_core.games.uranus.referee.table import Feat, Table


class Target(Struct, frozen=True):
    owner: int
    cell: Cell
    satellite: str = ""


def targets(table: Table, seat: int) -> Iterator[Target]:
    for rival in table.rivals(seat):
        if in_space(table, rival):
            yield Target(rival, table.players[rival].cell)
    for owner, satellite, cell in table.satellites():
        if owner != seat:
            yield Target(owner, cell, satellite.name)


def has_target(table: Table, use: Use) -> bool:
    return in_space(table, use.seat) and any(targets(table, use.seat))


def fire_weapon(table: Table, use: Use) -> Flow[None]:
    seat, origin = use.seat, table.players[use.seat].cell
    target = yield from _aim(table, use, origin, targets(table, seat))
    sights = working(table, seat, Rule.AIM)
    reach = total(sights) + (
        yield from own_total(table, seat, "shot", use.effect.dice, [target.owner])
    )
    needed = distance(origin, target.cell)
    why = reasons("A shot must reach its target; each fuel adds 1", sights)
    yield Event("shot", f"The shot reaches {reach} of {needed}", why, cue=Cue.ROLL)
    if reach >= needed or (yield from _pays_shortfall(table, seat, needed - reach)):
        yield from _hit(table, use, target)


def _pays_shortfall(table: Table, seat: int, fuel: int) -> Flow[bool]:
    if fuel > fuel_on_hand(table, seat, Rule.FUEL_PACK):
        return False
    options = [Option("miss", "Let it miss", 0), Option("pay", f"Pay {fuel} fuel", fuel)]
    paid = yield from ask(table, seat, "shortfall", f"{fuel} short", options)
    burn(table, seat, paid, Rule.FUEL_PACK)
    return paid > 0


def laser_targets(table: Table, use: Use) -> list[Target]:
    return [target for target in targets(table, use.seat) if use.reaches(target.cell)]


def fire_laser(table: Table, use: Use) -> Flow[None]:
    assert use.holding.cell is not None
    target = yield from _aim(table, use, use.holding.cell, laser_targets(table, use))
    yield from _hit(table, use, target)


def _aim(table: Table, use: Use, origin: Cell, choices: Iterable[Target]) -> Flow[Target]:
    options = []
    for target in sorted(choices, key=lambda target: distance(origin, target.cell)):
        id = f"{slug(target.satellite) or 'ship'}:{target.owner}"
        what = target.satellite or table.name(target.owner)
        label = f"{what}, {distance(origin, target.cell)}"
        why = f"{table.name(target.owner)}'s {target.satellite or 'ship'}, and its distance"
        options.append(Option(id, label, target, mark=target.cell, why=why))
    return (yield from ask(table, use.seat, "target", "shoot at?", options, why=use.why))


def _hit(table: Table, use: Use, target: Target) -> Flow[None]:
    if not target.satellite:
        if (yield from damage(table, target.owner, use.effect.amount, Threat.ATTACK, use.why)):
            table.note(use.seat, Feat(FeatKind.WOUND, victim=target.owner))
        return
    satellite = table.players[target.owner].holding(target.satellite)
    satellite.hearts = max(0, satellite.hearts - use.effect.amount)
    if not satellite.hearts:
        satellite.level, satellite.store, satellite.cell = 0, 0, None
    fate = "hit" if satellite.hearts else "shot down"
    yield use.told("satellite-hit", f"{satellite.name} {fate}")
