"""The round: setting up, and which stage of play follows which."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from rules_core.engine import Cue, Event, Flow, Icon, Result, Setup, Text, Tone, Widget, shuffle
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import SEATING, base_of
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.civilization import final_result, new_civ
from rules_core.games.uranus.effects import Trigger
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.referee import hazards, market, turn
from rules_core.games.uranus.referee.abilities.deeds import trigger
from rules_core.games.uranus.referee.hands import draw_cards
from rules_core.games.uranus.referee.orbiting import drift
from rules_core.games.uranus.referee.planet import weather_storm
from rules_core.games.uranus.referee.shops import fill_row, turn_stacks
from rules_core.games.uranus.referee.table import GATE_OF, Display, Player, Stage, Table
from rules_core.games.uranus.rounds import Round, next_round, pick_first_player
from rules_core.games.uranus.table_options import MARKET, goal, varies

_LINES_ON_A_SCREEN = 4


def start(setup: Setup[UranusPack]) -> Table:
    players = [Player(side, new_civ(setup.pack), base_of(side)) for side in SEATING[setup.players]]
    return Table(setup, Round(setup.players), players)


def set_up(table: Table) -> Flow[None]:
    pack = table.pack
    table.movement.deck = [card.name for card in pack.movement for _ in range(card.copies)]
    yield from shuffle("movement", table.movement.deck)
    for deck in Deck:
        cards = [name for name, card in pack.deck(deck).items() for _ in range(card.copies)]
        yield from shuffle(deck, cards)
        if deck is Deck.LOOT:
            table.loot.deck = cards
        elif deck in GATE_OF:
            table.market.stacks[deck] = [cards[::2], cards[1::2]]
        else:
            table.market.displays[deck] = Display(cards)
            yield from fill_row(table, deck)
    for seat in table.setup.seats:
        yield from draw_cards(table, seat, pack.hand.start, "The starting hand")
    yield from pick_first_player(table.round, table.setup)


def result(table: Table) -> Result | None:
    enough = goal(table.setup)
    for seat, player in enumerate(table.players):
        if player.civ.points >= enough:
            return final_result([player.civ for player in table.players], seat)
    return None


def place_asteroids(table: Table) -> Flow[None]:
    yield from hazards.spawn_asteroids(table)
    table.stage = Stage.TURN_OPENS


def between_turns(table: Table) -> Flow[None]:
    news = yield from _hushed(_orbit_everything(table))
    orbits = sky.orbits_with(Icon.COMET, table.comets)
    yield _summary("comets", f"Comets {' '.join(table.comets)}", sky.COMET_RULE, news, orbits)
    table.round.active = table.round.after(table.seat)
    table.stage = Stage.MARKET_OPENS if varies(table.setup, MARKET) else Stage.TURN_OPENS


def _orbit_everything(table: Table) -> Flow[None]:
    yield from hazards.orbit_asteroids(table)
    yield from drift(table)
    yield from hazards.run_comets(table)


def end_round(table: Table) -> Flow[None]:
    news = yield from _hushed(_let_storms_blow(table))
    orbits = sky.orbits_with(Icon.STORM, [table.storm])
    yield _summary("storm", f"Storm in orbit {table.storm}", sky.STORM_RULE, news, orbits)
    next_round(table.round, table.setup)
    turn_stacks(table)
    table.forecast, table.stage = "", Stage.MARKET_OPENS
    for seat, player in enumerate(table.players):
        player.gates, player.used, player.forecast, player.undisturbed = [], [], 0, False
        yield from trigger(table, seat, Trigger.ROUND_START)


def _let_storms_blow(table: Table) -> Flow[None]:
    yield from hazards.end_hyperdrive(table)
    yield from hazards.spawn_rare_resources(table)
    yield from hazards.blow_cosmic_storm(table)
    for seat in table.in_turn_order():
        if table.players[seat].civ.slot:
            yield from weather_storm(table, seat)


def _hushed(flow: Flow[None]) -> Flow[list[Event]]:
    """Run a flow with its events kept for the log, and return those that the table should hear."""
    news: list[Event] = []
    with suppress(StopIteration):
        request = next(flow)
        while True:
            if isinstance(request, Event) and request.tone is not Tone.QUIET and not request.seats:
                news.append(request)
                request = replace(request, tone=Tone.QUIET, cue=None)
            request = flow.send((yield request))
    return news


def _summary(kind: str, text: str, rule: str, news: list[Event], picture: Widget) -> Event:
    """One screen for all that happened by itself: the picture, if it touched nobody.

    Each event stays in the log with its own reason, for the "why" page.
    """
    lines = [event.text for event in news]
    if len(lines) > _LINES_ON_A_SCREEN:
        lines[_LINES_ON_A_SCREEN - 1 :] = [
            f"and {len(lines) - _LINES_ON_A_SCREEN + 1} more: see Why"
        ]
    cue = Cue.ACCIDENT if any(event.cue is Cue.ACCIDENT for event in news) else Cue.ROLL
    return Event(kind, text, rule, tone=Tone.LOUD, show=Text(lines) if lines else picture, cue=cue)


_STAGES: dict[Stage, Callable[[Table], Flow[None]]] = {
    Stage.MARKET_OPENS: market.open_market,
    Stage.MARKET: market.take_go,
    Stage.ASTEROIDS: place_asteroids,
    Stage.TURN_OPENS: turn.open_turn,
    Stage.MOVE: turn.phase_one,
    Stage.PRODUCE: turn.phase_two,
    Stage.TERRAFORM: turn.uranus_step,
    Stage.TURN_ENDS: turn.end_turn,
    Stage.BETWEEN_TURNS: between_turns,
    Stage.ROUND_ENDS: end_round,
}


def play_stage(table: Table) -> Flow[None]:
    """One go in the market, one action of a turn, or one stretch that runs by itself."""
    return _STAGES[table.stage](table)
