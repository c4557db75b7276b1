"""Assist mode: the round keeper and the counters."""

import pytest

from rules_core.engine import DiceSource, Mode, Orbits, Tone
from rules_core.engine.requests import explain
from rules_core.games.uranus import GAME
from rules_core.games.uranus.board import SIDES
from rules_core.games.uranus.goods import Resource
from tests.rules_core.scene import Scene

BLUE, RED, GREEN, YELLOW = range(4)


def assisted(players=4, dice=DiceSource.BOX, **options):
    options = {key.replace("_", "-"): value for key, value in options.items()}
    scene = Scene(GAME, mode=Mode.ASSIST, dice=dice, players=players, options=options)
    round = scene.state.round
    round.first = round.opener = round.active = BLUE
    scene.begin_turn()
    return scene


def blues_turn(stock=None, **counters):
    scene = assisted()
    scene.answer("done")
    civ = scene.state.civs[BLUE]
    civ.stock.update({Resource(name): amount for name, amount in (stock or {}).items()})
    for counter, value in counters.items():
        setattr(civ, counter, value)
    scene.begin_turn()
    return scene, civ


def glance(scene, seat=None):
    """As a small screen has it."""
    return [line for w in scene.view(seat) if w.glance and w.short for line in w.short.lines]


def lasting(scene):
    return [event for event in scene.events if event.tone is Tone.LASTING]


def barred(scene, prefix):
    return {o.id: o.unavailable for o in scene.prompt.listed if o.id.startswith(prefix)}


def lit(scene):
    (orbits,) = [w for w in scene.view() if isinstance(w, Orbits)]
    return [orbits.rings[ring] for ring in orbits.lit]


def test_a_quiet_four_player_round_takes_six_answers():
    scene, asked = assisted(), []
    while scene.state.round.number == 1:
        asked.append(scene.prompt.ask)
        scene.answer(scene.options[0])
    assert asked == ["market", "turn", "turn", "turn", "turn", "round-end"]
    assert (scene.prompt.text, scene.prompt.owner) == ("Red opens the market", RED)
    assert scene.view()[0].owner == RED
    scene.answer("done")
    assert (scene.prompt.text, scene.prompt.owner) == ("Blue's turn, round 2", BLUE)


def test_a_moving_first_player_opens_the_market_and_goes_first():
    scene = assisted(2, first_player="moving")
    scene.answer("done", "end-turn", "end-turn", "next-round", "done")
    assert scene.prompt.text == "Green's turn, round 2"


def test_new_rocks_stay_on_show_and_empty_sectors_fall_to_the_first_player():
    scene = assisted(2)
    scene.answer("done")
    scene.state.weather.asteroids = dict(zip(SIDES, (["B3"], ["F6"], ["A1"], ["G2"]), strict=True))
    scene.answer("fuel+1:0")
    assert glance(scene, 0) == ["Blue B3", "Red F6", "Yellow G2"]
    assert glance(scene, 1) == ["Green A1"]


def test_a_cell_gets_one_new_rock_and_a_base_none():
    scene, _ = blues_turn()
    scene.state.weather.asteroids[SIDES[0]] = ["C6", "A4", "C6"]
    assert glance(scene, BLUE) == ["Blue C6"]


