"""The tug of war: one movement card moves every ship."""

from collections.abc import Collection

from rules_core.engine import Event, Flow, Tone, listed, mention
from rules_core.games.uranus.board import Cell, Side, in_deep_space, place_name, sector_of
from rules_core.games.uranus.cards import FeatKind
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.referee.flight import Course, fly, in_space, is_free, position_report
from rules_core.games.uranus.referee.holdings import (
    Use,
    active_effects,
    owned_effects,
    reasons,
    rival_effects,
    total,
)
from rules_core.games.uranus.referee.state import Feat, GameState, Play

_ABOUT_TURN = 2


def interceptor(state: GameState, seat: int) -> Use | None:
    """The seat's satellite that shields it from the active player."""
    uses = owned_effects(state, seat, Rule.INTERCEPT)
    return next((use for use in uses if _shares_sector(state, use, state.seat)), None)


def is_tugged(state: GameState, seat: int) -> bool:
    """Whether the active player's card would move this rival."""
    return is_free(state, seat) and not interceptor(state, seat)


def tug(state: GameState, play: Play, excused: Collection[int] = ()) -> Flow[None]:
    """Move the active ship, then each other one. Who is moved is settled beforehand."""
    assert play.way is not None
    tugged = []
    for seat in state.rivals(state.seat):
        if seat in excused or not is_free(state, seat):
            continue
        if shield := interceptor(state, seat):
            yield shield.told("intercept", f"{mention(seat)} is not moved")
        else:
            tugged.append(seat)
    before = {seat: state.players[seat].cell for seat in (state.seat, *tugged)}
    hearts = {seat: state.players[seat].civ.hearts for seat in before}
    uses = yield from _fly_first(state, state.seat, play)
    for seat in tugged:
        heading = play.way.heading(state.players[seat].side)
        course = yield from fly(state, seat, heading, state.pack.moves[play.card].value)
        if course is Course.CRASHED:
            state.note(state.seat, Feat(FeatKind.CRASH, victim=seat))
        uses += _cruisers(state, seat)
    card = state.pack.moves[play.card].label_going(play.way)
    text = f"{mention(state.seat)}'s {card} card {_outcome(state, before, hearts)}"
    why = reasons("A card moves every ship", uses)
    yield Event("move", text, why, tone=Tone.QUIET, owner=state.seat)


def _outcome(state: GameState, cells: dict[int, Cell], hearts: dict[int, int]) -> str:
    """What became of the ships that were on these cells, with these hearts."""
    moves, hurt = [], []
    for seat, cell in cells.items():
        player = state.players[seat]
        if player.cell != cell:
            moves.append(f"{mention(seat)} to {place_name(player.cell)}")
        elif player.carried:
            moves.append(f"{mention(seat)} partway {player.carried[0].compass}")
        if player.civ.hearts < hearts[seat]:
            hurt.append(f"{'hurts' if player.civ.hearts else 'wrecks'} {mention(seat)}")
    return ", and ".join([*[f"moves {listed(moves)}"] * bool(moves), *hurt]) or "moves no ship"


def fly_own_card(state: GameState, seat: int, play: Play) -> Flow[None]:
    """A card that moves no other ship."""
    if in_space(state, seat):
        uses = yield from _fly_first(state, seat, play)
        yield position_report(state, seat, reasons("This card moves its player alone", uses))


def _fly_first(state: GameState, seat: int, play: Play) -> Flow[list[Use]]:
    """Augments and a Jammer bear only on the ship whose card it is. Returns what helped."""
    assert play.way is not None
    if not in_space(state, seat):
        return []
    player = state.players[seat]
    at_home = sector_of(player.cell) is player.side
    boosts = active_effects(state, seat, Rule.HOME_BOOST) if at_home else []
    points = state.pack.moves[play.card].value * (2 if play.thrust else 1) + total(boosts)
    legs: list[tuple[Side, int]] = [(play.way.heading(player.side), points)]
    if play.veer:
        legs = [(legs[0][0], points - 1), (play.veer, 1)]
    if jammer := _jammer(state, seat):
        legs = [(heading.turned(_ABOUT_TURN), length) for heading, length in legs]
        yield jammer.told("jam", f"{mention(seat)} is jammed", about=seat)
    uses = [*boosts, *_cruisers(state, seat)]
    for heading, length in legs:
        thrust = bool(play.thrust)
        if length and (yield from fly(state, seat, heading, length, thrust=thrust)) != Course.CLEAR:
            break
    return uses


def _cruisers(state: GameState, seat: int) -> list[Use]:
    return (
        active_effects(state, seat, Rule.CRUISE) if in_deep_space(state.players[seat].cell) else []
    )


def _jammer(state: GameState, seat: int) -> Use | None:
    switched_on = (
        use
        for use in rival_effects(state, seat, Rule.JAM)
        if use.key in state.players[use.seat].used
    )
    return next((use for use in switched_on if _shares_sector(state, use, seat)), None)


def _shares_sector(state: GameState, satellite: Use, seat: int) -> bool:
    cell = satellite.holding.cell
    return cell is not None and sector_of(cell) is sector_of(state.players[seat].cell)
