"""What the others are shown while a seat is asked something only because of a hidden card."""

from msgspec.structs import replace

from rules_core.engine import Cover, Flow, mention
from rules_core.games.uranus.referee import market_opening
from rules_core.games.uranus.referee.state import GameState, Stage
from rules_core.games.uranus.rounds import next_round
from rules_core.games.uranus.table_options import MARKET, varies


def without_hidden_cards(state: GameState, seat: int) -> GameState:
    """To look at, not to play on: it shares all else with the real state."""
    players = list(state.players)
    players[seat] = replace(players[seat], hand=[], loot=[])
    return replace(state, players=players)


def as_if_play_went_on(state: GameState) -> Flow[Cover]:
    """The question that would come next if the seat had not been asked."""
    if state.stage in (Stage.BETWEEN_TURNS, Stage.ROUND_ENDS) or state.seat in state.setup.bots:
        return (yield from as_if_the_turn_ended(state))
    return _secret_question(state.market.shopper if state.at_market else state.seat)


def as_if_the_turn_ended(state: GameState) -> Flow[Cover]:
    """The next person's turn, or the market if that comes first. Bots keep nobody waiting."""
    round = replace(state.round)
    while not round.is_last_turn:
        round.active = round.after(round.active)
        if varies(state.setup, MARKET):
            break
        if round.active not in state.setup.bots:
            return _secret_question(round.active)
    else:
        next_round(round, state.setup)
    return (yield from market_opening.first_question(replace(state, round=round)))


def _secret_question(seat: int) -> Cover:
    """As the engine words any secret question for the table."""
    return Cover(seat, f"{mention(seat)} chooses")
