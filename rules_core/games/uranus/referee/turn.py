"""A player's turn: its three phases, one action at a time, and its end."""

from collections.abc import Callable, Iterator
from functools import partial

from rules_core.engine import Cue, Event, Flow, Option, Text, Tone, counted, mention
from rules_core.games.uranus import ending, sky
from rules_core.games.uranus.board import URANUS, base_of, distance
from rules_core.games.uranus.cards import Deck, slug
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, TYPE_STEPS
from rules_core.games.uranus.effects import Rule, Trigger
from rules_core.games.uranus.referee import chores, cutting_in, production, shortcuts
from rules_core.games.uranus.referee.abilities.contracts import settle_contracts
from rules_core.games.uranus.referee.abilities.effect_handlers import trigger
from rules_core.games.uranus.referee.abilities.options import card_options, loot_options, use_loot
from rules_core.games.uranus.referee.abilities.satellites import refuel_options
from rules_core.games.uranus.referee.arrival import place
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.chart import whereabouts
from rules_core.games.uranus.referee.covers import as_if_the_turn_ended, busy_with
from rules_core.games.uranus.referee.damage import FATAL, accepts_doom, is_doomed, way_out
from rules_core.games.uranus.referee.exchanges import exchange_options
from rules_core.games.uranus.referee.gains import reward_milestones
from rules_core.games.uranus.referee.goals import turn_begins
from rules_core.games.uranus.referee.hands import discard, draw_cards
from rules_core.games.uranus.referee.holdings import (
    active_effects,
    hidden_cards_decide_phase_one,
    is_poisoned,
    most_hearts,
    plays_left,
    reasons,
    scrambling_satellites,
    total,
)
from rules_core.games.uranus.referee.orbiting import satellite_options
from rules_core.games.uranus.referee.plays import on_a_good_card, play_options, what_slows
from rules_core.games.uranus.referee.rehearsal import is_in_a_rocks_path
from rules_core.games.uranus.referee.rules_of_thumb import leads_inward
from rules_core.games.uranus.referee.shops import slide_rows
from rules_core.games.uranus.referee.state import GameState, Stage, Turn
from rules_core.games.uranus.referee.tableau import give_up, improvement_options, trade_options
from rules_core.games.uranus.referee.terraforming import (
    actions_left,
    every_action_in_its_place,
    may_terraform,
    terraforming_options,
)
from rules_core.games.uranus.table_options import DESTRUCTION, LOOT, PACE, varies


def open_turn(state: GameState) -> Flow[None]:
    state.turn, state.stage = Turn(), Stage.MOVE
    name = mention(state.seat)
    yield turn_begins(state)
    for scrambler in scrambling_satellites(state, state.seat)[:1]:
        yield scrambler.told("scrambled", f"{name} is scrambled", about=state.seat)
    yield from trigger(state, state.seat, Trigger.TURN_START)
    yield from settle_contracts(state)
    yield from cutting_in.let_watchers_cut_in(state)


def phase_one(state: GameState) -> Flow[None]:
    warning = "An asteroid will jump onto you" * is_in_a_rocks_path(state, state.seat)
    options = [
        Option("done", "Done moving", action(stop_moving), short="Done", detail=warning),
        *play_options(state),
        *refuel_options(state),
        *exchange_options(state, state.seat),
        *_with_own_cards(state),
    ]
    rule = "A card costs its value in fuel, and moves every ship"
    text = "play a card?"
    if state.player.civ.slot:
        short = "change slot?"
    else:
        short = f"fly? {distance(state.player.cell, URANUS)} to Uranus"
    if not plays_left(state):
        text, short = "no plays left. Done moving?", "no plays left"
    elif slow_zone := what_slows(state):
        text = f"{slow_zone} slows you. Play a card?"
    lay_out = partial(on_a_good_card, state)
    yield from _act(state, "move", text, options, lambda: rule, lay_out, short)


