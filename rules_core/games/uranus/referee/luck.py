"""Rolls that a player may overrule, with God's Hand or with a contract's luck."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from rules_core.engine import COLOUR_DIE, D6, Die, Event, Flow, Option, roll, roll_sum
from rules_core.games.uranus.board import Side
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.referee.holdings import responses, spend
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.referee.windows import respond

Concern: TypeAlias = Callable[[int, str], bool]
"""Whether a seat has a say about a die that shows this face."""


class Reroll(Struct, frozen=True):
    index: int
    old: str
    face: str


def can_set_a_die(state: GameState, seat: int, rule: Rule) -> bool:
    return bool(state.players[seat].luck or responses(state, seat, rule))


def pay_to_set_a_die(state: GameState, seat: int, rule: Rule) -> Event:
    """Luck is free and does not keep, so it goes first."""
    if luck := state.players[seat].luck:
        luck.pop(0)
        return Event("use", f"{state.name(seat)} uses luck", "A contract's reward sets one die")
    return spend(state, responses(state, seat, rule)[0])


def offer_to_alter_dice(
    state: GameState,
    subject: str,
    die: Die,
    rolled: Sequence[str],
    concerns: Concern,
) -> Flow[list[str]]:
    """The faces, once each seat has had its say about those that concern it."""
    faces = list(rolled)

    def rerolls(seat: int) -> Iterator[Option[Reroll]]:
        mine = [(index, old) for index, old in enumerate(faces) if concerns(seat, old)]
        for index, old in mine if mine and can_set_a_die(state, seat, Rule.ALTER_ROLL) else ():
            for face in die.outcomes:
                if face != old:
                    label = f"{old.capitalize()} to {face.capitalize()}"
                    yield Option(f"set:{old}:{face}", label, Reroll(index, old, face))

    for seat in state.in_turn_order():
        text = f"{subject.replace('-', ' ')} {' '.join(faces)}. Alter?"
        reroll = yield from respond(state, seat, f"alter-{subject}", text, partial(rerolls, seat))
        if reroll:
            yield pay_to_set_a_die(state, seat, Rule.ALTER_ROLL)
            faces[reroll.index] = reroll.face
    return faces


def own_roll(
    state: GameState, seat: int, subject: str, die: Die, concerns: Concern | None = None
) -> Flow[str]:
    """A seat's roll of one die, which it may overrule; or else those whom it `concerns`."""
    text = f"{state.name(seat)}'s {subject.replace('-', ' ')}: {die.label.lower()}?"
    face = yield from roll(die, f"{subject}:{die.id}:{seat}", seat, text)
    (face,) = yield from offer_to_alter_dice(state, subject, die, [face], concerns or among(seat))
    return face


def own_side(state: GameState, seat: int, subject: str, others: Collection[int] = ()) -> Flow[Side]:
    return Side((yield from own_roll(state, seat, subject, COLOUR_DIE, among(seat, *others))))


def own_total(
    state: GameState, seat: int, subject: str, count: int, others: Collection[int] = ()
) -> Flow[int]:
    """The sum of some D6. The table enters them one by one only if one might be overruled."""
    purpose, text = f"{subject}:{seat}", f"{state.name(seat)}'s {subject} roll"
    if not any(can_set_a_die(state, judge, Rule.ALTER_ROLL) for judge in (seat, *others)):
        return (yield from roll_sum(count, purpose, seat, f"{text}?")).value
    faces = []
    for number in range(1, count + 1):
        faces.append((yield from roll(D6, purpose, seat, f"{text}, die {number}?")))
    faces = yield from offer_to_alter_dice(state, subject, D6, faces, among(seat, *others))
    return sum(map(int, faces))


def among(*seats: int) -> Concern:
    """A roll that concerns these seats, whatever it shows."""
    return lambda seat, face: seat in seats
