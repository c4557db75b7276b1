"""The options of the preset `rulebook`, each beside the released rule that it replaces."""

import pytest

from rules_core.games.uranus.referee.state import Gate, Stage
from tests.rules_core.games.uranus.seating import BLUE, GREEN, RED, Seated, dice, hold, stock

IN_THE_BELT = (10, 17)


@pytest.mark.parametrize(("limits", "exchanges"), [("house", 1), ("none", 3)])
def test_an_open_gate_exchanges_every_card(limits, exchanges):
    table = Seated(limits=limits)
    hold(table.blue)
    table.blue.hand, table.blue.dice = ["Back"] * 3, dice("red", 1)
    table.produce()
    while table.offered("exchange:fuel"):
        table.answer("exchange:fuel:back")
    assert stock(table.blue) == {"fuel": 2 * exchanges}


def test_a_shut_gate_exchanges_nothing_even_without_limits():
    table = Seated(limits="none")
    table.blue.gates = [Gate.BLUE]
    assert table.begin().offered("exchange") == ["exchange:scraps:back"]


@pytest.mark.parametrize(("limits", "hearts"), [("house", 1), ("none", 2)])
def test_a_resupply_depot_repairs_every_hit(limits, hearts):
    table = Seated(limits=limits)
    table.orbit(table.blue, "Resupply Depot", (10, 18))
    table.state.asteroids = [(10, 19)]
    table.play("Fwd")
    table.play("Fwd")
    assert table.blue.civ.hearts == hearts


@pytest.mark.parametrize(
    ("contact", "beside", "way", "knowledge"),
    [
        ("any-base", (19, 10), "Red", 2),
        ("players", (19, 10), "Red", 0),
        ("players", (10, 1), "Green", 2),
    ],
)
def test_only_a_players_base_gives_knowledge(contact, beside, way, knowledge):
    table = Seated(2, contact=contact)
    table.blue.cell = beside
    table.play(way)
    assert stock(table.blue).get("knowledge", 0) == knowledge


@pytest.mark.parametrize(
    ("scrambling", "reflector", "works"),
    [("ship", False, True), ("all-tech", False, False), ("all-tech", True, True)],
)
def test_the_belt_stops_the_codex_and_the_making_of_antitoxin(scrambling, reflector, works):
    table = Seated(scrambling=scrambling)
    table.fit(table.blue, "Codex")
    if reflector:
        table.fit(table.blue, "Ray Reflector")
    hold(table.blue, dust=1, knowledge=1, fusion=1)
    table.blue.cell, table.blue.dice, table.blue.civ.step = IN_THE_BELT, dice("green", 1), 2
    table.produce()
    assert ("produce:1:3" in table.options, "convert:antitoxin" in table.options) == (works, works)


def with_gods_hand(**options):
    table = Seated(2, **options)
    table.fit(table.blue, "God's Hand")
    hold(table.blue, fuel=3)
    return table


@pytest.mark.parametrize(("rolls", "is_asked"), [("own", False), ("any", True)])
def test_gods_hand_reaches_a_comet_in_another_orbit(rolls, is_asked):
    table = with_gods_hand(alter_dice=rolls)
    table.gap("F", "G")
    assert (table.prompt.ask == "alter-comets") == is_asked


def test_gods_hand_moves_an_asteroid_and_only_its_owner_is_asked():
    table = with_gods_hand(alter_dice="any")
    table.begin(Stage.ASTEROIDS).answer("A")
    assert (table.prompt.ask, table.prompt.seat) == ("alter-asteroid-count", BLUE)
    table.answer("pass", *["C", "2"] * 4, "set:1:C:B")
    assert table.state.asteroids == [(8, 19), (18, 12), (12, 2), (2, 8)]
    assert table.prompt.ask in ("move", "produce") and stock(table.blue) == {}


def test_gods_hand_sets_a_market_die():
    table = with_gods_hand(alter_dice="any")
    table.begin(Stage.MARKET_OPENS).answer(*["1"] * 12, "set:0-green:1:6")
    assert [die.pips for die in table.blue.unplaced] == [1, 1, 6]


def test_cutting_in_is_an_option_of_that_seats_own_and_no_question():
    table = Seated(gates="any-turn")
    table.green.gates = table.yellow.gates = []
    table.begin()
    assert table.prompt.seat == BLUE
    assert [(o.id, o.seat) for o in table.prompt.options if o.seat is not None] == [
        ("cut-in:1", RED)
    ]
    assert not Seated().begin().offered("cut-in")


def test_a_gate_works_in_a_rivals_turn_which_then_goes_on():
    table = Seated(gates="any-turn")
    table.red.dice = dice("red", 1)
    table.fit(table.red, "Cosmic Capsule", store=3)
    table.fit(table.red, "Weapons System")
    table.red.loot = ["Wreckage"]
    table.play("Fwd", "cut-in:1")
    assert (table.prompt.seat, table.prompt.secret) == (RED, True)
    assert table.options == ["done", "exchange:fuel:back", "use:cosmic-capsule"]
    table.answer("exchange:fuel:back", "use:cosmic-capsule", "done")
    assert stock(table.red) == {"fuel": 4, "scraps": 2, "dust": 5}
    assert (table.prompt.seat, table.prompt.ask, table.state.turn.plays) == (BLUE, "move", 1)


def test_cutting_in_twice_does_not_renew_a_once_a_turn_action():
    table = Seated(gates="any-turn")
    table.orbit(table.red, "Weapons LASER", (10, 18))
    table.begin().answer("cut-in:1", "use:weapons-laser", "done", "cut-in:1")
    assert table.blue.civ.hearts == 1 and not table.offered("use:")


def test_loot_is_played_in_a_rivals_turn():
    table = Seated(loot="any-time")
    table.green.loot = ["Warp Splinter", "Stasis Shard"]
    assert table.begin().offered("cut-in") == ["cut-in:2"]
    table.answer("cut-in:2", "loot:warp-splinter", "south:2")
    assert table.cells[:3] == [(10, 20), (20, 10), (10, 2)]
    assert (table.prompt.seat, table.options) == (GREEN, ["done"])


@pytest.mark.parametrize(("loot", "offered"), [("own-turn", []), ("any-time", ["loot:wreckage"])])
def test_loot_is_played_in_the_uranus_step(loot, offered):
    table = Seated(loot=loot)
    table.land(table.blue, 1)
    table.blue.loot = ["Wreckage"]
    assert table.begin(Stage.TERRAFORM).offered("loot") == offered


@pytest.mark.parametrize(("watches", "asked"), [([], (1, "move")), (["watch"], (BLUE, "cut-in"))])
def test_a_bots_turn_waits_only_for_a_seat_that_asked_to_watch(watches, asked):
    table = Seated(2, bots=[1], gates="any-turn")
    table.produce(*watches, "done", "G")
    assert (table.prompt.seat, table.prompt.ask) == asked