def phase_two(state: GameState) -> Flow[None]:
    """What nearly every turn does stands above its end, in the order that pays best."""
    done, redrawing = action(stop_producing), list(_redraw_options(state))
    onward, warning = "End turn", way_out(state)
    if may_terraform(state):
        onward, warning = "Terraform", warning or "Ends producing for this turn"
    options = [
        *shortcuts.shortcut_options(state),
        *production.repair_options(state),
        *exchange_options(state, state.seat),
        *production.production_options(state),
        *production.conversion_options(state),
        *production.advance_options(state),
        *redrawing,
        Option("done", onward, done, key="3", detail=warning),
        *_with_own_cards(state),
        *_discard_options(state),
        *cutting_in.watch_options(state),
    ]
    lay_out = partial(chores.lay_out, state, [*(option.value for option in redrawing), done])
    needs_repair = not state.player.civ.hearts and not is_poisoned(state, state.seat)
    text = "repair your wreck!" if needs_repair else "what next?"
    yield from _act(state, "produce", text, options, partial(_aim, state), lay_out)


def _aim(state: GameState) -> str:
    gear = state.pack.cards_with(Rule.LAND_ON_URANUS)
    return (
        f"Reach civilization {TYPE_STEPS[-1]} and antitoxin {FULL_ANTITOXIN}, and land with {gear}"
    )


def uranus_step(state: GameState) -> Flow[None]:
    options = [
        *terraforming_options(state),
        Option("done", "End turn", action(stop_terraforming)),
        *(loot_options(state) if varies(state.setup, LOOT) else ()),
        *trade_options(state),
        *_discard_options(state),
    ]
    rule, left = "Each action works once a turn", actions_left(state)
    yield from _act(
        state,
        "terraform",
        f"terraform? {counted(left, 'action')} left" if left else "no actions left",
        options,
        lambda: rule,
        partial(every_action_in_its_place, state),
    )


def _with_own_cards(state: GameState) -> list[Option[Action]]:
    return [
        *improvement_options(state),
        *card_options(state),
        *satellite_options(state),
        *loot_options(state),
        *trade_options(state),
    ]


def _act(
    state: GameState,
    phase: str,
    text: str,
    options: list[Option[Action]],
    rule: Callable[[], str],
    lay_out: Callable[[list[Option[Action]]], list[Option[Action]]] = list,
    short: str = "",
) -> Flow[None]:
    def why() -> str:
        return sky.with_storm_odds(rule(), state.setup, [player.civ for player in state.players])

    if _waits_only_for_loot(state, options):
        cover = yield from as_if_the_turn_ended(state)
    else:
        cover = busy_with(state)
    chosen = yield from ask(
        state,
        state.seat,
        phase,
        text,
        options,
        short=short,
        secret=True,
        cover=cover,
        why=why,
        lay_out=lay_out,
        for_others=cutting_in.invitations(state),
    )
    feats = len(state.turn.feats)
    yield from chosen.perform(state)
    yield from reward_milestones(state, state.seat)
    if len(state.turn.feats) > feats:
        yield from settle_contracts(state)


def _waits_only_for_loot(state: GameState, options: list[Option[Action]]) -> bool:
    """Whether the turn would have ended by itself, but for loot that can be played."""
    only_loot = all(option.value.rule in (stop_producing, use_loot) for option in options)
    return only_loot and len(options) > 1 and not may_terraform(state) and not is_doomed(state)


def _discard_options(state: GameState) -> Iterator[Option[Action]]:
    why = "You draw as the turn ends"
    for card in sorted(set(state.player.hand)):
        label, throw = state.pack.moves[card].label, action(throw_away, card)
        yield Option(f"discard:{slug(card)}", label, throw, ("Discard",), stay=True, detail=why)


def _redraw_options(state: GameState) -> Iterator[Option[Action]]:
    """At the quick pace, the discards and the turn's end are one answer."""
    if not varies(state.setup, PACE) or state.player.civ.slot or is_doomed(state):
        return
    if spare := tuple(card for card in state.player.hand if not leads_inward(state, card)):
        label = f"Discard {counted(len(spare), 'card')} and end the turn"
        detail = f"Discards {counted(len(spare), 'off-course card')}"
        yield Option("redraw", label, action(redraw, spare), short="Redraw and end", detail=detail)


