"""The tug of war: one movement card moves every ship."""

from collections.abc import Collection

from rules_core.engine import Flow, Tone
from rules_core.games.uranus.board import Side, in_deep_space, sector_of
from rules_core.games.uranus.cards import FeatKind
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.referee.flight import Course, fly, in_space, is_free, position_report
from rules_core.games.uranus.referee.holdings import (
    Use,
    fitted,
    reasons,
    rival_effects,
    total,
    working,
)
from rules_core.games.uranus.referee.table import Feat, Play, Table

_ABOUT_TURN = 2


def interceptor(table: Table, seat: int) -> Use | None:
    """The seat's satellite that shields it from the active player."""
    uses = fitted(table, seat, Rule.INTERCEPT)
    return next((use for use in uses if _shares_sector(table, use, table.seat)), None)


def is_tugged(table: Table, seat: int) -> bool:
    """Whether the active player's card would move this rival."""
    return is_free(table, seat) and not interceptor(table, seat)


def tug(table: Table, play: Play, excused: Collection[int] = ()) -> Flow[None]:
    """Move the active ship, then each other one. Who is moved is settled beforehand."""
    assert play.way is not None
    tugged = []
    for seat in table.rivals(table.seat):
        if seat in excused or not is_free(table, seat):
            continue
        if shield := interceptor(table, seat):
            yield shield.told("intercept", f"{table.name(seat)} is not moved")
        else:
            tugged.append(seat)
    yield from fly_own_card(table, table.seat, play)
    for seat in tugged:
        heading = play.way.heading(table.players[seat].side)
        course = yield from fly(table, seat, heading, table.pack.moves[play.card].value)
        if course is Course.CRASHED:
            table.note(table.seat, Feat(FeatKind.CRASH, victim=seat))
        yield position_report(
            table, seat, reasons("A card moves every ship", _cruisers(table, seat))
        )


def fly_own_card(table: Table, seat: int, play: Play) -> Flow[None]:
    """Augments and a Jammer bear only on the ship whose card it is."""
    assert play.way is not None
    if not in_space(table, seat):
        return
    player = table.players[seat]
    at_home = sector_of(player.cell) is player.side
    boosts = working(table, seat, Rule.HOME_BOOST) if at_home else []
    points = table.pack.moves[play.card].value * (2 if play.thrust else 1) + total(boosts)
    legs: list[tuple[Side, int]] = [(play.way.heading(player.side), points)]
    if play.veer:
        legs = [(legs[0][0], points - 1), (play.veer, 1)]
    if jammer := _jammer(table, seat):
        legs = [(heading.turned(_ABOUT_TURN), length) for heading, length in legs]
        yield jammer.told("jam", f"{table.name(seat)} is jammed", Tone.PLAIN)
    why = reasons("A card moves its player first", [*boosts, *_cruisers(table, seat)])
    for heading, length in legs:
        thrust = bool(play.thrust)
        if length and (yield from fly(table, seat, heading, length, thrust=thrust)) != Course.CLEAR:
            break
    yield position_report(table, seat, why)


def _cruisers(table: Table, seat: int) -> list[Use]:
    return working(table, seat, Rule.CRUISE) if in_deep_space(table.players[seat].cell) else []


def _jammer(table: Table, seat: int) -> Use | None:
    switched_on = (
        use
        for use in rival_effects(table, seat, Rule.JAM)
        if use.key in table.players[use.seat].used
    )
    return next((use for use in switched_on if _shares_sector(table, use, seat)), None)


def _shares_sector(table: Table, satellite: Use, seat: int) -> bool:
    cell = satellite.holding.cell
    return cell is not None and sector_of(cell) is sector_of(table.players[seat].cell)
