"""The Uranus step: terraforming actions, which score the points that win."""

from collections.abc import Iterator

from rules_core.engine import Cue, Event, Flow, Option, counted
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.civilization import TYPE_STEPS
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import affords, pay, spelled
from rules_core.games.uranus.pack import Terraforming
from rules_core.games.uranus.referee.asking import Action, action
from rules_core.games.uranus.referee.gains import score
from rules_core.games.uranus.referee.hands import discard_by_choice
from rules_core.games.uranus.referee.holdings import (
    Use,
    fitted,
    reasons,
    rival_effects,
    total,
    working,
)
from rules_core.games.uranus.referee.luck import own_total
from rules_core.games.uranus.referee.table import Table

_DICE = 2


def may_terraform(table: Table) -> bool:
    civ = table.player.civ
    return bool(civ.slot) and civ.type == len(TYPE_STEPS)


def actions_left(table: Table) -> int:
    allowed = table.pack.planet.actions + total(working(table, table.seat, Rule.TERRA_ACTIONS))
    return max(0, allowed - len(table.turn.terraformed))


def terms(work: Terraforming) -> str:
    """Like "4 fuel: 2 points"."""
    costs = [spelled(work.cost)] * bool(work.cost) + [counted(work.cards, "card")] * bool(
        work.cards
    )
    odds = f" on {work.roll}+" if work.roll else ""
    return f"{', '.join(costs) or 'free'}: {counted(work.points, 'point')}{odds}"


def terraforming_options(table: Table) -> Iterator[Option[Action]]:
    player = table.player
    for name, work in table.pack.terraforming.items() if may_terraform(table) else ():
        within_reach = player.civ.slot in work.slots and name not in table.turn.terraformed
        payable = affords(player.civ.stock, work.cost) and len(player.hand) >= work.cards
        if within_reach and payable and actions_left(table):
            yield Option(f"terraform:{slug(name)}", name, action(terraform, name), why=terms(work))


def terraform(table: Table, name: str) -> Flow[None]:
    seat, work = table.seat, table.pack.terraforming[name]
    table.turn.terraformed.append(name)
    pay(table.player.civ.stock, work.cost)
    yield from discard_by_choice(table, seat, work.cards)
    if work.roll and not (yield from _roll_succeeds(table, name, work)):
        return
    bonuses, taxes = _terra_techs(table, Rule.TERRA_POINTS, name), _taxes(table)
    points = max(1, work.points + total(bonuses) - total(taxes))
    table.turn.scored = True
    is_extra = len(table.turn.terraformed) > table.pack.planet.actions
    extras = working(table, seat, Rule.TERRA_ACTIONS) if is_extra else []
    yield from score(
        table, seat, points, reasons(f"{name}, {terms(work)}", bonuses + taxes + extras)
    )


def _roll_succeeds(table: Table, name: str, work: Terraforming) -> Flow[bool]:
    bonuses = _terra_techs(table, Rule.TERRA_ROLL, name)
    rolled = total(bonuses) + (yield from own_total(table, table.seat, "terraform", _DICE))
    text = f"{table.name(table.seat)} rolls {rolled}, needs {work.roll}"
    yield Event("roll", text, reasons(f"{name}, {terms(work)}", bonuses), cue=Cue.ROLL)
    return rolled >= work.roll


def _terra_techs(table: Table, rule: Rule, name: str) -> list[Use]:
    return [use for use in working(table, table.seat, rule) if use.effect.action == name]


def _taxes(table: Table) -> list[Use]:
    """Only a turn's first score is taxed, and only once."""
    if table.turn.scored or fitted(table, table.seat, Rule.REFLECT_TECH):
        return []
    return rival_effects(table, table.seat, Rule.TAX)[:1]
