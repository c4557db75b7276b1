"""The tray and the lots, through the table's two doors."""

import pytest

from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from firmware_py.table.actions import Actor, Role
from firmware_py.table.lots import DrawFirst, DrawTeams
from firmware_py.table.page import Viewer
from firmware_py.table.table import Table
from firmware_py.table.tray import MOST_FAVOURITES, Favour, Hold, Throw, ThrowAgain
from rules_core.engine import Refusal
from tests.firmware_py.table.test_table import SHARED, TV, begin

OTHER = Actor(Role.PANEL, "other")


@pytest.fixture
def store(tmp_path):
    with Store(StateFolder(tmp_path), "a test") as store:
        yield store


@pytest.fixture
def table(store):
    return Table(store, seed=1)


def after(table, *actions, actor=SHARED):
    for action in actions:
        table.perform(actor, action)
    return table.page_for(Viewer(actor)).tray


def test_held_dice_stay_and_the_rest_are_thrown_again(table):
    first = after(table, Throw("4d1000"), Hold((0, 1, 2)), Hold((1,), held=False)).lying
    second = after(table, ThrowAgain()).lying
    stayed = [old == new for old, new in zip(first.faces, second.faces, strict=True)]
    assert stayed == second.widget.held == [True, False, True, False]
    assert (second.throw, second.earlier) == (2, [("4d1000", first.outcome)])
    afresh = after(table, Throw("4d1000")).lying
    assert (afresh.throw, afresh.held) == (1, [])


def test_a_die_that_exploded_is_held_whole(table):
    lying = after(table, Throw("2d[1,1]!"), Hold((12,))).lying
    assert lying.widget.held == [False] * 10 + [True] * 10


@pytest.mark.parametrize(
    ("before", "action", "code"),
    [
        ([], ThrowAgain(), "empty-tray"),
        ([Throw("2d6")], Throw("2d6+"), "unknown-dice"),
        ([Throw("2d6")], Hold((0, 2)), "no-such-die"),
        ([Throw("2d6")], Hold((-1,)), "no-such-die"),
        ([Throw("2d6"), Hold((0, 1))], ThrowAgain(), "all-held"),
        ([Favour(f"d{n + 2}") for n in range(MOST_FAVOURITES)], Favour("d100"), "limit"),
        ([], DrawFirst(), "too-few"),
        ([], DrawFirst(("Ada", " ada")), "same-name"),
        ([], DrawTeams(3, ("Ada", "Bo")), "too-few"),
    ],
)
def test_a_refusal_changes_nothing(table, before, action, code):
    tray = after(table, *before)
    with pytest.raises(Refusal) as raised:
        table.perform(SHARED, action)
    assert raised.value.code == code and after(table) == tray


def test_each_has_its_own_dice_and_all_share_favourites_and_last_rolls(table):
    after(table, Throw("D 20"), Throw("2D6 + 3"), Throw("1d20"), Favour("d%"), Favour("d100"))
    tray = after(table, actor=OTHER)
    assert tray.lying is None and tray.offered == ["d100", "d20", "2d6+3"]
    assert after(table, Favour("1d100", is_favourite=False)).favourites == []
    with pytest.raises(Refusal):
        table.perform(TV, Throw("d6"))


def test_the_tray_outlasts_a_restart(table, store):
    before = after(table, Throw("5d6"), Hold((3,)), Favour("d20"))
    tray = after(Table(store))
    assert (tray.lying, tray.offered) == (before.lying, ["d20", "5d6"])


@pytest.mark.parametrize(("dice", "faces"), [("2d6", ["1"]), ("d6", ["7"]), ("d?", ["1"])])
def test_garbled_dice_leave_an_empty_tray(store, dice, faces):
    store.prefer("tray", {"lying": [[SHARED.id, {"dice": dice, "faces": faces}]]})
    table = Table(store)
    assert after(table).lying is None and after(table, Throw("d6")).lying


def test_lots_are_among_the_names_on_the_box_or_else_the_players(table, store):
    (store.folder.path / "names.txt").write_text("Ada\nBo\nCy\nDi\nEd\n")
    teams = after(table, DrawTeams(2)).drawn.teams
    assert sorted(map(len, teams)) == [2, 3]
    assert sorted(teams[0] + teams[1]) == ["Ada", "Bo", "Cy", "Di", "Ed"]
    begin(table, "blast-off", players=2, names=["Flo", "Gus"])
    assert after(table).drawn is None
    after(table, DrawFirst())
    assert sorted(after(table, actor=OTHER).drawn.order) == ["Flo", "Gus"]
