"""Playing a movement card on your turn: choosing it, boosting it and paying for it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules_core.engine import Event, Flow, Option, Text, Widget
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import SIDES, Way
from rules_core.games.uranus.cards import FeatKind, slug
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.chart import close_up
from rules_core.games.uranus.referee.hands import discard
from rules_core.games.uranus.referee.holdings import burn, fuel_on_hand, reasons, working
from rules_core.games.uranus.referee.luck import own_side
from rules_core.games.uranus.referee.movement_cards import (
    announced,
    fuel_cost,
    id_and_label,
    move_ships,
    plays_left,
    ways_to_play,
)
from rules_core.games.uranus.referee.rehearsal import in_words, preview
from rules_core.games.uranus.referee.replies import hear_responses
from rules_core.games.uranus.referee.table import Feat, Play, Table
from rules_core.games.uranus.referee.tug import tug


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
    id, label = id_and_label(table.pack.moves[play.card], play)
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
    yield Event("play", f"{table.name(seat)} plays {announced(table, play)}", why, reveals=True)
    if play.shift:
        return (yield from move_ships(table, play))
    play, excused = yield from hear_responses(table, play)
    assert play.way is not None
    table.note(seat, Feat(FeatKind.HEADING, play.way.heading(table.player.side), fuel))
    if play.way.is_colour:
        table.note(seat, Feat(FeatKind.COLOUR, play.way, fuel))
    yield from tug(table, play, excused)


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