def test_the_box_rolls_as_many_rocks_for_each_sector_as_one_letter_die_shows():
    scene = assisted(2)
    scene.answer("done")
    letter, *places = (die.faces[faces[0]] for die, faces in scene.runner.throws)
    rocks = scene.state.weather.asteroids
    assert [len(rocks[side]) for side in SIDES] == ["ABCEFG".index(letter) // 2 + 1] * 4
    assert "".join(rock for side in SIDES for rock in rocks[side]) == "".join(places)
    (told,) = lasting(scene)
    assert all(rock in told.text for side in SIDES for rock in rocks[side] if rock != "A4")


def test_a_table_with_its_own_dice_is_just_told_to_roll_the_rocks():
    scene = assisted(2, DiceSource.TABLE)
    scene.answer("done")
    assert scene.prompt.ask == "turn"
    counts = ["A or B: 1 asteroid", "C or E: 2 asteroids", "F or G: 3 asteroids"]
    assert lasting(scene)[0].show.lines[1:4] == counts
    scene.answer("end-turn", "A", "B")
    assert [event.text for event in lasting(scene)] == ["Comets in orbits A and B"]


def test_the_odds_of_a_storm_die_are_under_why_before_it_falls():
    scene = assisted(2)
    scene.answer("done", "end-turn", "slot=3:0", "slot=4:1")
    assert explain(scene.prompt.why).endswith(
        "Blue on slot 3 rolls Storm 2: hit 50%, miss 50%. "
        "Green on slot 4 rolls Storm 3: hit 67%, miss 33%"
    )
    scene.runner.dice = DiceSource.TABLE
    scene.answer("end-turn", "E")
    assert explain(scene.prompt.why) == "Storm 2: hit 50%, miss 50%"


def test_comets_stay_on_show_through_the_next_turn():
    scene, _ = blues_turn()
    scene.runner.dice = DiceSource.TABLE
    scene.answer("end-turn", "G", "B", "F", "B", "hit:1")
    assert glance(scene) == ["Comets B B F G"]
    assert lit(scene) == ["G", "F", "B"]
    assert scene.state.civs[RED].hearts == 1


def test_a_table_may_have_one_comet_and_a_market_before_every_turn():
    scene = assisted(comets="one", market="turn")
    scene.answer("done", "end-turn")
    assert len(scene.state.weather.comets) == 1
    assert scene.prompt.ask == "market"
    scene.answer("done")
    assert not scene.state.weather.asteroids


def test_the_round_ends_with_rare_resources_the_storm_and_storm_dice():
    scene = assisted(2)
    scene.answer("done", "end-turn", "rare-resources", "slot=3:0", "slot=1:1")
    scene.runner.dice = DiceSource.TABLE
    scene.answer("end-turn", "red", "blue", "red", "E", "hit", "miss")
    storm, rares, dice = lasting(scene)
    assert storm.text == "Storm in orbit E"
    assert rares.show.lines == ["Layer 1: red side", "Layer 2: blue side", "Layer 3: red side"]
    assert dice.show.lines == ["Blue rolls storm die 2: hit", "Green rolls storm die 1: miss"]
    assert lit(scene) == ["E"]
    assert [civ.hearts for civ in scene.state.civs] == [1, 2]


def test_any_seat_steps_a_counter_but_never_below_zero():
    scene = assisted()
    scene.answer("dust-1:2", "dust-1:2")
    assert scene.state.civs[GREEN].stock[Resource.DUST] == 0
    assert "dust-1:2" not in scene.options
    assert barred(scene, "dust-1:2") == {"dust-1:2": "No dust left"}
    option = scene.prompt.option("dust+1:2")
    assert (option.seat, option.stay) == (GREEN, True)


def test_converting_asks_for_section_four_once_and_counts_down():
    scene, civ = blues_turn({"knowledge": 2}, step=2, antitoxin=2)
    scene.answer("section-4:3", "convert:ore", "convert:uranium", "convert:fusion")
    scene.answer("convert:antitoxin")
    assert scene.events[0].text == "Blue clears toxic layer 1, with 0 conversions left"
    assert civ.antitoxin == 3
    assert {name: n for name, n in civ.stock.items() if n} == {"knowledge": 1}


def test_only_affordable_and_allowed_conversions_are_offered():
    scene, _ = blues_turn({"fuel": 4, "scraps": 4, "ore": 1, "uranium": 1})
    scene.answer("section-4:0")
    assert list(barred(scene, "convert").values()) == [
        "",
        "Needs 1 knowledge, 2 dust",
        "Needs civilization 2",
        "Needs civilization 2",
        "Needs 1 fusion, 2 dust",
    ]
    scene.answer("convert:ore")
    assert "convert:ore" not in scene.options


def test_advancing_pays_and_announces_a_type_but_grants_no_gift():
    scene, civ = blues_turn({"knowledge": 2})
    scene.answer("advance:civ", "advance:civ")
    assert scene.events[-1].text == "Blue reaches civilization 2, enough for fusion!"
    assert {name: n for name, n in civ.stock.items() if n} == {"fuel": 2, "scraps": 2, "dust": 2}


def test_a_turn_with_no_hearts_ends_in_a_repair():
    scene, civ = blues_turn(hearts=0)
    scene.answer("end-turn", "repair")
    assert (civ.hearts, civ.stock[Resource.SCRAPS]) == (1, 1)


def test_a_destroyed_ship_has_two_hearts_and_is_off_uranus():
    scene, civ = blues_turn({"scraps": 0}, slot=2)
    scene.answer("most-hearts=3:0", "hit:0", "hit:0", "hit:0", "end-turn")
    assert scene.options == ["destroyed"]
    scene.answer("destroyed")
    assert (civ.hearts, civ.slot, scene.state.most_hearts[BLUE]) == (2, 0, 2)


def test_twenty_points_win_after_one_confirmation():
    scene, civ = blues_turn(points=18)
    scene.answer("points+3:0", "not-yet")
    assert (scene.result, civ.points) == (None, 19)
    scene.answer("points+1:0", "win")
    assert (scene.result.winners, scene.result.scores) == ([BLUE], [20, 0, 0, 0])


def test_each_turn_has_its_own_conversions():
    scene, _ = blues_turn({"fuel": 4, "scraps": 4})
    scene.answer("section-4:0", "convert:ore", "end-turn")
    assert [id for id in scene.options if id.startswith("section")] == [
        f"section-4:{pips}" for pips in range(7)
    ]
    scene.answer("section-4:2")
    assert scene.state.conversions_left == 3


@pytest.mark.parametrize(
    ("roll", "faces", "told"),
    [
        ("d6", [1], "Rolled 1"),
        ("2d6", [2], "Rolled 2"),
        ("2d6", [12], "Rolled 12"),
        ("letter", ["F"], "Rolled F"),
        ("colour", ["red"], "Rolled Red"),
        ("comets", "GABA", "Comets in orbits A (x2), B and G"),
        ("satellite", ["green", "C", 2], "Rolled Green sector, C2"),
    ],
)
def test_a_loose_roll_is_shown_and_changes_nothing(roll, faces, told):
    scene = assisted(dice=DiceSource.TABLE)
    before = scene.runner.snapshot()
    scene.answer(f"roll:{roll}", *faces)
    assert ([event.text for event in scene.events], scene.runner.snapshot()) == ([told], before)


@pytest.mark.parametrize(
    ("counter", "value", "steps"),
    [
        ("hearts", 2, ["-1"]),
        ("hearts", 1, ["+1", "-1"]),
        ("hearts", 0, ["+1"]),
        ("antitoxin", 1, ["+1"]),
        ("antitoxin", 2, ["+1", "-1"]),
        ("antitoxin", 8, ["+1", "-1"]),
        ("antitoxin", 9, ["-1"]),
        ("step", 0, ["+1"]),
        ("step", 1, ["+1", "-1"]),
        ("step", 9, ["-1"]),
        ("points", 0, ["+1", "+2", "+3", "+4"]),
        ("points", 1, ["+1", "+2", "+3", "+4", "-1"]),
        ("points", 19, ["+1", "+2", "+3", "+4", "-1"]),
    ],
)
def test_a_counter_steps_only_within_its_track(counter, value, steps):
    scene, civ = blues_turn(**{counter: value})
    offered = [id for id in scene.options if id.startswith(counter) and id.endswith(":0")]
    assert offered == [f"{counter}{step}:0" for step in steps]
    scene.answer(offered[0])
    assert getattr(civ, counter) == value + int(steps[0])


def test_the_dice_and_the_slot_are_set_outright():
    scene, civ = blues_turn()
    for track, values in (("black", "123456"), ("purple", "123456"), ("slot", "12340")):
        offered = [id for id in scene.options if id.startswith(f"{track}=") and id.endswith(":0")]
        assert offered == [f"{track}={value}:0" for value in values]
    scene.answer("black=6:0", "purple=3:0", "slot=4:0")
    assert (civ.black, civ.purple, civ.slot) == (6, 3, 4)


def test_fortify_brings_a_heart_and_takes_only_a_third_away():
    scene, civ = blues_turn(hearts=1)
    scene.answer("most-hearts=3:0")
    assert civ.hearts == 2
    scene.answer("repair:0", "most-hearts=2:0")
    assert (civ.hearts, "repair:0" in scene.options) == (2, False)
    scene.answer("hit:0", "hit:0")
    assert "hit:0" not in scene.options


def test_mild_destruction_keeps_a_third_heart():
    scene = assisted(destruction="mild")
    scene.answer("most-hearts=3:0", "hit:0", "destroyed:0")
    assert scene.state.civs[BLUE].hearts == 3


def test_a_storm_die_takes_no_heart_that_is_not_there_and_a_new_round_clears_the_sky():
    scene = assisted(2, DiceSource.TABLE)
    scene.answer("done", "end-turn", "A", "A", "slot=1:0", "hit:0", "hit:0", "end-turn", "E", "hit")
    assert scene.state.civs[BLUE].hearts == 0
    scene.answer("next-round")
    assert (scene.prompt.ask, glance(scene)) == ("market", [])
    assert scene.view(BLUE)[0].short.title == "Wreck!"


def test_a_new_ship_is_told_the_packs_starting_hand():
    pack = GAME.house_pack_text().replace("start = 5", "start = 7")
    scene = Scene(GAME, mode=Mode.ASSIST, pack=pack)
    scene.answer("destroyed:0")
    assert scene.events[0].why == "A destroyed ship starts again with 7 cards"


def test_no_entry_moves_as_counters_run_out():
    scene, _ = blues_turn({"fuel": 1})
    before = [option.id for option in scene.prompt.listed]
    scene.answer("fuel-1:0", "hit:0", "hit:0", "points+1:0", "antitoxin+1:0")
    assert [option.id for option in scene.prompt.listed] == before


def test_counters_take_a_number_only_where_the_table_asks_for_that():
    assert not any(option.number for option in assisted().prompt.options)
    scene = assisted(counters="numbers")
    fuel, antitoxin = scene.prompt.option("set-fuel:2"), scene.prompt.option("set-antitoxin:2")
    assert (fuel.number.usual, antitoxin.number.least, antitoxin.number.most) == (2, 1, 9)
    scene.runner.answer(fuel, 11)
    scene.runner.answer(antitoxin, 6)
    civ = scene.state.civs[GREEN]
    assert (civ.stock[Resource.FUEL], civ.antitoxin) == (11, 6)
    assert scene.events[-2].text == "Green's fuel: from 2 to 11"
