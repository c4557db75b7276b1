"""Rolls that a player may overrule, with God's Hand or with a contract's luck."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct

from rules_core.engine import (
    COLOUR_DIE,
    D6,
    Counter,
    Die,
    Event,
    Flow,
    Icon,
    Option,
    listed,
    mention,
    roll,
    roll_sum,
)
from rules_core.games.uranus.board import Side
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import as_counters
from rules_core.games.uranus.referee.holdings import responses, spend
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.referee.windows import respond
from rules_core.games.uranus.table_options import ALTER_DICE, varies

Concern: TypeAlias = Callable[[int, str], bool]
"""Whether a seat has a say about a die that shows this face."""


class Reroll(Struct, frozen=True):
    index: int
    old: str
    face: str
    is_own: bool = True
    """The roll concerns the seat that would alter it."""


class Rolled(Struct, frozen=True):
    """One die of a roll."""

    die: Die
    face: str
    id: str = ""
    label: str = ""
    """What it decides, in a roll whose dice decide different things."""


def can_set_a_die(state: GameState, seat: int, rule: Rule) -> bool:
    return bool(state.players[seat].luck or responses(state, seat, rule))


def cost_to_set_a_die(state: GameState, seat: int, rule: Rule) -> list[Counter]:
    if state.players[seat].luck:
        return [Counter("luck", 1, Icon.STAR)]
    return as_counters(responses(state, seat, rule)[0].effect.cost)


def pay_to_set_a_die(state: GameState, seat: int, rule: Rule) -> Event:
    """Luck is free and does not keep, so it goes first."""
    if luck := state.players[seat].luck:
        luck.pop(0)
        why = "A contract's reward sets one die"
        return Event("use", f"{mention(seat)} uses luck", why, owner=seat)
    return spend(state, responses(state, seat, rule)[0])


def offer_to_alter_dice(
    state: GameState,
    subject: str,
    die: Die,
    rolled: Sequence[str],
    concerns: Concern,
) -> Flow[list[str]]:
    """The faces, once each seat has had its say about those that concern it."""
    return _hear_each_seat(state, subject, [Rolled(die, face) for face in rolled], concerns)


def offer_to_alter_any(state: GameState, subject: str, dice: Sequence[Rolled]) -> Flow[list[str]]:
    """The same for a roll that concerns nobody in particular, where the options allow that."""
    if not varies(state.setup, ALTER_DICE):
        return [rolled.face for rolled in dice]
    return (yield from _hear_each_seat(state, subject, dice, among()))


def _hear_each_seat(
    state: GameState, subject: str, dice: Sequence[Rolled], concerns: Concern
) -> Flow[list[str]]:
    faces, any_roll = [rolled.face for rolled in dice], varies(state.setup, ALTER_DICE)

    def rerolls(state: GameState, seat: int) -> Iterator[Option[Reroll]]:
        mine = [(index, old) for index, old in enumerate(faces) if any_roll or concerns(seat, old)]
        if not mine or not can_set_a_die(state, seat, Rule.ALTER_ROLL):
            return
        cost = cost_to_set_a_die(state, seat, Rule.ALTER_ROLL)
        for index, old in mine:
            rolled = dice[index]
            group = (f"{rolled.label} {old}",) if rolled.label else ()
            for face in rolled.die.outcomes:
                if face != old:
                    id = ":".join(filter(None, ["set", rolled.id, old, face]))
                    label = f"{old.capitalize()} to {face.capitalize()}"
                    reroll = Reroll(index, old, face, concerns(seat, old))
                    yield Option(id, label, reroll, group, cost=cost)

    thing, are_labelled = subject.replace("-", " "), any(rolled.label for rolled in dice)
    for seat in state.in_turn_order():
        text = f"the {thing} roll shows {listed(faces)}. Alter it?"
        short = f"{thing} {' '.join(faces)}. Alter?"
        if are_labelled:
            text, short = f"alter one of the {thing} dice?", f"{thing} dice. Alter?"
        reroll = yield from respond(state, seat, f"alter-{subject}", text, rerolls, short=short)
        if reroll:
            yield pay_to_set_a_die(state, seat, Rule.ALTER_ROLL)
            faces[reroll.index] = reroll.face
    return faces


def own_roll(
    state: GameState, seat: int, subject: str, die: Die, concerns: Concern | None = None
) -> Flow[str]:
    """A seat's roll of one die, which it may overrule; or else those whom it `concerns`."""
    shown = "number" if die is D6 else die.label.lower()
    text = f"{mention(seat)}'s {subject.replace('-', ' ')}: {shown}?"
    face = yield from roll(die, f"{subject}:{die.id}:{seat}", seat, text)
    (face,) = yield from offer_to_alter_dice(state, subject, die, [face], concerns or among(seat))
    return face


def own_side(state: GameState, seat: int, subject: str, others: Collection[int] = ()) -> Flow[Side]:
    return Side((yield from own_roll(state, seat, subject, COLOUR_DIE, among(seat, *others))))


def own_total(
    state: GameState, seat: int, subject: str, count: int, others: Collection[int] = ()
) -> Flow[int]:
    """The sum of some D6. The table enters them one by one only if one might be overruled."""
    purpose, text = f"{subject}:{seat}", f"{mention(seat)}'s {subject} roll"
    judges = state.setup.seats if varies(state.setup, ALTER_DICE) else (seat, *others)
    if not any(can_set_a_die(state, judge, Rule.ALTER_ROLL) for judge in judges):
        return (yield from roll_sum(count, purpose, seat, f"{text}?")).value
    faces = []
    for number in range(1, count + 1):
        faces.append((yield from roll(D6, purpose, seat, f"{text}, die {number}?")))
    faces = yield from offer_to_alter_dice(state, subject, D6, faces, among(seat, *others))
    return sum(map(int, faces))


def among(*seats: int) -> Concern:
    """A roll that concerns these seats, whatever it shows."""
    return lambda seat, face: seat in seats
