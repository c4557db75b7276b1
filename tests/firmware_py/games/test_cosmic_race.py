"""Cosmic Race on the box: in by the mock pins, out by the emulated screen."""

import pytest


def start_assist(box, players=2):
    box.start("cosmic-race", players=players, mode="assist")
    box.pick("Red")
    box.presses = 0


def test_a_refereed_race_ends_on_the_podium(box):
    box.start("cosmic-race", players=3, bots=[2])
    box.follow_hints()
    result, names = box.match.result, ["Red", "Blue", "Green"]
    assert box.shows(f"{names[result.winners[0]]} wins!")
    assert box.has_pixels_of("wins!")
    for name, score in zip(names, result.scores, strict=True):
        assert box.shows(f"{name} {score}")
        assert box.has_pixels_of(str(score))
    assert box.clipped == []


def test_an_assisted_race_is_ranked_by_the_stars_entered(box):
    start_assist(box)
    box.pick("Faster", "Stop", "Crash", "More", "Red finished", "More", "End race")
    for worth_by_name in ({"Red": {1: 1, 2: 1, 3: 1}}, {"Blue": {2: 1, 5: 1}}):
        ((name, counts),) = worth_by_name.items()
        while box.shows(f"{name} has how many"):
            worth = next(n for n in (1, 2, 3, 5) if box.shows(f"worth {n}?"))
            box.pick(str(counts.get(worth, 0)))
    assert box.text[:3] == ["Blue wins!", "Blue 7", "Red 6"]
    assert box.has_pixels_of("wins!") and box.has_pixels_of("7") and box.has_pixels_of("6")
    assert box.clipped == []


def test_an_accident_turns_the_dial_back_to_one(box):
    start_assist(box)
    box.pick("Faster")
    assert box.shows("Speed 2")
    box.pick("Crash", "Stop")
    assert box.shows("Red at speed 1")


@pytest.mark.parametrize(
    ("speed_tiles", "ending"),
    [([], "Stop"), ([], "Crash"), (["Faster"], "Stop"), (["Faster", "Faster", "Slower"], "Crash")],
)
def test_a_turn_costs_one_press_and_one_for_each_speed_tile(box, speed_tiles, ending):
    start_assist(box)
    box.pick(*speed_tiles, ending, settle=False)
    assert box.shows("Blue at speed 1")
    assert box.presses == 1 + len(speed_tiles)


def test_with_only_four_keys_stopping_is_still_one_press(build_box):
    box = build_box("adafruit-bonnet")
    start_assist(box)
    box.press("ok", settle=False)
    assert box.shows("Blue at speed 1")


def test_the_solo_rivals_steps_cost_no_press(box):
    box.start("cosmic-race", players=1, mode="assist")
    box.press("ok", settle=False)
    assert box.shows("rival moves 3") and box.cursor == "Stop"


def test_with_only_four_keys_stop_is_in_sight_from_every_tile(build_box):
    box = build_box("adafruit-bonnet")
    box.start("cosmic-race")
    box.follow_hints(most=3)
    for place in "ABCDEFGHI":
        assert box.cursor == f"Tile {place}" and box.has_pixels_of("Stop")
        box.press("next")
    assert box.cursor == "Stop"


def test_one_faster_too_many_does_not_become_a_crash(build_box):
    box = build_box("adafruit-bonnet")
    start_assist(box)
    for _ in range(3):
        box.move_to("Stop")
        box.press("next", "next", "ok")
    assert box.shows("Red at speed 3") and box.shows("3 is the top speed")
