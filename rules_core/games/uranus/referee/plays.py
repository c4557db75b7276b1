"""Playing a movement card: choosing it, boosting it, paying for it and hearing responses."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

from rules_core.engine import Event, Flow, Option, Text, Tone, Widget
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import SIDES, SLOTS, Way
from rules_core.games.uranus.cards import FeatKind, MovementCard, slug, way_label
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.chart import close_up
from rules_core.games.uranus.referee.hands import discard
from rules_core.games.uranus.referee.holdings import (
    burn,
    fuel_on_hand,
    reasons,
    responses,
    spend,
    total,
    working,
)
from rules_core.games.uranus.referee.luck import own_side
from rules_core.games.uranus.referee.rehearsal import in_words, preview
from rules_core.games.uranus.referee.table import Feat, Play, Table
from rules_core.games.uranus.referee.tug import fly_own_card, is_tugged, tug
from rules_core.games.uranus.referee.windows import respond
from rules_core.games.uranus.table_options import PLAY_LIMIT, varies


class Reply(Struct, frozen=True):
    """A response to a card that has been announced."""

    rule: Rule
    card: str
    play: Play | None = None
    """The announced card as altered, or the card flown in its place."""


def plays_left(table: Table) -> int:
    allowance = 0 if varies(table.setup, PLAY_LIMIT) else table.pack.hand.plays
    limit = table.player.civ.purple + allowance + total(working(table, table.seat, Rule.PLAY_LIMIT))
    return max(0, limit + table.turn.extra_plays - table.turn.plays)


def fuel_cost(table: Table, play: Play) -> int:
    return 0 if play.coast else abs(play.shift) or table.pack.moves[play.card].value


def ways_to_play(table: Table, seat: int, card: str) -> list[Play]:
    return _ways(table.pack.moves[card], table.players[seat].civ.slot)


@lru_cache(maxsize=512)
def _ways(face: MovementCard, slot: int) -> list[Play]:
    if slot:
        return [
            Play(face.name, shift=to - slot) for to in SLOTS if 0 < abs(to - slot) <= face.value
        ]
    return [Play(face.name, way) for way in face.ways] or [Play(face.name)]


def affordable_plays(table: Table, seat: int, card: str, fuel: int) -> list[Play]:
    return [play for play in ways_to_play(table, seat, card) if fuel_cost(table, play) <= fuel]


def play_options(table: Table) -> Iterator[Option[Action]]:
    seat, hand = table.seat, table.player.hand
    fuel = fuel_on_hand(table, seat, Rule.FUEL_CARDS)
    may_coast = working(table, seat, Rule.COAST)
    if not (fuel or may_coast) or not plays_left(table):
        return
    for card in sorted(set(hand)):
        for play in ways_to_play(table, seat, card):
            if fuel_cost(table, play) <= fuel or (
                may_coast and _coasting_cards(table, play, _without(hand, card))
            ):
                yield play_option(table, play, action(play_from_hand, play))


def play_option(table: Table, play: Play, value: Action) -> Option[Action]:
    id, label = _named(table.pack.moves[play.card], play)
    group = (f"To slot {table.player.civ.slot + play.shift}",) if play.shift else ()
    why, outcome = partial(_forecast, table, play), partial(_outcome, table, play)
    return Option(f"play:{id}", label, value, group, why=why, preview=outcome)


def _forecast(table: Table, play: Play) -> str:
    is_known = play.way or play.shift
    outcome = (
        in_words(table, action(move_ships, play)) if is_known else "The colour die picks the way"
    )
    if play.shift:
        outcome += f"; {sky.storm_odds(table.pack, table.player.civ.slot + play.shift)}"
    return f"{play.card}, for {fuel_cost(table, play)} fuel. {outcome}"


@lru_cache(maxsize=512)
def _named(face: MovementCard, play: Play) -> tuple[str, str]:
    """A play's id and label. A split card shows the side not taken in brackets."""
    if play.shift:
        return f"{slug(play.card)}:{play.shift:+}", play.card
    if play.way is None or len(face.ways) == 1:
        return slug(play.card), play.card
    (other,) = (way for way in face.ways if way is not play.way)
    label = f"{face.played(way_label(play.way))} ({way_label(other)})"
    return f"{slug(play.card)}:{play.way}", label


