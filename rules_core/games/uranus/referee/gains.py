"""Receiving resources, antitoxin and points, and the knowledge that milestones bring."""

from collections.abc import Iterator

from rules_core.engine import Cue, Event, Flow, Tone
from rules_core.games.uranus.board import LAYERS, Side
from rules_core.games.uranus.cards import Deck, FeatKind
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, layers_cleared
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Goods, Resource, spelled
from rules_core.games.uranus.referee.holdings import Use, antitoxin, owned_effects, reasons
from rules_core.games.uranus.referee.state import Feat, GameState
from rules_core.games.uranus.table_options import goal

AUGMENT_SLOTS = 6
KINDS_FOR_A_BONUS = 3

_LAYERS_CLEAR = [f"layer {layer} clear" for layer in LAYERS]


def receive(state: GameState, seat: int, goods: Goods) -> None:
    for resource, amount in goods.items():
        if amount:
            state.players[seat].civ.stock[resource] += amount
            state.note(seat, Feat(FeatKind.GAIN, resource))


def gain(state: GameState, seat: int, goods: Goods, why: str, tone: Tone = Tone.QUIET) -> Event:
    receive(state, seat, goods)
    return Event("gain", f"{state.name(seat)} gains {spelled(goods)}", why, tone=tone)


def gain_goods(state: GameState, use: Use) -> Flow[None]:
    yield gain(state, use.seat, use.effect.goods, use.why)


def gain_antitoxin(state: GameState, use: Use) -> Flow[None]:
    civ = state.players[use.seat].civ
    if civ.antitoxin < FULL_ANTITOXIN:
        civ.antitoxin = min(FULL_ANTITOXIN, civ.antitoxin + use.effect.amount)
        state.note(use.seat, Feat(FeatKind.GAIN, "antitoxin"))
    text = f"{state.name(use.seat)}: antitoxin {antitoxin(state, use.seat)}"
    yield use.told("antitoxin", text, Tone.QUIET)
    yield from reward_milestones(state, use.seat)


def score(state: GameState, seat: int, points: int, why: str) -> Flow[None]:
    player, name = state.players[seat], state.name(seat)
    player.civ.points += points
    player.best_points = max(player.best_points, player.civ.points)
    yield Event("points", f"{name} scores {points}, has {player.civ.points}", why)
    if player.civ.points >= goal(state.setup):
        why = f"The first to {goal(state.setup)} terra points wins"
        yield Event("win", f"{name} terraforms Uranus", why, cue=Cue.WIN)


def make_contact(state: GameState, seat: int, base: Side, why: str) -> Flow[None]:
    player = state.players[seat]
    if base is not player.side and base not in player.contacts:
        player.contacts.append(base)
        receive(state, seat, {Resource.KNOWLEDGE: state.pack.knowledge.contact})
        yield Event("contact", f"{state.name(seat)} contacts {base.label} base", why)


def reward_milestones(state: GameState, seat: int) -> Flow[None]:
    for milestone, knowledge, why in _new_milestones(state, seat):
        state.players[seat].milestones.append(milestone)
        receive(state, seat, {Resource.KNOWLEDGE: knowledge})
        text = f"{state.name(seat)}: {milestone}"
        yield Event("milestone", text, f"It gives {knowledge} knowledge. {why}")


def _new_milestones(state: GameState, seat: int) -> Iterator[tuple[str, int, str]]:
    """Each pays its knowledge once a game."""
    player, knowledge = state.players[seat], state.pack.knowledge
    paid = player.milestones
    for milestone in _LAYERS_CLEAR[: layers_cleared(antitoxin(state, seat))]:
        if milestone not in paid:
            absorbers = owned_effects(state, seat, Rule.ABSORB)
            yield milestone, knowledge.layer, reasons("Three levels clear a layer", absorbers)
    if "full ship" not in paid and len(state.held_in(seat, Deck.AUGMENTS)) >= AUGMENT_SLOTS:
        yield "full ship", knowledge.full_ship, "All six augment slots are filled"
    if "3 satellites" not in paid and len(player.launched) >= KINDS_FOR_A_BONUS:
        yield "3 satellites", knowledge.satellites, "Three kinds of satellite were launched"
    if "3 contracts" not in paid and len(player.completed) >= KINDS_FOR_A_BONUS:
        yield "3 contracts", knowledge.contracts, "Three kinds of contract were completed"
