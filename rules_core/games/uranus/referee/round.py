"""The round: setting up, and which stage of play follows which."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from rules_core.engine import (
    Cue,
    Event,
    Flow,
    Icon,
    Result,
    Setup,
    Text,
    Tone,
    Widget,
    listed,
    mention,
    shuffle,
)
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import LAYERS, SEATING, base_of
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.civilization import layers_cleared, starting_civ
from rules_core.games.uranus.effects import Threat, Trigger
from rules_core.games.uranus.ending import final_result
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.referee import hazards, market, turn
from rules_core.games.uranus.referee.abilities.effect_handlers import trigger
from rules_core.games.uranus.referee.gains import layer_milestone
from rules_core.games.uranus.referee.hands import draw_cards
from rules_core.games.uranus.referee.hushing import hushed
from rules_core.games.uranus.referee.orbiting import drift
from rules_core.games.uranus.referee.planet import weather_storm
from rules_core.games.uranus.referee.shops import fill_row, turn_stacks
from rules_core.games.uranus.referee.state import GATE_OF, Display, GameState, Player, Stage
from rules_core.games.uranus.rounds import Round, draw_next_opener, next_round, pick_first_player
from rules_core.games.uranus.table_options import MARKET, varies


def start(setup: Setup[UranusPack]) -> GameState:
    players = [Player(side, starting_civ(setup), base_of(side)) for side in SEATING[setup.players]]
    for player in players:
        # A layer that is clear from the start earns no knowledge.
        cleared = LAYERS[: layers_cleared(player.civ.antitoxin)]
        player.milestones = [layer_milestone(layer) for layer in cleared]
    return GameState(setup, Round(setup.players), players)


def set_up(state: GameState) -> Flow[None]:
    pack = state.pack
    state.movement.deck = [card.name for card in pack.movement for _ in range(card.copies)]
    yield from shuffle("movement", state.movement.deck)
    for deck in Deck:
        cards = [name for name, card in pack.deck(deck).items() for _ in range(card.copies)]
        yield from shuffle(deck, cards)
        if deck is Deck.LOOT:
            state.loot.deck = cards
        elif deck in GATE_OF:
            state.market.stacks[deck] = [cards[::2], cards[1::2]]
        else:
            state.market.displays[deck] = Display(cards)
            yield from fill_row(state, deck)
    for seat in state.setup.seats:
        yield from draw_cards(state, seat, pack.hand.start, "The starting hand")
    yield from pick_first_player(state.round, state.setup)


def result(state: GameState) -> Result | None:
    seat = state.winner
    return None if seat is None else final_result([player.civ for player in state.players], seat)


def order_of_play(state: GameState) -> Sequence[int]:
    return state.round.order_from(state.round.first)


def place_asteroids(state: GameState) -> Flow[None]:
    yield from hazards.spawn_asteroids(state)
    state.stage = Stage.TURN_OPENS


def between_turns(state: GameState) -> Flow[None]:
    news = yield from hushed(_orbit_everything(state))
    orbits = sky.orbits_with(Icon.COMET, state.comets)
    summary = _summary("comets", sky.comets_in(state.comets), sky.COMET_RULE, news, orbits)
    hurt = [e.owner for e in news if e.kind == "damage" and e.facts[1] == Threat.COMET]
    victims = listed([mention(seat) for seat in state.setup.seats if seat in hurt]) or "nobody"
    yield replace(summary, short=f"{sky.comets_in(state.comets)} hurt {victims}")
    state.round.active = state.round.after(state.seat)
    state.stage = Stage.MARKET_OPENS if varies(state.setup, MARKET) else Stage.TURN_OPENS


def _orbit_everything(state: GameState) -> Flow[None]:
    yield from hazards.orbit_asteroids(state)
    yield from drift(state)
    yield from hazards.run_comets(state)


def end_round(state: GameState) -> Flow[None]:
    news = yield from hushed(_let_storms_blow(state))
    orbits = sky.orbits_with(Icon.STORM, [state.storm])
    yield _summary("storm", sky.storm_in(state.storm), sky.STORM_RULE, news, orbits)
    next_round(state.round, state.setup)
    yield from draw_next_opener(state.round, state.setup)
    turn_stacks(state)
    state.forecast, state.stage = "", Stage.MARKET_OPENS
    for seat, player in enumerate(state.players):
        player.gates, player.used, player.forecast, player.undisturbed = [], [], 0, False
        yield from trigger(state, seat, Trigger.ROUND_START)


def _let_storms_blow(state: GameState) -> Flow[None]:
    yield from hazards.end_hyperdrive(state)
    yield from hazards.spawn_rare_resources(state)
    yield from hazards.blow_cosmic_storm(state)
    for seat in state.in_turn_order():
        if state.players[seat].civ.slot:
            yield from weather_storm(state, seat)


def _summary(kind: str, text: str, rule: str, news: list[Event], picture: Widget) -> Event:
    """One screen for all that happened by itself: the picture, if it touched nobody.

    Otherwise it waits to be read. Each event stays in the log with its own reason.
    """
    # What a wreck has to do is said once, however many there are.
    advice = [event for event in news if event.kind == "wreck"][:1]
    briefly = [*(event for event in news if event.kind != "wreck"), *advice]
    short = Text([event.short or event.text for event in briefly])
    show = Text([event.text for event in news], short=short) if news else picture
    cue = Cue.ACCIDENT if any(event.cue is Cue.ACCIDENT for event in news) else Cue.ROLL
    # The table view leads with this text, so it names who was hit.
    hits = [event.text for event in news if event.kind == "damage"]
    whole, tone = ". ".join([text, *hits]), Tone.LASTING if news else Tone.LOUD
    return Event(kind, whole, rule, tone=tone, show=show, cue=cue, short=text)


_STAGES: dict[Stage, Callable[[GameState], Flow[None]]] = {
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


def play_stage(state: GameState) -> Flow[None]:
    """One go in the market, one action of a turn, or one stretch that runs by itself."""
    return _STAGES[state.stage](state)