def redraw(state: GameState, cards: tuple[str, ...]) -> Flow[None]:
    for card in cards:
        yield from throw_away(state, card)
    yield from stop_producing(state)


def throw_away(state: GameState, card: str) -> Flow[None]:
    discard(state, state.seat, [card])
    text = f"{mention(state.seat)} discards {state.pack.moves[card].label}"
    yield Event("discard", text, tone=Tone.QUIET, owner=state.seat)


def stop_moving(state: GameState) -> Flow[None]:
    state.stage, seat = Stage.PRODUCE, state.seat
    seats = (seat,) if hidden_cards_decide_phase_one(state) else None
    text = f"{mention(seat)} is done moving, at {whereabouts(state.player)}"
    yield Event("phase", text, seats=seats, tone=Tone.QUIET, owner=seat)


def stop_producing(state: GameState) -> Flow[None]:
    if is_doomed(state) and not (yield from accepts_doom(state)):
        return
    yield Event(
        "phase", f"{mention(state.seat)} is done producing", tone=Tone.QUIET, owner=state.seat
    )
    if may_terraform(state):
        state.stage = Stage.TERRAFORM
        yield from trigger(state, state.seat, Trigger.URANUS_STEP)
    else:
        state.stage = Stage.TURN_ENDS


def stop_terraforming(state: GameState) -> Flow[None]:
    state.stage = Stage.TURN_ENDS
    text = f"{mention(state.seat)} is done terraforming"
    yield Event("phase", text, tone=Tone.QUIET, owner=state.seat)


def end_turn(state: GameState) -> Flow[None]:
    seat, player = state.seat, state.player
    if is_doomed(state) and not (yield from _warship_takes_over(state)):
        yield from _destroy(state)
    else:
        extras = active_effects(state, seat, Rule.REFILL)
        size = state.pack.hand.refill + player.civ.purple + total(extras)
        why = reasons(f"A hand refills to {size}", extras)
        yield from draw_cards(state, seat, size - len(player.hand), why)
    yield from draw_cards(state, seat, state.turn.draw_later, "Cards promised earlier in the turn")
    player.comet_sample = False
    player.luck = [turns - 1 for turns in player.luck if turns > 1]
    for anyone in state.players:
        anyone.carried = None
    yield from slide_rows(state)
    state.turn = Turn()
    state.stage = Stage.ROUND_ENDS if state.round.is_last_turn else Stage.BETWEEN_TURNS
    if (winner := state.winner) is not None:
        yield ending.won(state.setup, winner)


def _warship_takes_over(state: GameState) -> Flow[bool]:
    if not (warships := active_effects(state, state.seat, Rule.WARSHIP)):
        return False
    warship = warships[0]
    warship.holding.level = 0
    yield _back_to_base(state, warship.why, f"{warship.name} takes over")
    return True


def _destroy(state: GameState) -> Flow[None]:
    seat = state.seat
    lost = [Deck.POWERS] if varies(state.setup, DESTRUCTION) else [Deck.AUGMENTS, Deck.POWERS]
    for deck in lost:
        for holding in state.held_in(seat, deck):
            give_up(state, seat, holding)
    discard(state, seat, state.player.hand)
    yield _back_to_base(state, FATAL, f"Lost: {', '.join(lost)}")
    yield from draw_cards(state, seat, state.pack.hand.start, "A new ship has a new hand")


def _back_to_base(state: GameState, why: str, outcome: str) -> Event:
    seat, player = state.seat, state.player
    place(state, seat, base_of(player.side))
    player.civ.slot, player.in_hyperdrive = 0, False
    player.civ.hearts = most_hearts(state, seat)
    text, show = f"{mention(seat)} is destroyed", Text(["Back to base", outcome])
    return Event("destroyed", text, why, tone=Tone.LASTING, show=show, cue=Cue.ACCIDENT, owner=seat)
