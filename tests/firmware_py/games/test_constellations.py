"""Constellations on the simulated box, by its keys and screens."""

import pytest

from firmware_py.screens.layout import has_a_strip
from rules_core.engine import Cards
from tests.firmware_py.box import Box

NAMES = ("Red", "Blue", "Green", "Yellow")


@pytest.fixture
def box(tmp_path):
    with Box(tmp_path) as box:
        yield box
        assert box.clipped == []


@pytest.fixture
def usb_table(tmp_path):
    with Box(tmp_path, "usb-table") as box:
        yield box
        assert box.clipped == []


def take_seats(box, players):
    panels = [box.panel(seat + 1) for seat in range(players)]
    for panel, name in zip(panels, NAMES, strict=False):
        panel.pick(name)
    box.presses = 0
    return panels


def hand_of(box, seat):
    """As a screen spells it."""
    (hand,) = (w.short for w in box.match.view(seat) if w.title == "Your hand")
    return [", ".join(card.label for card in hand.cards)] if hand.cards else []


def hands_on(panel):
    cards = [[word.lstrip("0123456789x") for word in line.split(", ")] for line in panel.text]
    return [line for line, row in zip(panel.text, cards, strict=True) if {*row} <= {*"ABGDS"}]


def laid_by(box, seat):
    """Its own face-down stars, which it sees above its hand."""
    slots = box.match._runner.state.slots
    laid = [slot.laid for slot in slots if slot.attacker == seat and slot.laid]
    return [", ".join(laid)] if laid else []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_refereed_game_is_played_to_the_end(box, players):
    box.start("constellations", players=players)
    box.follow_hints()
    assert sum(box.match.result.scores) >= 60
    assert box.shows("Play again")


@pytest.mark.parametrize(("players", "passes"), [(2, 1), (3, 2), (4, 3)])
def test_a_match_passes_the_box_to_each_other_player_and_again_after_the_reveal(
    box, players, passes
):
    box.start("constellations", players=players)
    box.pick("Show")
    mover, curtains = box.match.prompt.seat, 0
    while (prompt := box.match.prompt).ask != "turn" or prompt.seat == mover:
        box.answer(prompt.options[-1])
        if box.shows("Pass the box"):
            curtains += 1
            assert hands_on(box) == []
    assert curtains == passes + 1
    box.pick("Show")
    assert hands_on(box) == hand_of(box, (mover + 1) % players)


def test_entries_have_verbs_and_stay_below_the_hand_and_the_face_down_stars(box):
    box.start("constellations")
    for verb, on_the_table in (("Lay", 0), ("Lay", 0), ("Guess", 2)):
        if box.shows("Secret!"):
            box.pick("Show")
        scene = box.front_end.scene()
        rows = [each for each in scene.pictures if isinstance(each, Cards)]
        backs = [card for each in rows for card in each.cards if card.face_down]
        assert box.cursor.startswith(verb) and has_a_strip(scene) and len(backs) == on_the_table
        box.press("ok")


def test_an_undo_does_not_name_the_star_that_was_laid(box):
    box.start("constellations")
    name = NAMES[box.match.prompt.seat]
    box.answer(box.match.prompt.options[-1])
    box.press("back")
    assert box.shows(f"Take this back? {name} lays a star")


def test_each_hand_is_always_on_its_own_panel_and_on_no_other(usb_table):
    box = usb_table
    box.start("constellations", players=4)
    panels = take_seats(box, 4)
    while box.match.prompt:
        assert hands_on(box) == []
        for seat, panel in enumerate(panels):
            assert hands_on(panel) == laid_by(box, seat) + hand_of(box, seat)
        box.follow_hints(lambda seat: seat + 1, most=1)
    assert len(box.match.result.winners) in (2, 4)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_on_the_shared_panel_a_claim_is_a_name_a_size_and_ok(box, players):
    box.start("constellations", players=players, mode="assist")
    for name, size in [("Red", 3), ("Blue", 4), ("Blue", 5)] * 5:
        box.pick(name, f"{size} stars")
        box.press("ok")
    assert box.presses == 15 * 3
    assert box.match.result.scores[:2] == [15 + 2, 20 + 25 + 4]
    assert box.shows("Play again")


def test_on_a_seats_own_panel_a_claim_is_two_presses(usb_table):
    usb_table.start("constellations", players=4, mode="assist")
    *_, yellow = take_seats(usb_table, 4)
    yellow.press("3", "ok")
    assert usb_table.presses == 2
    assert usb_table.shows("Blue+Yellow 1 0 5")
