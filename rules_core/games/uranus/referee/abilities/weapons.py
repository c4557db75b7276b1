"""Shooting at rival ships and satellites."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from rules_core.engine import Cue, Event, Flow, Option, counted, mention
from rules_core.games.uranus.board import Cell, distance
from rules_core.games.uranus.cards import FeatKind, slug
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.referee.asking import ask
from rules_core.games.uranus.referee.damage import damage
from rules_core.games.uranus.referee.flight import in_space
from rules_core.games.uranus.referee.holdings import (
    Use,
    active_effects,
    burn,
    fuel_on_hand,
    reasons,
    total,
)
from rules_core.games.uranus.referee.luck import own_total
from rules_core.games.uranus.referee.state import Feat, GameState


class Target(Struct, frozen=True):
    owner: int
    cell: Cell
    satellite: str = ""


def targets(state: GameState, seat: int) -> Iterator[Target]:
    for rival in state.rivals(seat):
        if in_space(state, rival):
            yield Target(rival, state.players[rival].cell)
    for owner, satellite, cell in state.satellites():
        if owner != seat:
            yield Target(owner, cell, satellite.name)


def has_target(state: GameState, use: Use) -> bool:
    return in_space(state, use.seat) and any(targets(state, use.seat))


def fire_weapon(state: GameState, use: Use) -> Flow[None]:
    seat, origin = use.seat, state.players[use.seat].cell
    target = yield from _aim(state, use, origin, targets(state, seat))
    sights = active_effects(state, seat, Rule.AIM)
    reach = total(sights) + (
        yield from own_total(state, seat, "shot", use.effect.dice, [target.owner])
    )
    needed = distance(origin, target.cell)
    why = reasons("A shot must reach its target; each fuel adds 1", sights)
    text = f"{mention(seat)}'s shot reaches {counted(reach, 'cell')}, and needs {needed}"
    short = f"The shot reaches {reach} of {needed}"
    yield Event("shot", text, why, cue=Cue.ROLL, owner=seat, short=short)
    if reach >= needed or (yield from _pays_shortfall(state, seat, needed - reach)):
        yield from _hit(state, use, target)


def _pays_shortfall(state: GameState, seat: int, fuel: int) -> Flow[bool]:
    if fuel > fuel_on_hand(state, seat, Rule.FUEL_PACK):
        return False
    options = [Option("miss", "Let it miss", 0), Option("pay", f"Pay {fuel} fuel", fuel)]
    text = f"the shot falls {counted(fuel, 'cell')} short"
    paid = yield from ask(state, seat, "shortfall", text, options, short=f"{fuel} short")
    burn(state, seat, paid, Rule.FUEL_PACK)
    return paid > 0


def laser_targets(state: GameState, use: Use) -> list[Target]:
    return [target for target in targets(state, use.seat) if use.reaches(target.cell)]


def fire_laser(state: GameState, use: Use) -> Flow[None]:
    assert use.holding.cell is not None
    target = yield from _aim(state, use, use.holding.cell, laser_targets(state, use))
    yield from _hit(state, use, target)


def _aim(state: GameState, use: Use, origin: Cell, choices: Iterable[Target]) -> Flow[Target]:
    options = []
    for target in sorted(choices, key=lambda target: distance(origin, target.cell)):
        id = f"{slug(target.satellite) or 'ship'}:{target.owner}"
        owner, cells = mention(target.owner), distance(origin, target.cell)
        label = f"{owner}'s {target.satellite or 'ship'}, {counted(cells, 'cell')} away"
        short = f"{target.satellite or owner}, {cells}"
        options.append(Option(id, label, target, mark=target.cell, why=label, short=short))
    return (yield from ask(state, use.seat, "target", "shoot at what?", options, why=use.why))


def _hit(state: GameState, use: Use, target: Target) -> Flow[None]:
    if not target.satellite:
        if (yield from damage(state, target.owner, use.effect.amount, Threat.ATTACK, use.why)):
            state.note(use.seat, Feat(FeatKind.WOUND, victim=target.owner))
        return
    satellite = state.players[target.owner].holding(target.satellite)
    satellite.hearts = max(0, satellite.hearts - use.effect.amount)
    if not satellite.hearts:
        satellite.level, satellite.store, satellite.cell = 0, 0, None
    fate = "hit" if satellite.hearts else "shot down"
    text = f"{mention(target.owner)}'s {satellite.name} is {fate}"
    yield use.told("satellite-hit", text, about=target.owner, short=f"{satellite.name} {fate}")
