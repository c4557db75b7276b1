"""Playing a movement card on your turn: choosing it, boosting it and paying for it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules_core.engine import Event, Flow, Option, Text, Widget, mention
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import SIDES, Way, in_belt, in_deep_space, ring, sector_of
from rules_core.games.uranus.cards import FeatKind, slug
from rules_core.games.uranus.civilization import layers_cleared
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.asking import Action, action, ask, starting_on
from rules_core.games.uranus.referee.chart import close_up, coordinates, whereabouts
from rules_core.games.uranus.referee.covers import busy_with
from rules_core.games.uranus.referee.damage import is_doomed
from rules_core.games.uranus.referee.hands import discard
from rules_core.games.uranus.referee.holdings import (
    active_effects,
    antitoxin,
    burn,
    fuel_on_hand,
    plays_left,
    reasons,
)
from rules_core.games.uranus.referee.luck import own_side
from rules_core.games.uranus.referee.movement_cards import (
    announced,
    card_and_cost,
    fuel_cost,
    move_ships,
    play_cost,
    play_names,
    ways_to_play,
    with_a_split_card,
)
from rules_core.games.uranus.referee.rehearsal import (
    harms,
    is_in_a_rocks_path,
    preview,
    rehearse,
    what_holds_back,
)
from rules_core.games.uranus.referee.replies import hear_responses
from rules_core.games.uranus.referee.rules_of_thumb import drawback, is_near_toxin, safe_progress
from rules_core.games.uranus.referee.state import Feat, GameState, Play
from rules_core.games.uranus.referee.terraforming import prospects, scoring_changes
from rules_core.games.uranus.referee.tug import tug
from rules_core.games.uranus.table_options import PACE, RESPONSES, varies

_WILD = "The colour die picks the way"


def play_options(state: GameState) -> Iterator[Option[Action]]:
    seat, hand = state.seat, state.player.hand
    fuel = fuel_on_hand(state, seat, Rule.FUEL_CARDS)
    may_coast = active_effects(state, seat, Rule.COAST)
    if not (fuel or may_coast) or not plays_left(state):
        return
    for card in sorted(set(hand)):
        for play in ways_to_play(state, seat, card):
            if fuel_cost(state, play) <= fuel or (
                may_coast and _coasting_cards(state, play, _without(hand, card))
            ):
                yield play_option(state, play, action(play_from_hand, play))


def on_a_good_card(state: GameState, options: list[Option[Action]]) -> list[Option[Action]]:
    """The cursor starts on the card that gains most and that the ship survives.

    If none does it stays on Done, the first option, which says why.
    """
    gains = {
        option.id: safe_progress(state, *option.value.details)
        for option in options
        if option.value.rule is play_from_hand
    }
    promising = sorted((o for o in options if gains.get(o.id)), key=lambda o: -gains[o.id])
    usual = next((o for o in promising if _is_survived(state, o.value)), None)
    if varies(state.setup, PACE):
        # Not at the other pace, where the order settles a hint's ties.
        cards = [option for option in options if option.id in gains]
        cards.sort(key=lambda o: (o is not usual, drawback(state, *o.value.details)))
        in_order = iter(cards)
        options = [next(in_order) if option.id in gains else option for option in options]
    done, *others = starting_on(usual, options)
    if gains and not (usual or done.detail or state.player.civ.slot):
        done = replace(done, detail=_reason_to_stay(state))
    return [done, *others]


def _reason_to_stay(state: GameState) -> str:
    layers = layers_cleared(antitoxin(state, state.seat))
    if not layers:
        return "Get antitoxin, then fly in"
    if is_near_toxin(layers, ring(state.player.cell) - 1):
        return "Toxin is close: wait for antitoxin"
    return "No card gains ground safely"


def _is_survived(state: GameState, playing: Action) -> bool:
    after, _ = rehearse(state, action(move_ships, *playing.details))
    is_safe = not is_doomed(after) and not is_in_a_rocks_path(after, state.seat)
    return is_safe and after.player.cell != state.player.cell


def play_option(state: GameState, play: Play, value: Action) -> Option[Action]:
    id, label, short = play_names(state, state.seat, play)
    group = (f"To slot {state.player.civ.slot + play.shift}",) if play.shift else ()
    why, outcome = partial(_forecast, state, play), partial(_outcome, state, play)
    return Option(
        f"play:{id}",
        label,
        value,
        group,
        why=why,
        preview=outcome,
        short=short,
        cost=play_cost(state, play),
        short_cost=with_a_split_card(state, play, {Resource.FUEL: fuel_cost(state, play)}),
        leads_to=partial(_landing, state, play),
    )


def _landing(state: GameState, play: Play) -> tuple[int, int] | None:
    """None for a move that hurts its player: that is picked by its button, which says so."""
    if play.way is None:
        return None
    after, told = rehearse(state, action(move_ships, play))
    is_hurt = any(event.kind == "damage" and event.owner == state.seat for event in told)
    return None if is_hurt or is_in_a_rocks_path(after, state.seat) else after.player.cell


def _forecast(state: GameState, play: Play) -> str:
    """Where its player ends, and who is hurt: few enough words for a phone's button."""
    if play.shift:
        slot = state.player.civ.slot + play.shift
        changes = scoring_changes(state.pack, state.player.civ.slot, slot)
        return ". ".join([f"To slot {slot}; {sky.storm_odds(state.pack, slot)}", *changes])
    if play.way is None:
        return _WILD
    after, _ = rehearse(state, action(move_ships, play))
    was, now = state.player, after.player
    heading = play.way.heading(was.side).compass
    if now.cell != was.cell:
        place = coordinates if sector_of(now.cell) is sector_of(was.cell) else whereabouts
        outcome = f"{heading.capitalize()} to {place(now)}"
    elif stuck := what_holds_back(state, after, state.seat):
        outcome = f"Partway: {stuck[1]} {heading} this turn moves you"
    else:
        outcome = f"Only partway {heading}" if now.carried else "You stay"
    return ". ".join([outcome, *harms(state, after)])


