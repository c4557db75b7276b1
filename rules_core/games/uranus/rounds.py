"""Whose turn it is, and who opens the market."""

from typing import Any

from msgspec import Struct

from rules_core.engine import Field, Flow, Setup, Tone, draw_first_player, turn_fields
from rules_core.games.uranus.table_options import FIRST_PLAYER, varies


class Round(Struct):
    players: int
    number: int = 1
    first: int = 0
    opener: int = 0
    active: int = 0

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
    first = yield from draw_first_player(setup, Tone.QUIET)
    round.first = round.opener = round.active = first


def next_round(round: Round, setup: Setup[Any]) -> None:
    round.number += 1
    round.opener = round.after(round.opener)
    if varies(setup, FIRST_PLAYER):
        round.first = round.opener
    round.active = round.first


def turn_field(round: Round, setup: Setup[Any]) -> Field:
    def give_turn(seat: int) -> None:
        round.active = seat

    (field,) = turn_fields(setup, round.active, give_turn)
    return field
