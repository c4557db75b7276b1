"""Response windows: the moments at which a card, a hit or a roll can be answered."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from rules_core.engine import Flow, Option
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.covers import as_if_play_went_on, without_hidden_cards
from rules_core.games.uranus.referee.exchanges import exchange_options
from rules_core.games.uranus.referee.loot import natural_loot_options
from rules_core.games.uranus.referee.state import GameState

T = TypeVar("T")

PASS: Option[None] = Option("pass", "Pass", None)


def respond(
    state: GameState,
    seat: int,
    question: str,
    text: str,
    offers: Callable[[GameState, int], Iterable[Option[T]]],
    *,
    short: str = "",
) -> Flow[T | None]:
    """The response that the seat picks, if it has any and wants one."""
    player = state.players[seat]
    while not player.undisturbed and (responses := list(offers(state, seat))):
        stop = action(stop_asking, seat)
        options: list[Option[T | Action | None]] = [
            PASS,
            *responses,
            *natural_loot_options(state, seat),
            *exchange_options(state, seat),
            Option("stop-asking", "Stop asking", stop, detail="Pass until next round"),
        ]
        is_asked_anyway = any(offers(without_hidden_cards(state, seat), seat))
        cover = None if is_asked_anyway else (yield from as_if_play_went_on(state))
        picked = yield from ask(
            state, seat, question, text, options, short=short, secret=True, cover=cover
        )
        if not isinstance(picked, Action):
            return picked
        yield from picked.perform(state)
    return None


def stop_asking(state: GameState, seat: int) -> Flow[None]:
    state.players[seat].undisturbed = True
    yield from ()
