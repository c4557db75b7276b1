"""Several panels at one table."""

import pytest

from tests.tools import scaled

NAMES = ["Red", "Blue", "Green", "Yellow"]


def seat_everyone(box, players=4):
    for number in range(1, players + 1):
        assert box.panel(number).shows("Who sits here?")
        box.panel(number).press("ok")


def own_panel(seat):
    return 0 if seat is None else seat + 1


def stars_on(panel):
    return [line for line in panel.text if " worth " in line]


def stars_of(box, seat):
    held = box.match._runner.state.pilots[seat].stars
    return [f"{held.count(worth)} worth {worth}" for worth in (5, 3, 2, 1) if worth in held]


@pytest.mark.soak
@pytest.mark.parametrize("profile", scaled(["usb-table"], ["wired-table", "usb-table"]))
def test_four_seats_race_to_the_end_through_an_unplugging(build_box, profile):
    box = build_box(profile)
    box.start("cosmic-race", players=4)
    seat_everyone(box)
    unplugged, stars_seen = False, 0
    while prompt := box.match.prompt:
        if not unplugged and box.match._runner.state.steering.face_up and prompt.ask == "steer":
            unplugged, panel = True, box.panel(own_panel(prompt.seat))
            box.plug(panel.number, False)
            box.follow_hints(most=1)
            box.plug(panel.number, True)
            assert panel.shows("Secret!") and stars_on(panel) == []
            panel.pick("Show")
            assert panel.text[0].startswith(NAMES[prompt.seat])
        else:
            box.follow_hints(own_panel, most=1)
        assert stars_on(box) == []
        for seat in range(4):
            shown = stars_on(box.panel(seat + 1))
            assert shown in ([], stars_of(box, seat))
            stars_seen += len(shown)
    assert unplugged and stars_seen
    assert all(box.panel(number).shows("wins!") for number in range(5))
    assert box.clipped == []


@pytest.fixture
def table(build_box):
    box = build_box("usb-table")
    box.start("cosmic-race", mode="assist", players=3)
    seat_everyone(box, players=2)
    box.pick("Red")
    return box


def test_a_seats_panel_shows_its_dial_and_answers_only_for_it(table):
    red, blue = table.panel(1), table.panel(2)
    red.pick("Faster")
    blue.press("ok", "3")
    assert red.shows("Speed 2") and blue.shows("Your speed 1") and table.shows("Red at speed 2")
    red.pick("Stop")
    assert red.shows("Your speed 2") and blue.shows("Blue at speed 1")


def test_the_light_and_the_bright_screen_follow_the_turn(table):
    red, blue = table.panel(1).mock, table.panel(2).mock
    assert (red.led, blue.led) == (True, False) and red.glass.contrast > blue.glass.contrast
    table.pick("Stop")
    assert (red.led, blue.led) == (False, True) and red.glass.contrast < blue.glass.contrast


def test_a_seat_without_a_panel_uses_the_shared_one(table):
    table.panel(1).pick("Stop")
    table.panel(2).pick("Stop")
    table.pick("Faster")
    assert table.shows("Green at speed 2")


def test_the_table_is_told_of_an_unplugged_panel(table):
    table.headless.plug(1, False)
    assert table.shows("Red plays on the shared panel")


def test_panels_that_swap_ports_keep_their_seats(table):
    ports = [table.panel(n).mock.pico.path for n in (1, 2)]
    for number, plugged in ((1, False), (2, False), (2, True), (1, True)):
        table.plug(number, plugged)
    assert [table.panel(n).mock.pico.path for n in (1, 2)] != ports
    assert table.panel(1).shows("Red at speed 1") and table.panel(2).shows("Blue waits")


def test_seats_outlast_a_restart_and_can_be_left(table):
    table.restart()
    assert table.panel(2).shows("Blue waits")
    table.panel(2).hold_back()
    table.panel(2).pick("Leave this seat")
    assert table.panel(3).shows("Blue") and table.panel(2).shows("Who sits here?")


def test_an_undo_that_another_panel_overtook_is_dropped(table):
    table.panel(2).press("back")
    table.panel(1).pick("Faster")
    table.panel(2).press("ok")
    assert table.shows("Red at speed 2")


def test_on_a_shared_panel_a_secret_waits_behind_the_curtain(box):
    box.start("cosmic-race", players=3)
    while (prompt := box.match.prompt).ask != "telescope":
        ids = [option.id for option in prompt.options]
        box.answer(prompt.option("telescope" if "telescope" in ids else box.match.hint()))
    name = NAMES[prompt.seat]
    assert box.shows(f"Pass the box to {name}") and not box.shows("Tile")
    box.pick("Show")
    box.press("ok", "ok", "ok")
    assert box.match.prompt.ask == "telescope-done"
    faces = box.text[1]
    assert len(faces.split(", ")) >= 3
    box.press("ok")
    assert not box.shows(faces)


def test_a_seats_stars_are_a_menu_and_a_curtain_away(box):
    box.start("cosmic-race")
    while not box.match._runner.state.pilots[0].stars:
        box.follow_hints(most=1)
    box.hold_back()
    box.pick("My secrets")
    assert stars_on(box) == []
    box.pick("Red")
    while not box.shows("Your stars"):
        box.press("next")
    assert stars_on(box) == stars_of(box, 0)


@pytest.mark.parametrize("profile", ["wired-table", "usb-table"])
def test_a_secret_never_waits_on_a_panel_that_was_pulled_out_in_silence(build_box, profile):
    box = build_box(profile)
    box.start("constellations")
    seat_everyone(box, players=2)
    seat = box.match.prompt.seat
    assert box.shows(f"Waiting for {NAMES[seat]}")
    box.plug(own_panel(seat), False)
    box.wait(2)
    assert box.shows(f"Pass the box to {NAMES[seat]}")
    box.pick("Show")
    box.plug(own_panel(seat), True)
    assert box.shows("Waiting for") and box.panel(own_panel(seat)).cursor == "Show"
