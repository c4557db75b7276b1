"""Receiving resources, antitoxin and points, and the knowledge that milestones bring."""

from collections.abc import Iterator

from msgspec import Struct

from rules_core.engine import Cue, Event, Flow, Tone, counted, mention
from rules_core.games.uranus import ending, sky
from rules_core.games.uranus.board import LAYERS, Side
from rules_core.games.uranus.cards import Deck, FeatKind
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, LEVELS_A_LAYER, layers_cleared
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Goods, Resource, spelled
from rules_core.games.uranus.referee.holdings import Use, antitoxin, owned_effects, reasons
from rules_core.games.uranus.referee.state import Feat, GameState
from rules_core.games.uranus.table_options import CONTACT, ENDING, goal, varies

AUGMENT_SLOTS = 6
KINDS_FOR_A_BONUS = 3


class Milestone(Struct, frozen=True):
    name: str
    """What saved games call it."""
    knowledge: int
    text: str
    why: str
    short: str = ""
    """As it follows the player's name, where its own name would not explain it."""


def receive(state: GameState, seat: int, goods: Goods) -> None:
    for resource, amount in goods.items():
        if amount:
            state.players[seat].civ.stock[resource] += amount
            state.note(seat, Feat(FeatKind.GAIN, resource))


def gain(state: GameState, seat: int, goods: Goods, why: str, tone: Tone = Tone.QUIET) -> Event:
    receive(state, seat, goods)
    return Event("gain", f"{mention(seat)} gains {spelled(goods)}", why, tone=tone, owner=seat)


def gain_goods(state: GameState, use: Use) -> Flow[None]:
    yield gain(state, use.seat, use.effect.goods, use.why)


def gain_antitoxin(state: GameState, use: Use) -> Flow[None]:
    civ = state.players[use.seat].civ
    if civ.antitoxin < FULL_ANTITOXIN:
        civ.antitoxin = min(FULL_ANTITOXIN, civ.antitoxin + use.effect.amount)
        state.note(use.seat, Feat(FeatKind.GAIN, "antitoxin"))
    text = f"{mention(use.seat)}: antitoxin {antitoxin(state, use.seat)}"
    yield use.told("antitoxin", text, Tone.QUIET)
    yield from reward_milestones(state, use.seat)


def score(state: GameState, seat: int, points: int, why: str) -> Flow[None]:
    player, name = state.players[seat], mention(seat)
    best_before = max(anyone.civ.points for anyone in state.players)
    player.civ.points += points
    player.best_points = max(player.best_points, player.civ.points)
    text = f"{name} scores {counted(points, 'terra point')}, and has {player.civ.points}"
    short = f"{name} scores {points}, has {player.civ.points}"
    yield Event("points", text, why, owner=seat, short=short)
    if not varies(state.setup, ENDING):
        if player.civ.points >= goal(state.setup):
            yield ending.won(state.setup, seat)
    elif best_before < goal(state.setup) <= player.civ.points:
        why = ending.winning_rule(state.setup)
        text = f"This is the last {'turn' if state.round.is_last_turn else 'round'}!"
        yield Event("last-round", text, why, tone=Tone.LOUD, cue=Cue.WARNING)


def make_contact(state: GameState, seat: int, base: Side, why: str) -> Flow[None]:
    player = state.players[seat]
    if varies(state.setup, CONTACT) and sky.seat_at(state.setup, base) is None:
        return
    if base is not player.side and base not in player.contacts:
        player.contacts.append(base)
        receive(state, seat, {Resource.KNOWLEDGE: state.pack.knowledge.contact})
        yield Event("contact", f"{mention(seat)} contacts {base.label} base", why, owner=seat)


def reward_milestones(state: GameState, seat: int) -> Flow[None]:
    for milestone in _new_milestones(state, seat):
        state.players[seat].milestones.append(milestone.name)
        receive(state, seat, {Resource.KNOWLEDGE: milestone.knowledge})
        why = f"It gives {milestone.knowledge} knowledge. {milestone.why}"
        short = f"{mention(seat)}: {milestone.short or milestone.name}"
        yield Event("milestone", milestone.text, why, owner=seat, short=short)


def layer_milestone(layer: int) -> str:
    return f"layer {layer} clear"


def _new_milestones(state: GameState, seat: int) -> Iterator[Milestone]:
    """Each pays its knowledge once a game."""
    player, knowledge, who = state.players[seat], state.pack.knowledge, mention(seat)
    paid, once = player.milestones, "It pays once a game"
    for layer in LAYERS[: layers_cleared(antitoxin(state, seat))]:
        if (name := layer_milestone(layer)) not in paid:
            absorbers = owned_effects(state, seat, Rule.ABSORB)
            why = reasons(f"Every {LEVELS_A_LAYER} antitoxin clear a layer", absorbers)
            text = f"{who} clears toxic layer {layer}, and can now fly into it"
            yield Milestone(name, knowledge.layer, text, why, f"toxic layer {layer} is safe")
    if "full ship" not in paid and len(state.held_in(seat, Deck.AUGMENTS)) >= AUGMENT_SLOTS:
        text = f"{who} has filled all {AUGMENT_SLOTS} augment slots"
        yield Milestone("full ship", knowledge.full_ship, text, once)
    if "3 satellites" not in paid and len(player.launched) >= KINDS_FOR_A_BONUS:
        text = f"{who} has launched {KINDS_FOR_A_BONUS} kinds of satellite"
        yield Milestone("3 satellites", knowledge.satellites, text, once)
    if "3 contracts" not in paid and len(player.completed) >= KINDS_FOR_A_BONUS:
        text = f"{who} has completed {KINDS_FOR_A_BONUS} kinds of contract"
        yield Milestone("3 contracts", knowledge.contracts, text, once)