def what_slows(state: GameState) -> str:
    """The zone in which a single card takes the active ship only partway, if it is in one."""
    if in_belt(state.player.cell):
        return "the belt"
    is_adrift = in_deep_space(state.player.cell)
    return "Deep Space" if is_adrift and not active_effects(state, state.seat, Rule.CRUISE) else ""


def _outcome(state: GameState, play: Play) -> list[Widget]:
    if play.shift:
        slot = state.player.civ.slot
        return [Text(prospects(state.pack, slot, slot + play.shift), glance=True)]
    if play.way:
        card = state.pack.moves[play.card]
        title = f"{card.short} card" * (len(card.ways) > 1)
        return preview(state, state.seat, action(move_ships, play), title)()
    short = Text(["The colour", "die picks", "the way"])
    return [Text([_WILD], glance=True, short=short), close_up(state, state.seat)]


def play_from_hand(state: GameState, play: Play) -> Flow[None]:
    play = yield from declare_augments(state, play, _without(state.player.hand, play.card))
    discard(state, state.seat, [play.card])
    state.turn.plays += 1
    state.turn.played.append(play.card)
    yield from resolve(state, play)


def declare_augments(state: GameState, play: Play, spare: list[str]) -> Flow[Play]:
    """Let the player add Thrusters and Maneuver to a play, one at a time."""
    while True:
        options = list(_boosts(state, play, spare))
        cover = busy_with(state)
        boosted = yield from ask(state, state.seat, "boost", "use augments?", options, cover=cover)
        if boosted == play:
            return play
        play = boosted


def _boosts(state: GameState, play: Play, hand: list[str]) -> Iterator[Option[Play]]:
    def option(id: str, label: str, boosted: Play, *group: str) -> Option[Play]:
        return Option(id, label, boosted, group, preview=partial(_outcome, state, boosted))

    seat, spare = state.seat, _without(hand, play.thrust, play.coast)
    affordable = fuel_cost(state, play) <= fuel_on_hand(state, seat, Rule.FUEL_CARDS)
    if affordable:
        yield option("go", "Go", play)
    for card in _coasting_cards(state, play, spare):
        label = state.pack.moves[card].label
        yield option(f"coast:{slug(card)}", label, replace(play, coast=card), "Discard: no fuel")
    if not affordable or play.shift:
        return
    if not play.thrust and active_effects(state, seat, Rule.THRUST):
        for card in sorted(spare):
            label, doubled = state.pack.moves[card].label, replace(play, thrust=card)
            yield option(f"thrust:{slug(card)}", label, doubled, "Discard: double")
    if (
        not play.veer
        and Rule.VEER not in state.turn.used
        and active_effects(state, seat, Rule.VEER)
    ):
        straight = play.way and play.way.heading(state.player.side)
        for side in SIDES:
            if side is not straight:
                label = side.compass.capitalize()
                yield option(f"veer:{side.compass}", label, replace(play, veer=side), "Veer")


def _coasting_cards(state: GameState, play: Play, spare: list[str]) -> list[str]:
    """The cards that share a colour with this one, for a ship that can coast."""
    if play.coast or not active_effects(state, state.seat, Rule.COAST):
        return []
    moves = state.pack.moves
    colours = {way for way in moves[play.card].ways if way.is_colour}
    return sorted(card for card in spare if colours.intersection(moves[card].ways))


def _without(hand: list[str], *cards: str) -> list[str]:
    rest = list(hand)
    for card in filter(None, cards):
        rest.remove(card)
    return rest


def resolve(state: GameState, play: Play) -> Flow[None]:
    """Pay for a declared card, roll it if it is wild, hear responses, and move the ships."""
    seat, fuel = state.seat, fuel_cost(state, play)
    why = _what_bears_on(state, play)
    discard(state, seat, filter(None, (play.thrust, play.coast)))
    if play.veer:
        state.turn.used.append(Rule.VEER)
    state.note(seat, Feat(FeatKind.PLAY, fuel=burn(state, seat, fuel, Rule.FUEL_CARDS)))
    if not play.shift and play.way is None:
        others = () if varies(state.setup, RESPONSES) else state.rivals(seat)
        side = yield from own_side(state, seat, "wild", others)
        play = replace(play, way=Way(side))
    text, short = f"{mention(seat)} plays {announced(state, play)}", ""
    if play.way and play.way.is_colour:
        text = f"{text}: towards the {play.way} side"
        short = f"All fly towards {play.way} side"
    yield Event("play", text, why, reveals=True, owner=seat, short=short)
    if play.shift:
        return (yield from move_ships(state, play))
    play, excused = yield from hear_responses(state, play)
    assert play.way is not None
    state.note(seat, Feat(FeatKind.HEADING, play.way.heading(state.player.side), fuel))
    if play.way.is_colour:
        state.note(seat, Feat(FeatKind.COLOUR, play.way, fuel))
    yield from tug(state, play, excused)


def _what_bears_on(state: GameState, play: Play) -> str:
    seat = state.seat
    rules = {
        Rule.THRUST: play.thrust,
        Rule.COAST: play.coast,
        Rule.VEER: play.veer,
        Rule.PLAY_LIMIT: not plays_left(state),
        Rule.FUEL_CARDS: not play.coast,
    }
    uses = [
        use
        for rule, applies in rules.items()
        if applies
        for use in active_effects(state, seat, rule)
    ]
    return reasons(card_and_cost(state, play), uses)
