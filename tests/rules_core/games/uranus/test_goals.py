"""The box says where a game stands, what to aim for next, and how to save a wreck."""

from rules_core.engine import Tone
from rules_core.games.uranus.referee.overview import overview
from rules_core.games.uranus.referee.state import Gate, Stage
from tests.rules_core.games.uranus.seating import BLUE, Seated, dice, hold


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
    assert "repair for 1 scrap" in scene.view(BLUE)[0].title
    scene.answer("done")
    assert scene.prompt.option("back").label == "Go back and repair"
    assert scene.prompt.option("lose-ship").detail.endswith("augments, powers and hand")


def test_a_player_has_the_next_goal_and_their_dice_in_sight():
    scene = Seated()
    scene.blue.dice = dice("green", 4)
    scene.shop("fuel-depot")
    status, to_place, taken = (widget for widget in scene.view(BLUE) if widget.glance)
    assert status.title == "next, buy Forger or Codex, to get knowledge"
    assert (to_place.tints, taken.faces, taken.tints) == (["blue"], ["4"], ["green"])


def test_fusion_says_what_it_lacks_and_the_last_knowledge_is_not_spent_unwarned():
    def bar():
        scene.produce()
        return next(o.unavailable for o in scene.prompt.listed if o.id == "convert:fusion")

    scene = Seated()
    scene.blue.civ.step = 4
    hold(scene.blue, ore=1, uranium=1)
    assert bar() == "Needs 1 knowledge in stock"
    hold(scene.blue, ore=1, uranium=1, knowledge=1)
    scene.blue.gates.remove(Gate.GREEN)
    assert bar() == "Needs a green die from the market"
    assert "fusion needs 1" in scene.prompt.option("advance:civ").detail
    # Step 4 gives a knowledge back.
    scene.blue.civ.step = 3
    scene.produce()
    assert "fusion" not in scene.prompt.option("advance:civ").detail


def test_the_belt_is_said_to_slow_a_ship():
    scene = Seated()
    scene.blue.cell = (10, 17)
    assert "the belt slows you" in scene.begin().prompt.text
    assert scene.prompt.option("play:back").why() == "Only partway south"


def test_the_table_view_lists_the_cards_that_everyone_needs_and_counts_the_rest():
    scene = Seated()
    scene.state.stage = Stage.MARKET
    hangar, _, drafts = (widget.lines for widget in overview(scene.state).widgets[-3:])
    assert any("Landing Gear" in line for line in hangar) and "more in the shop" in hangar[-1]
    assert any("Forger" in line for line in drafts)
