"""Deadly Kobold Racing, played on the box through its pins."""

import pytest

from firmware_py.screens.canvas import WIDTH, Size
from firmware_py.screens.fonts import REGULAR
from firmware_py.screens.widgets.grid import sweep
from rules_core.engine import Grid
from rules_core.games.kobold_racing.sheets import full_action_in_brief, sheet_summary
from tests.firmware_py.box import Box
from tests.rules_core.games.kobold_racing.table import PACK
from tests.tools import scaled

PLAYER_COUNTS = range(1, 9)


@pytest.fixture
def box(tmp_path):
    with Box(tmp_path) as box:
        yield box
        assert not box.clipped


def start_assist(box, players=2):
    box.start("kobold-racing", players=players, mode="assist")
    while box.match.prompt.ask != "turn":
        box.press("ok")
    box.presses = 0


def mover(box):
    return box.match.setup.names[box.match.prompt.seat]


def test_the_three_keys_are_the_gear_stick(box):
    start_assist(box, players=1)
    for key, gear in [("3", 2), ("3", 3), ("2", 3), ("1", 2)]:
        box.press(key, "ok")
        assert box.has_pixels_of(f"Gear {gear}")


def test_a_round_costs_one_press_a_turn_and_one_for_the_npcs(box):
    start_assist(box, players=3)
    first = mover(box)
    box.pick("Faster", "Keep", "Faster")
    assert box.shows("2-3 3 2")
    box.pick("Done")
    assert box.shows(f"{first} is in gear 2")
    assert box.presses == 4


def test_ok_alone_plays_a_round_with_no_shifts(box):
    start_assist(box)
    first = mover(box)
    box.press("ok", "ok", "ok")
    assert box.shows(f"{first} is in gear 1")
    assert box.match.undoable.summary == "The rivals have moved"


def test_a_repeated_attack_costs_two_more_presses_and_its_hits_stay_on_screen(box):
    start_assist(box, players=1)
    box.pick("More", "Attack", "4", "3", "Keep", "Done")
    box.presses = 0
    box.press("prev", "ok")
    dice = box.match.view()[0]
    assert box.shows(" ".join(dice.faces))
    assert box.shows(f"Red rolls {sum(face >= '3' for face in dice.faces)} hit")
    box.pick("Keep")
    assert box.presses == 3


def test_why_gives_the_odds_before_a_collision(box):
    start_assist(box)
    box.pick("More", "Collide")
    box.hold_back()
    box.pick("Why")
    assert box.shows("4 dice against 4")
    assert box.shows("Win 35%, tie 29%, lose 35%")


@pytest.mark.parametrize("profile", ["basic", "adafruit-bonnet"])
def test_each_crash_is_named_and_the_cursor_starts_on_none_of_them(build_box, profile):
    # From lane 1 of the start, the edge is above and the NPCs fill line 2.
    box = build_box(profile)
    box.start("kobold-racing", players=1)
    box.pick("Grub", "Lane 1")
    assert all(box.has_pixels_of(words) for words in ("Crash! ▲", "Ram! ▼"))
    assert box.cursor == "Club" and box.shows("4 dice")


def test_a_child_who_only_presses_ok_sees_the_race_out(box):
    box.start("kobold-racing", players=1, options={"npcs": "none"})
    while not box.match.result:
        assert box.presses < 100
        box.press("ok")


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_an_assisted_race_is_played_to_the_end(box, players):
    start_assist(box, players)
    box.pick("More", "Collide")
    box.press("ok")
    box.pick(*["Faster"] * players, "Attack", "Twang", "3", "Done")
    winner = mover(box)
    box.pick("More", "Finish", winner)
    assert box.shows(f"{winner} wins!")


@pytest.mark.soak
@pytest.mark.parametrize("players", scaled([1, 2, 8], PLAYER_COUNTS))
def test_a_refereed_race_is_played_to_the_end(box, players):
    """One person races the NPCs and the bots."""
    box.start("kobold-racing", players=players, bots=range(1, players))
    box.follow_hints()
    assert box.match.result
    assert box.shows("Play again")


def test_each_kobold_and_full_action_is_told_on_one_page():
    for sheet in PACK.kobolds:
        assert len(REGULAR.wrap(full_action_in_brief(sheet, 4), WIDTH)) <= 2
        assert len(REGULAR.wrap(sheet_summary(sheet), WIDTH)) <= 2


def test_a_caption_of_two_lines_hides_no_lane():
    track = Grid(7, 6, [], focus=(0, 0))
    assert len(sweep(track, Size(WIDTH, 36))) == 1
