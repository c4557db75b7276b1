"""Names, the table that is remembered, and how its games ended."""

import pytest

from firmware_py.screens.names import short_names


@pytest.fixture
def names(box):
    return box.folder.names_file


def seat_three(box):
    box.pick("Blast-Off!", "Players", "Names and bots")
    box.press(*["ok"] * 7)


def test_a_name_is_typed_on_the_box_and_takes_the_seat(box, names):
    box.pick("Blast-Off!", "Names and bots", "Seat 1", "New name", *"ZOEX")
    box.press("back")
    box.pick(*"éééé", "Done", "Start")
    assert box.match.settings.names == ("Zoë", "Blue")
    assert names.read_text("utf-8") == "Zoë\n"


def test_names_are_added_once_and_removed_and_other_lines_stay(box, names):
    names.write_bytes(f"\ufeff ADA  MAY\r\n{'x' * 41}\r\nBo\r\n".encode())
    box.pick("Names")
    for typed in ("ada may", "Cy"):
        box.pick("New name")
        box.type(typed)
    box.pick("Bo", "Remove")
    assert names.read_text("utf-8").splitlines() == [" ADA  MAY", "x" * 41, "Cy"]


def test_a_name_that_cannot_be_saved_is_refused_in_words(box, names):
    (names.parent / ".names.txt.new").mkdir()
    box.pick("Names", "New name", "A")
    box.pick("Done", settle=False)
    assert box.shows("names.txt cannot be written") and not names.exists()


def test_three_named_players_take_a_dozen_presses_and_no_seat_becomes_a_bot(box, names):
    names.write_text("Ada\nBo\nCy\n")
    seat_three(box)
    assert box.match.settings.names == ("Ada", "Bo", "Cy") and not box.match.settings.bots
    assert box.presses <= 12


def test_the_same_people_start_another_game_with_one_press(box, names):
    names.write_text("Ada\nBo\nCy\n")
    seat_three(box)
    box.restart()
    box.hold_back()
    box.pick("Other games", "Constellations")
    box.press("ok")
    assert (box.match.game.id, box.match.settings.names) == ("constellations", ("Ada", "Bo", "Cy"))


def test_a_name_moved_to_another_seat_leaves_the_first(box, names):
    names.write_text("Ada\n")
    box.pick("Blast-Off!", "Names and bots", "Seat 1", "Ada", "Seat 2", "Ada", "Start")
    assert box.match.settings.names == ("Red", "Ada")


def test_bots_do_not_come_along_to_the_score_pad(box):
    box.start("blast-off", players=3, bots=[1])
    box.hold_back()
    box.pick("Other games", "Score pad", "Start")
    assert box.match.setup.players == 2


@pytest.mark.parametrize(
    "names",
    [
        ["Christopher A", "Christopher B"],
        ["Christopher Ann", "Christopher Ben", "Christopher"],
        ["李", "Li"],
        ["W" * 40, "W" * 39, "W" * 38],
    ],
)
def test_short_names_stay_distinct(names):
    assert len(set(short_names(names))) == len(names)


def test_a_finished_game_is_in_the_records_and_can_be_opened_and_undone(box):
    box.watchful = False
    box.start("blast-off", players=1)
    box.follow_hints()
    steps, score = box.match.step, box.match.result.scores[0]
    box.pick("Games")
    box.start("cosmic-race")
    box.hold_back()
    box.pick("Other games", "Records")
    box.press("next")
    assert box.shows("Blast-Off!") and box.shows(f"Red 1 1 {score}")
    box.press("back")
    box.pick("Past games", "Blast-Off!")
    assert box.shows(f"Red {score}")
    box.pick("Open")
    box.press("back", "ok")
    assert (box.match.game.id, box.match.step, box.match.result) == ("blast-off", steps - 1, None)
