"""What the others are shown in place of a seat's secret question."""

from msgspec.structs import replace

from rules_core.engine import Cover, Flow, mention
from rules_core.games.uranus.referee import market_opening
from rules_core.games.uranus.referee.holdings import has_a_move, hidden_cards_decide_phase_one
from rules_core.games.uranus.referee.state import GameState, Stage, Turn
from rules_core.games.uranus.rounds import next_round
from rules_core.games.uranus.table_options import MARKET, varies


def without_hidden_cards(state: GameState, seat: int) -> GameState:
    """To look at, not to play on: it shares all else with the real state."""
    players = list(state.players)
    players[seat] = replace(players[seat], hand=[], loot=[])
    return replace(state, players=players)


def seems_to_be_moving(state: GameState) -> bool:
    """Until a die is used, the others may not see whether Phase 1 had anything left to offer."""
    has_just_begun = state.stage is Stage.PRODUCE and not state.turn.filled
    return has_just_begun and hidden_cards_decide_phase_one(state)


def busy_with(state: GameState) -> Cover:
    """The active player's phase, from what the table knows.

    With no card to pay for, it is production whether or not Phase 1 still asks. So the words are
    known before a card's responses are heard, and can cover them.
    """
    if state.at_market or state.stage is Stage.CUT_IN:
        return _secret_question(state.market.shopper if state.at_market else state.seat)
    if state.stage is Stage.TERRAFORM:
        doing = "terraforming"
    elif (state.stage is not Stage.PRODUCE or seems_to_be_moving(state)) and has_a_move(state):
        doing = "flying"
    else:
        doing = "producing"
    return Cover(state.seat, f"{mention(state.seat)} is {doing}")


def as_if_play_went_on(state: GameState) -> Flow[Cover]:
    """The question that would come next if the seat had not been asked."""
    if state.stage in (Stage.BETWEEN_TURNS, Stage.ROUND_ENDS) or state.seat in state.setup.bots:
        return (yield from as_if_the_turn_ended(state))
    return busy_with(state)


def as_if_the_turn_ended(state: GameState) -> Flow[Cover]:
    """The next person's turn, or the market if that comes first. Bots keep nobody waiting."""
    round = replace(state.round)
    while not round.is_last_turn:
        round.active = round.after(round.active)
        if varies(state.setup, MARKET):
            break
        if round.active not in state.setup.bots:
            return busy_with(replace(state, round=round, stage=Stage.MOVE, turn=Turn()))
    else:
        next_round(round, state.setup)
    return (yield from market_opening.first_question(replace(state, round=round)))


def _secret_question(seat: int) -> Cover:
    """As the engine words any secret question for the table."""
    return Cover(seat, f"{mention(seat)} chooses")
