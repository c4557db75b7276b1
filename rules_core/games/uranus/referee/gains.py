"""Receiving resources, antitoxin and points, and the knowledge that milestones bring."""

from collections.abc import Iterator

from rules_core.engine import Cue, Event, Flow, Tone
from rules_core.games.uranus.board import LAYERS, Side
from rules_core.games.uranus.cards import Deck, FeatKind
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, layers_cleared
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Goods, Resource, spelled
from rules_core.games.uranus.referee.holdings import Use, antitoxin, fitted, reasons
from rules_core.games.uranus.referee.table import Feat, Table
from rules_core.games.uranus.table_options import goal

AUGMENT_SLOTS = 6
KINDS_FOR_A_BONUS = 3

_LAYERS_CLEAR = [f"layer {layer} clear" for layer in LAYERS]


def receive(table: Table, seat: int, goods: Goods) -> None:
    for resource, amount in goods.items():
        if amount:
            table.players[seat].civ.stock[resource] += amount
            table.note(seat, Feat(FeatKind.GAIN, resource))


def gain(table: Table, seat: int, goods: Goods, why: str, tone: Tone = Tone.QUIET) -> Event:
    receive(table, seat, goods)
    return Event("gain", f"{table.name(seat)} gains {spelled(goods)}", why, tone=tone)


def gain_goods(table: Table, use: Use) -> Flow[None]:
    yield gain(table, use.seat, use.effect.goods, use.why)


def gain_antitoxin(table: Table, use: Use) -> Flow[None]:
    civ = table.players[use.seat].civ
    if civ.antitoxin < FULL_ANTITOXIN:
        civ.antitoxin = min(FULL_ANTITOXIN, civ.antitoxin + use.effect.amount)
        table.note(use.seat, Feat(FeatKind.GAIN, "antitoxin"))
    text = f"{table.name(use.seat)}: antitoxin {antitoxin(table, use.seat)}"
    yield use.told("antitoxin", text, Tone.QUIET)
    yield from reward_milestones(table, use.seat)


def score(table: Table, seat: int, points: int, why: str) -> Flow[None]:
    player, name = table.players[seat], table.name(seat)
    player.civ.points += points
    player.best_points = max(player.best_points, player.civ.points)
    yield Event("points", f"{name} scores {points}, has {player.civ.points}", why)
    if player.civ.points >= goal(table.setup):
        why = f"The first to {goal(table.setup)} terra points wins"
        yield Event("win", f"{name} terraforms Uranus", why, cue=Cue.WIN)


def make_contact(table: Table, seat: int, base: Side, why: str) -> Flow[None]:
    player = table.players[seat]
    if base is not player.side and base not in player.contacts:
        player.contacts.append(base)
        receive(table, seat, {Resource.KNOWLEDGE: table.pack.knowledge.contact})
        yield Event("contact", f"{table.name(seat)} contacts {base.label} base", why)


def reward_milestones(table: Table, seat: int) -> Flow[None]:
    for milestone, knowledge, why in _new_milestones(table, seat):
        table.players[seat].milestones.append(milestone)
        receive(table, seat, {Resource.KNOWLEDGE: knowledge})
        text = f"{table.name(seat)}: {milestone}"
        yield Event("milestone", text, f"It gives {knowledge} knowledge. {why}")


def _new_milestones(table: Table, seat: int) -> Iterator[tuple[str, int, str]]:
    """Each pays its knowledge once a game."""
    player, knowledge = table.players[seat], table.pack.knowledge
    paid = player.milestones
    for milestone in _LAYERS_CLEAR[: layers_cleared(antitoxin(table, seat))]:
        if milestone not in paid:
            absorbers = fitted(table, seat, Rule.ABSORB)
            yield milestone, knowledge.layer, reasons("Three levels clear a layer", absorbers)
    if "full ship" not in paid and len(table.held_in(seat, Deck.AUGMENTS)) >= AUGMENT_SLOTS:
        yield "full ship", knowledge.full_ship, "All six augment slots are filled"
    if "3 satellites" not in paid and len(player.launched) >= KINDS_FOR_A_BONUS:
        yield "3 satellites", knowledge.satellites, "Three kinds of satellite were launched"
    if "3 contracts" not in paid and len(player.completed) >= KINDS_FOR_A_BONUS:
        yield "3 contracts", knowledge.contracts, "Three kinds of contract were completed"
