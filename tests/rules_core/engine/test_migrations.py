"""A saved match under a game that has changed since."""

from dataclasses import replace
from typing import Annotated, ClassVar

import pytest
from msgspec import Meta, Struct

from rules_core.engine import (
    BadFile,
    Game,
    Impossible,
    Match,
    Mode,
    Option,
    Pack,
    PackPart,
    Refusal,
    Result,
    Rules,
    Setup,
    Text,
    agree,
    choose,
)

PACK = 'game = "count"\nGoal = 9\n[[steps]]\nsize = 2'


class Stride(PackPart, frozen=True):
    size: int


class FirstPack(Pack, frozen=True, kw_only=True):
    goal: int
    steps: tuple[Stride, ...]


class First(Struct):
    setup: Setup
    n: int = 0


def count_twice(state):
    for _ in range(2):
        state.n += yield from choose(0, "add", "Add", [Option(str(n), str(n), n) for n in (1, 2)])


def game_of(pack, state, turn, total, migrations=()):
    rules = Rules(
        state=state,
        start=state,
        turn=turn,
        result=lambda state: None,
        view=lambda state, seat: [Text([str(total(state))])],
        migrations=migrations,
    )
    about = {"id": "count", "title": "Count", "about": "", "players": (1, 1), "house_pack": None}
    return Game(modes={Mode.ASSIST: rules}, pack=pack, **about)


FIRST = game_of(FirstPack, First, count_twice, lambda state: state.n)


@pytest.fixture
def saved():
    """At 5, one answer into its second turn."""
    match = Match(FIRST, agree(FIRST, seed=1, pack=PACK))
    for answer in "212":
        match.answer(answer)
    return match


def reopen(saved, game):
    return Match(game, saved.settings, saved.journal)


class Third(Struct, forbid_unknown_fields=True):
    setup: Setup
    tens: list[int]


def in_tens(state):
    state.tens[0] += 10 * (yield from choose(0, "add", "Add", [Option(n, n, int(n)) for n in "12"]))


def test_a_state_goes_through_each_later_migration_in_order_and_only_once(saved):
    migrations = [
        lambda old: {"setup": None, "total": old["n"]},
        lambda old: {"setup": None, "tens": [10 * old["total"]]},
    ]
    third = game_of(FirstPack, Third, in_tens, lambda state: state.tens, migrations)
    match = reopen(saved, third)
    match.answer("1")
    assert reopen(match, third).view() == [Text(["[60]"])]
    with pytest.raises(Refusal, match="newer version"):
        reopen(match, FIRST)


class ThirdPack(Pack, frozen=True, kw_only=True):
    targets: tuple[int, ...]
    format_migrations: ClassVar = (
        lambda old: {"game": "count", "target": old["goal"]},
        lambda old: {"game": "count", "targets": [old["target"]]},
    )


@pytest.mark.parametrize(
    "ending", ["goal = 9", "format = 2\ntarget = 9", "format = 3\ntargets = [9]"]
)
def test_a_pack_of_any_earlier_format_is_brought_up_to_date(saved, ending):
    third = replace(FIRST, pack=ThirdPack)
    assert agree(third, seed=1, pack=f'game = "count"\n{ending}').setup(third).pack.targets == (9,)
    assert reopen(saved, third).setup.pack.targets == (9,)


class FussyStride(PackPart, frozen=True):
    size: int
    label: str = "step"

    def __post_init__(self):
        if self.size % 2 == 0:
            raise Impossible("size", "must be odd")


class FussyPack(Pack, frozen=True, kw_only=True):
    goal: Annotated[int, Meta(ge=10)]
    steps: tuple[FussyStride, ...]


def test_a_saved_pack_is_not_held_to_later_checks_but_a_new_game_is(saved):
    fussy = replace(FIRST, pack=FussyPack)
    pack = reopen(saved, fussy).setup.pack
    assert (pack.goal, pack.steps[0].size, pack.steps[0].label) == (9, 2, "step")
    with pytest.raises(BadFile, match="goal should be"):
        Match(fussy, saved.settings)


def test_any_exception_in_replaying_a_turn_starts_that_turn_again(saved):
    def breaks_on_two(state):
        state.n //= 2 - (yield from choose(0, "add", "Add", [Option(n, n, int(n)) for n in "12"]))

    match = reopen(saved, game_of(FirstPack, First, breaks_on_two, lambda state: state.n))
    assert (match.step, match.view(), match.news[0].kind) == (2, [Text(["3"])], "restart")


def test_joint_winners_share_first_place():
    result = Result([7, 3, 7, 3, 1], [0, 2], [0, 2, 1, 3, 4])
    assert [result.place_of(seat) for seat in range(5)] == [1, 3, 1, 3, 5]
    on_a_tie_break = Result([7, 7], [1], [1, 0])
    assert [on_a_tie_break.place_of(seat) for seat in range(2)] == [2, 1]