def _outcome(table: Table, play: Play) -> list[Widget]:
    if play.way or play.shift:
        return preview(table, table.seat, action(move_ships, play))()
    return [Text(["The colour", "die picks", "the way"], glance=True), close_up(table, table.seat)]


def play_from_hand(table: Table, play: Play) -> Flow[None]:
    play = yield from declare_augments(table, play, _without(table.player.hand, play.card))
    discard(table, table.seat, [play.card])
    table.turn.plays += 1
    table.turn.played.append(play.card)
    yield from resolve(table, play)


def declare_augments(table: Table, play: Play, spare: list[str]) -> Flow[Play]:
    """Let the player add Thrusters and Maneuver to a play, one at a time."""
    while True:
        options = list(_boosts(table, play, spare))
        boosted = yield from ask(table, table.seat, "boost", "use augments?", options, secret=True)
        if boosted == play:
            return play
        play = boosted


def _boosts(table: Table, play: Play, hand: list[str]) -> Iterator[Option[Play]]:
    def option(id: str, label: str, boosted: Play, *group: str) -> Option[Play]:
        return Option(id, label, boosted, group, preview=partial(_outcome, table, boosted))

    seat, spare = table.seat, _without(hand, play.thrust, play.coast)
    affordable = fuel_cost(table, play) <= fuel_on_hand(table, seat, Rule.FUEL_CARDS)
    if affordable:
        yield option("go", "Go", play)
    for card in _coasting_cards(table, play, spare):
        yield option(f"coast:{slug(card)}", card, replace(play, coast=card), "Drop: no fuel")
    if not affordable or play.shift:
        return
    if not play.thrust and working(table, seat, Rule.THRUST):
        for card in sorted(spare):
            yield option(f"thrust:{slug(card)}", card, replace(play, thrust=card), "Drop: double")
    if not play.veer and Rule.VEER not in table.turn.used and working(table, seat, Rule.VEER):
        straight = play.way and play.way.heading(table.player.side)
        for side in SIDES:
            if side is not straight:
                label = side.compass.capitalize()
                yield option(f"veer:{side.compass}", label, replace(play, veer=side), "Veer")


def _coasting_cards(table: Table, play: Play, spare: list[str]) -> list[str]:
    """The cards that share a colour with this one, for a ship that can coast."""
    if play.coast or not working(table, table.seat, Rule.COAST):
        return []
    moves = table.pack.moves
    colours = {way for way in moves[play.card].ways if way.is_colour}
    return sorted(card for card in spare if colours.intersection(moves[card].ways))


def _without(hand: list[str], *cards: str) -> list[str]:
    rest = list(hand)
    for card in filter(None, cards):
        rest.remove(card)
    return rest


def resolve(table: Table, play: Play) -> Flow[None]:
    """Pay for a declared card, roll it if it is wild, hear responses, and move the ships."""
    seat, fuel = table.seat, fuel_cost(table, play)
    why = _what_bears_on(table, play)
    discard(table, seat, filter(None, (play.thrust, play.coast)))
    if play.veer:
        table.turn.used.append(Rule.VEER)
    table.note(seat, Feat(FeatKind.PLAY, fuel=burn(table, seat, fuel, Rule.FUEL_CARDS)))
    if not play.shift and play.way is None:
        side = yield from own_side(table, seat, "wild", table.rivals(seat))
        play = replace(play, way=Way(side))
    yield Event("play", f"{table.name(seat)} plays {_announced(table, play)}", why, reveals=True)
    if play.shift:
        return (yield from move_ships(table, play))
    play, excused = yield from _hear_responses(table, play)
    assert play.way is not None
    table.note(seat, Feat(FeatKind.HEADING, play.way.heading(table.player.side), fuel))
    if play.way.is_colour:
        table.note(seat, Feat(FeatKind.COLOUR, play.way, fuel))
    yield from tug(table, play, excused)


