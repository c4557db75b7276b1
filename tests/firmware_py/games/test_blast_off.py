"""Blast-Off! on the box: in by the mock pins, out by the emulated screen."""

import pytest

PLANETS = ["Venus", "Mercury", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune", "Pluto"]
ALL_ON = dict.fromkeys(
    [
        "return-to-earth",
        "collision-course",
        "turning-manoeuvre",
        "moon-hop",
        "crush-landing",
        "six-sixty",
        "planet-points",
    ],
    "on",
)


def mover(box):
    return box.text[0].split()[0]


def test_a_child_who_only_presses_ok_reaches_the_podium(box):
    box.start("blast-off", bots=[1])
    while not box.shows("wins!"):
        assert box.presses < 400
        box.press("ok")
    assert box.text[1] == f"{mover(box)} 8"
    assert box.has_pixels_of("wins!") and box.has_pixels_of("8")
    assert box.clipped == []


def test_every_optional_rule_at_once_with_real_dice(box):
    box.start("blast-off", dice="table", options=ALL_ON)
    for throw in range(2000):
        if box.shows("Play again"):
            break
        prompt = box.match.prompt
        box.pick(str(throw * 5 % 7 % 6 + 1)) if prompt.chance else box.follow_hints(most=1)
    assert box.shows(f"Red {box.match.result.scores[0]}")
    assert box.clipped == []


def test_an_assisted_tour_ends_at_the_eighth_planet(box):
    box.start("blast-off", mode="assist")
    box.press("ok")
    first = mover(box)
    for planet in PLANETS:
        assert box.shows(planet)
        box.pick(f"{first} landed")
        if planet != "Pluto":
            box.press("ok", "ok")
    other = ({"Red", "Blue"} - {first}).pop()
    assert box.text[:3] == [f"{first} wins!", f"{first} 8", f"{other} 0"]
    assert box.has_pixels_of("wins!") and box.has_pixels_of("8")
    assert box.clipped == []


@pytest.mark.parametrize("profile", ["basic", "adafruit-bonnet"])
def test_a_turn_without_a_landing_is_one_press(build_box, profile):
    box = build_box(profile)
    box.start("blast-off", mode="assist")
    movers = []
    for _ in range(4):
        box.press("ok", settle=False)
        assert box.shows("rolled") and box.shows("Moon")
        movers.append(mover(box))
    assert movers[:2] == movers[2:] and movers[0] != movers[1]


def test_a_turn_with_a_tour_landing_is_two_presses(box):
    box.start("blast-off", mode="assist")
    box.press("ok", settle=False)
    box.pick(f"{mover(box)} landed", settle=False)
    assert box.shows("is on Venus") and box.shows("Mercury")
    assert box.presses == 2
    box.press("ok", settle=False)
    assert box.shows("rolled")


def test_the_roll_and_the_moons_reminder_outlast_a_wait_and_a_restart(box):
    box.start("blast-off", mode="assist")
    box.press("ok")
    before = box.text
    box.wait(20)
    box.restart()
    assert box.text == before and box.shows("rolled") and box.shows("move the Moon 1 space")


def test_the_turn_light_follows_the_mover_in_assist_mode(build_box):
    box = build_box("usb-table")
    box.start("blast-off", mode="assist")
    for number, name in enumerate(["Red", "Blue"], 1):
        box.panel(number).pick(name)
    for _ in range(2):
        box.press("ok")
        lit = [box.panel(number).mock.led for number in (1, 2)]
        assert lit == [mover(box) == "Red", mover(box) == "Blue"]
