"""The box says where a game stands, what to aim for next, and how to save a wreck."""

from rules_core.engine import Tone
from rules_core.games.uranus.board import Side, cell_at
from rules_core.games.uranus.referee.overview import overview
from rules_core.games.uranus.referee.state import Gate, Stage
from tests.rules_core.games.uranus.seating import BLUE, Seated, dice, hold


def reminder(scene):
    scene.begin(Stage.TURN_OPENS)
    return [event for event in scene.events if event.kind == "turn"][-1]


def test_a_turn_begins_with_the_next_goal_and_the_way_to_it():
    scene = Seated()
    assert reminder(scene).short == "Blue: save dust for Forger or Codex, to get knowledge"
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
    assert status.title == "next, buy Forger or Codex in Drafts, to get knowledge"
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
    assert (
        scene.prompt.option("play:back").why() == "Partway: 1 more step south this turn moves you"
    )
    words = scene.prompt.option("play:back").preview()[0].short.lines
    assert words[:2] == ["Blue stays: belt", "needs 1 more step"]


def test_a_move_into_an_asteroids_path_is_warned_of_and_not_suggested():
    scene = Seated(players=2, pace="quick")
    scene.blue.civ.antitoxin, scene.blue.hand = 3, ["Back", "Fwd", "Left"]
    assert scene.begin().prompt.option("play:fwd").usual
    scene.state.asteroids = [cell_at(Side.YELLOW, "B", 4)]
    forward = scene.begin().prompt.option("play:fwd")
    assert not forward.usual
    assert forward.why() == "North to B4. An asteroid will jump onto you after this turn"
    assert scene.offered("play") == ["play:left", "play:fwd", "play:back"]
    scene.answer("play:fwd")
    assert scene.prompt.option("done").detail == "An asteroid will jump onto you"


def test_a_wreck_is_not_wrecked_again():
    scene = Seated(players=2)
    rival = scene.state.players[1]
    rival.cell, rival.civ.hearts, scene.blue.hand = (10, 2), 0, ["Fwd"]
    assert scene.begin().prompt.option("play:fwd").why() == "North to B4"


def test_a_wreck_starts_on_its_repair_and_the_landing_gear_says_what_it_lacks():
    scene = Seated(pace="quick")
    scene.blue.dice, scene.blue.civ.hearts = dice("red", 5), 0
    scene.fit(scene.blue, "Landing Gear")
    hold(scene.blue, scraps=1)
    scene.produce()
    assert (scene.prompt.options[0].id, scene.prompt.options[0].usual) == ("repair", True)
    barred = {option.id: option.unavailable for option in scene.prompt.listed}
    assert barred["upgrade:landing-gear"] == "Needs 4 scraps"
    scene.blue.civ.hearts = 2
    hold(scene.blue, scraps=4)
    assert scene.begin(Stage.PRODUCE).prompt.options[0].id == "upgrade:landing-gear"


def test_a_price_above_the_stock_says_who_pays_the_rest():
    scene = Seated(pace="quick")
    scene.blue.civ.step, scene.blue.civ.antitoxin = 4, 9
    hold(scene.blue, knowledge=2, scraps=4)
    climb = scene.begin(Stage.PRODUCE).prompt.option("advance:civ:3")
    assert (climb.cost[0].value, climb.short_cost) == (3, "3 knowledge, 1 back")
    scene.blue.unplaced, scene.state.market.shopper = dice("red", 3), BLUE
    scene.state.market.displays["augments"].row = ["Fortify"]
    gear = scene.begin(Stage.MARKET).prompt.option("hangar:red-3:buy:landing-gear")
    assert gear.short_cost == "5 scraps: die 3 pays 1"
    assert gear.label == "Landing Gear, after your 3 earns 1 scrap"


def test_the_table_view_lists_the_cards_that_everyone_needs_and_counts_the_rest():
    scene = Seated()
    scene.state.stage = Stage.MARKET
    hangar, _, drafts = (widget.lines for widget in overview(scene.state).widgets[-3:])
    assert any("Landing Gear" in line for line in hangar) and "more in the shop" in hangar[-1]
    assert any("Forger" in line for line in drafts)
