"""A player's turn: its three phases, one action at a time, and its end."""

from collections.abc import Iterator
from functools import cache, partial

from rules_core.engine import Cue, Event, Flow, Option, Text, Tone
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import base_of
from rules_core.games.uranus.cards import Deck, slug
from rules_core.games.uranus.effects import Rule, Trigger
from rules_core.games.uranus.referee import production
from rules_core.games.uranus.referee.abilities.contracts import settle_contracts
from rules_core.games.uranus.referee.abilities.deeds import trigger
from rules_core.games.uranus.referee.abilities.options import card_options, loot_options
from rules_core.games.uranus.referee.abilities.satellites import refuel_options
from rules_core.games.uranus.referee.arrival import place
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.damage import FATAL, accepts_doom, is_doomed
from rules_core.games.uranus.referee.gains import reward_milestones
from rules_core.games.uranus.referee.hands import discard, draw_cards
from rules_core.games.uranus.referee.holdings import (
    most_hearts,
    reasons,
    scrambling_satellites,
    total,
    working,
)
from rules_core.games.uranus.referee.orbiting import satellite_options
from rules_core.games.uranus.referee.plays import play_options
from rules_core.games.uranus.referee.shops import slide_rows
from rules_core.games.uranus.referee.table import Stage, Table, Turn
from rules_core.games.uranus.referee.tableau import give_up, improvement_options, trade_options
from rules_core.games.uranus.referee.terraforming import may_terraform, terraforming_options
from rules_core.games.uranus.referee.windfalls import exchange_options
from rules_core.games.uranus.table_options import DESTRUCTION, varies


def open_turn(table: Table) -> Flow[None]:
    table.turn, table.stage = Turn(), Stage.MOVE
    name = table.name(table.seat)
    yield Event("turn", f"{name}'s turn", tone=Tone.QUIET, cue=Cue.TURN)
    for scrambler in scrambling_satellites(table, table.seat)[:1]:
        yield scrambler.told("scrambled", f"{name} is scrambled")
    yield from trigger(table, table.seat, Trigger.TURN_START)
    yield from settle_contracts(table)


def phase_one(table: Table) -> Flow[None]:
    options = [
        Option("done", "Done", action(stop_moving)),
        *play_options(table),
        *refuel_options(table),
        *exchange_options(table, table.seat),
        *_with_own_cards(table),
    ]
    why = "A card costs its value in fuel, and moves every ship"
    yield from _act(table, "move", "play a card?", options, why)


def phase_two(table: Table) -> Flow[None]:
    """What nearly every turn does stands above its end, in the order that pays best."""
    options = [
        *production.repair_options(table),
        *exchange_options(table, table.seat),
        *production.production_options(table),
        *production.conversion_options(table),
        *production.advance_options(table),
        Option("done", "Terraform" if may_terraform(table) else "End turn", action(stop_producing)),
        *_with_own_cards(table),
        *_discard_options(table),
    ]
    why = "Reach Type 3 and antitoxin 9, and land on Uranus with Landing Gear 2"
    yield from _act(table, "produce", "produce", options, why)


def uranus_step(table: Table) -> Flow[None]:
    options = [
        *terraforming_options(table),
        Option("done", "End turn", action(stop_terraforming)),
        *trade_options(table),
        *_discard_options(table),
    ]
    yield from _act(table, "terraform", "terraform", options, "Each action works once a turn")


def _with_own_cards(table: Table) -> list[Option[Action]]:
    return [
        *improvement_options(table),
        *card_options(table),
        *satellite_options(table),
        *loot_options(table),
        *trade_options(table),
    ]


def _act(
    table: Table, phase: str, text: str, options: list[Option[Action]], rule: str
) -> Flow[None]:
    why = partial(sky.with_storm_odds, rule, table.setup, [player.civ for player in table.players])
    chosen = yield from ask(table, table.seat, phase, text, options, secret=True, why=why)
    feats = len(table.turn.feats)
    yield from chosen.perform(table)
    yield from reward_milestones(table, table.seat)
    if len(table.turn.feats) > feats:
        yield from settle_contracts(table)


def _discard_options(table: Table) -> Iterator[Option[Action]]:
    return map(_discard_option, sorted(set(table.player.hand)))


@cache
def _discard_option(card: str) -> Option[Action]:
    why, throw = "The hand is refilled as the turn ends", action(throw_away, card)
    return Option(f"discard:{slug(card)}", card, throw, ("Discard",), why=why, stay=True)


def throw_away(table: Table, card: str) -> Flow[None]:
    discard(table, table.seat, [card])
    yield Event("discard", f"{table.name(table.seat)} discards {card}", tone=Tone.QUIET)


def stop_moving(table: Table) -> Flow[None]:
    table.stage = Stage.PRODUCE
    yield Event("phase", f"{table.name(table.seat)} is done moving", tone=Tone.QUIET)


def stop_producing(table: Table) -> Flow[None]:
    if is_doomed(table) and not (yield from accepts_doom(table)):
        return
    yield Event("phase", f"{table.name(table.seat)} is done producing", tone=Tone.QUIET)
    if may_terraform(table):
        table.stage = Stage.TERRAFORM
        yield from trigger(table, table.seat, Trigger.URANUS_STEP)
    else:
        table.stage = Stage.TURN_ENDS


def stop_terraforming(table: Table) -> Flow[None]:
    table.stage = Stage.TURN_ENDS
    yield Event("phase", f"{table.name(table.seat)} is done terraforming", tone=Tone.QUIET)


def end_turn(table: Table) -> Flow[None]:
    seat, player = table.seat, table.player
    if is_doomed(table) and not (yield from _warship_takes_over(table)):
        yield from _destroy(table)
    else:
        extras = working(table, seat, Rule.REFILL)
        size = table.pack.hand.refill + player.civ.purple + total(extras)
        why = reasons(f"A hand refills to {size}", extras)
        yield from draw_cards(table, seat, size - len(player.hand), why)
    yield from draw_cards(table, seat, table.turn.draw_later, "Cards promised earlier in the turn")
    player.comet_sample = False
    player.luck = [turns - 1 for turns in player.luck if turns > 1]
    for anyone in table.players:
        anyone.carried = None
    yield from slide_rows(table)
    table.turn = Turn()
    table.stage = Stage.ROUND_ENDS if table.round.is_last_turn else Stage.BETWEEN_TURNS


def _warship_takes_over(table: Table) -> Flow[bool]:
    if not (warships := working(table, table.seat, Rule.WARSHIP)):
        return False
    warship = warships[0]
    warship.holding.level = 0
    yield _back_to_base(table, warship.why, "A Warship takes over")
    return True


def _destroy(table: Table) -> Flow[None]:
    seat = table.seat
    lost = [Deck.POWERS] if varies(table.setup, DESTRUCTION) else [Deck.AUGMENTS, Deck.POWERS]
    for deck in lost:
        for holding in table.held_in(seat, deck):
            give_up(table, seat, holding)
    discard(table, seat, table.player.hand)
    yield _back_to_base(table, FATAL, f"Lost: {', '.join(lost)}")
    yield from draw_cards(table, seat, table.pack.hand.start, "A new ship has a new hand")


def _back_to_base(table: Table, why: str, outcome: str) -> Event:
    seat, player = table.seat, table.player
    place(table, seat, base_of(player.side))
    player.civ.slot, player.in_hyperdrive = 0, False
    player.civ.hearts = most_hearts(table, seat)
    text, show = f"{table.name(seat)} is destroyed", Text(["Back to base", outcome])
    return Event("destroyed", text, why, tone=Tone.LOUD, show=show, cue=Cue.ACCIDENT)
