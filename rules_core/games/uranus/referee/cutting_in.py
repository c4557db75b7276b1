"""Acting in another player's turn. Nobody is asked to: a seat cuts in when it wants to."""

from collections.abc import Iterator

from rules_core.engine import Event, Flow, Option, Tone, mention
from rules_core.games.uranus.referee.abilities.options import card_options, loot_options
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.exchanges import exchange_options
from rules_core.games.uranus.referee.gains import reward_milestones
from rules_core.games.uranus.referee.orbiting import satellite_options
from rules_core.games.uranus.referee.state import GameState, Stage, Turn
from rules_core.games.uranus.referee.tableau import improvement_options
from rules_core.games.uranus.table_options import GATES, LOOT, varies


def _is_played_with(state: GameState) -> bool:
    return varies(state.setup, GATES) or varies(state.setup, LOOT)


def _may_cut_in(state: GameState, seat: int) -> bool:
    """By what the whole table knows, so that the offer gives no card away."""
    player, setup = state.players[seat], state.setup
    return bool((varies(setup, GATES) and player.gates) or (varies(setup, LOOT) and player.loot))


def invitations(state: GameState) -> list[Option[Action]]:
    """The other people's own options, which stand beside a person's question in their turn."""
    if not _is_played_with(state) or state.seat in state.setup.bots:
        return []
    return [
        Option(
            f"cut-in:{seat}",
            f"{mention(seat)} cuts in",
            action(cut_in, seat),
            seat=seat,
            short="Cut in",
            detail="Act out of turn",
        )
        for seat in state.rivals(state.seat)
        if seat not in state.setup.bots and _may_cut_in(state, seat)
    ]


def watch_options(state: GameState) -> Iterator[Option[Action]]:
    """A bot's turn waits for nobody, so cutting in on one has to be asked for beforehand."""
    if not _is_played_with(state):
        return
    if state.player.watching:
        detail = "Rivals' turns will not wait for you"
        yield Option("stop-watching", "Stop watching", action(watch, False), detail=detail)
    else:
        detail = "Cut in as each rival's turn begins"
        yield Option("watch", "Watch rivals", action(watch, True), detail=detail)


def watch(state: GameState, is_watching: bool) -> Flow[None]:
    state.player.watching = is_watching
    text = f"{mention(state.seat)} {'watches' if is_watching else 'stops watching'} rivals' turns"
    yield Event("watch", text, tone=state.routine(state.seat), owner=state.seat)


def let_watchers_cut_in(state: GameState) -> Flow[None]:
    for seat in state.rivals(state.seat):
        if state.players[seat].watching and _may_cut_in(state, seat):
            yield from cut_in(state, seat)


def cut_in(state: GameState, seat: int) -> Flow[None]:
    """It counts for no contract, since those are done in one's own turn."""
    active, stage, turn = state.seat, state.stage, state.turn
    yield Event("cut-in", f"{mention(seat)} cuts in", tone=Tone.QUIET, owner=seat)
    state.round.active, state.stage = seat, Stage.CUT_IN
    state.turn = turn.guests.setdefault(seat, Turn())
    while state.winner is None and (chosen := (yield from _what_to_do(state, active))):
        yield from chosen.perform(state)
        yield from reward_milestones(state, seat)
    state.round.active, state.stage, state.turn = active, stage, turn


def _what_to_do(state: GameState, active: int) -> Flow[Action | None]:
    back = f"{mention(active)}'s turn goes on"
    options: list[Option[Action | None]] = [Option("done", "Done", None, detail=back)]
    if varies(state.setup, GATES):
        options += exchange_options(state, state.seat)
        options += [*improvement_options(state), *card_options(state), *satellite_options(state)]
    if varies(state.setup, LOOT):
        options += loot_options(state)
    # Going on without a press would show that the seat's loot has no use now.
    why = "What works once a turn works once in each rival's turn too"
    return ask(state, state.seat, "cut-in", "out of turn", options, secret=True, why=why, wait=True)