def move_ships(table: Table, play: Play) -> Flow[None]:
    """What a card does if nobody responds. On Uranus it moves only its own ship."""
    if not play.shift:
        return (yield from tug(table, play))
    table.player.civ.slot += play.shift
    text = f"{table.name(table.seat)} is on slot {table.player.civ.slot}"
    yield Event("shift", text, "On Uranus a card shifts its ship, 1 fuel a slot", tone=Tone.QUIET)


def _announced(table: Table, play: Play) -> str:
    if play.way is None:
        return f"to slot {table.player.civ.slot + play.shift}"
    return table.pack.moves[play.card].played(way_label(play.way))


def _what_bears_on(table: Table, play: Play) -> str:
    seat = table.seat
    rules = {
        Rule.THRUST: play.thrust,
        Rule.COAST: play.coast,
        Rule.VEER: play.veer,
        Rule.PLAY_LIMIT: not plays_left(table),
        Rule.FUEL_CARDS: not play.coast,
    }
    uses = [use for rule, applies in rules.items() if applies for use in working(table, seat, rule)]
    return reasons(f"{play.card}, for {fuel_cost(table, play)} fuel", uses)


def _hear_responses(table: Table, play: Play) -> Flow[tuple[Play, list[int]]]:
    """The card as it finally stands, and the seats that it does not move."""
    excused = []
    for seat in table.in_turn_order():
        table.turn.announced = play
        text = f"answer {_announced(table, play)}?"
        reply = yield from respond(
            table, seat, "respond", text, partial(_replies, table, seat, play)
        )
        if reply is None:
            continue
        yield spend(
            table, next(u for u in responses(table, seat, reply.rule) if u.name == reply.card)
        )
        if reply.rule is Rule.ALTER_CARD and reply.play:
            play = reply.play
            yield Event("alter-card", f"It becomes {_announced(table, play)}", tone=Tone.PLAIN)
            continue
        excused.append(seat)
        if reply.play:
            yield from fly_instead(table, seat, reply.play)
    table.turn.announced = None
    return play, excused


def _replies(table: Table, seat: int, play: Play) -> Iterator[Option[Reply]]:
    assert play.way is not None
    for use in responses(table, seat, Rule.ALTER_CARD):
        for way in Way:
            if way.is_colour == play.way.is_colour and way is not play.way:
                altered = replace(play, way=way)
                reply = Reply(Rule.ALTER_CARD, use.name, altered)
                outcome = preview(table, seat, action(move_ships, altered))
                id = f"use:{slug(use.name)}:{way}"
                yield Option(id, way_label(way), reply, (use.name,), why=use.why, preview=outcome)
    if seat == table.seat or not is_tugged(table, seat):
        return
    for use in responses(table, seat, Rule.NEGATE):
        yield Option(f"use:{slug(use.name)}", use.name, Reply(Rule.NEGATE, use.name), why=use.why)
    for use in responses(table, seat, Rule.OVERRIDE):
        fuel = fuel_on_hand(table, seat, Rule.FUEL_CARDS) - use.fuel_cost
        for card in sorted(table.players[seat].hand):
            for own in affordable_plays(table, seat, card, fuel):
                id, label = _named(table.pack.moves[card], own)
                reply = Reply(Rule.OVERRIDE, use.name, own)
                yield Option(f"use:{slug(use.name)}:{id}", label, reply, (use.name,), why=use.why)


def fly_instead(table: Table, seat: int, play: Play) -> Flow[None]:
    """A card played out of turn moves only its own ship, and cannot be answered."""
    discard(table, seat, [play.card])
    burn(table, seat, fuel_cost(table, play), Rule.FUEL_CARDS)
    if play.way is None:
        side = yield from sky.roll_side(f"wild:{seat}", seat, f"{table.name(seat)}'s wild: colour?")
        play = replace(play, way=Way(side))
    yield Event("play", f"{table.name(seat)} flies {_announced(table, play)}", reveals=True)
    yield from fly_own_card(table, seat, play)
