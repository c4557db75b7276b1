"""Whose turn it is, and who opens the market."""

from typing import Any

from msgspec import Struct

from rules_core.engine import Event, Field, Flow, Setup, Tone, mention, pick, turn_fields
from rules_core.games.uranus.table_options import FIRST_PLAYER, OPENER, varies


class Round(Struct):
    players: int
    number: int = 1
    first: int = 0
    opener: int = 0
    active: int = 0
    next_opener: int | None = None
    """If it is drawn by lot. That is done a round ahead, so that a cover can name the seat."""

    @property
    def is_first_turn(self) -> bool:
        return self.active == self.first

    @property
    def is_last_turn(self) -> bool:
        return self.after(self.active) == self.first

    def after(self, seat: int) -> int:
        return (seat + 1) % self.players

    def order_from(self, seat: int) -> tuple[int, ...]:
        return (*range(seat, self.players), *range(seat))


def pick_first_player(round: Round, setup: Setup[Any]) -> Flow[None]:
    first = yield from pick("first player", setup.seats)
    text = f"After the market, {mention(first)} has the first turn"
    yield Event("first-player", text, "Drawn by lot", tone=Tone.QUIET, owner=first)
    round.first = round.opener = round.active = first
    if varies(setup, OPENER):
        round.opener = yield from pick("opener", setup.seats)
    yield from draw_next_opener(round, setup)


def draw_next_opener(round: Round, setup: Setup[Any]) -> Flow[None]:
    if varies(setup, OPENER):
        round.next_opener = yield from pick("opener", setup.seats)


def opener_rule(setup: Setup[Any]) -> str:
    how = "is drawn by lot" if varies(setup, OPENER) else "moves on one seat"
    return f"The opener {how} each round"


def next_round(round: Round, setup: Setup[Any]) -> None:
    round.number += 1
    round.opener = round.after(round.opener) if round.next_opener is None else round.next_opener
    if varies(setup, FIRST_PLAYER):
        round.first = round.after(round.first)
    round.active = round.first


def turn_field(round: Round, setup: Setup[Any]) -> Field:
    def give_turn(seat: int) -> None:
        round.active = seat

    (field,) = turn_fields(setup, round.active, give_turn)
    return field
