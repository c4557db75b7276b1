"""The box says where a game stands, what to aim for next, and how to save a wreck."""

from rules_core.engine import Tone
from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.seating import BLUE, Seated, hold


def reminder(scene):
    scene.begin(Stage.TURN_OPENS)
    return [event for event in scene.events if event.kind == "turn"][-1]


def test_a_turn_begins_with_the_next_goal_and_the_way_to_it():
    scene = Seated()
    assert reminder(scene).short == "Blue: buy Forger or Codex, to get knowledge"
    scene.fit(scene.blue, "Forger", level=0)
    assert "build your Forger" in reminder(scene).short
    scene.blue.civ.step = 9
    assert "then antitoxin" in reminder(scene).short
    scene.blue.civ.antitoxin = 9
    gear = scene.fit(scene.blue, "Landing Gear")
    assert "upgrade your Landing Gear" in reminder(scene).short
    gear.level = 2
    assert "fly onto Uranus" in reminder(scene).short
    scene.land(scene.blue, 1, points=3)
    *met, last = reminder(scene).show.items
    assert all(check.done for check in met)
    assert (last.label, last.current) == ("Terra points 3 of 20", True)


def test_a_bot_needs_no_reminder():
    assert reminder(Seated(bots=[BLUE])).tone is Tone.QUIET


def test_a_new_round_has_the_screen_and_the_dice_are_counted():
    scene = Seated(players=2)
    scene.end_round("A", *"1" * 12)
    (opening,) = [event for event in scene.events if event.kind == "market"]
    assert (opening.tone, opening.show.lines) == (Tone.LOUD, ["Round 2"])
    assert scene.prompt.text.endswith("place die 1 of 3")


def test_a_wreck_is_told_how_to_save_its_ship():
    scene = Seated()
    scene.blue.cell, scene.blue.civ.hearts = (10, 18), 1
    hold(scene.blue, fuel=1)
    scene.play("Fwd")
    assert any("must repair in its turn" in event.short for event in scene.events)
    scene.produce()
    assert scene.prompt.text == "Blue: repair your wreck!"
    assert scene.prompt.option("done").detail.endswith("Repair costs 1 scrap")
