"""Response windows: the only moments at which a seat acts out of turn."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from rules_core.engine import Flow, Option
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.exchanges import exchange_options
from rules_core.games.uranus.referee.loot import natural_loot_options
from rules_core.games.uranus.referee.state import GameState

T = TypeVar("T")

PASS: Option[None] = Option("pass", "Pass", None)


def respond(
    state: GameState, seat: int, question: str, text: str, offers: Callable[[], Iterable[Option[T]]]
) -> Flow[T | None]:
    """The response that the seat picks, if it has any and wants one."""
    player = state.players[seat]
    while not player.undisturbed and (responses := list(offers())):
        options: list[Option[T | Action | None]] = [
            PASS,
            *responses,
            *natural_loot_options(state, seat),
            *exchange_options(state, seat),
            Option(
                "stop-asking",
                "Stop asking",
                action(stop_asking, seat),
                why="Pass, and do not ask again this round",
            ),
        ]
        picked = yield from ask(state, seat, question, text, options, secret=True)
        if not isinstance(picked, Action):
            return picked
        yield from picked.perform(state)
    return None


def stop_asking(state: GameState, seat: int) -> Flow[None]:
    state.players[seat].undisturbed = True
    yield from ()
