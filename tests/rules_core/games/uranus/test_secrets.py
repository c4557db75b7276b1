"""What each seat may know, and what it may not."""

import pytest

from rules_core.engine import DiceSource
from rules_core.engine.draws import Draws
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.referee.state import Stage
from tests.rules_core.games.uranus.hidden import scramble
from tests.rules_core.games.uranus.seating import BLUE, RED, Seated, hold


def test_no_seat_sees_another_hand_or_its_loot():
    scene = Seated()
    scene.red.hand, scene.red.loot = ["Blue/Yellow"], ["Echo Compass"]
    scene.begin()
    for secret in ("Blue or yellow", "Echo Compass"):
        assert secret in repr(scene.view(RED))
        assert secret not in repr([scene.view(BLUE), scene.view(None)])


def test_cards_drawn_are_told_only_to_their_seat_and_a_turn_is_secret():
    scene = Seated()
    scene.end_turn()
    assert [event.seats for event in scene.events if event.kind == "draw"] == [(BLUE,)]
    assert scene.begin(Stage.MOVE).prompt.secret


@pytest.mark.parametrize("seat", [BLUE, RED, None])
def test_what_a_seat_knows_does_not_change_with_what_is_hidden_from_it(seat):
    scene = Seated()
    scene.red.loot, scene.red.forecast, scene.state.forecast = ["Hot Rock"], 3, "E"
    known = scene.runner.masked(seat)
    scramble(scene.state, seat, Draws(1))
    assert scene.runner.masked(seat) == known


def test_a_seat_knows_its_own_forecast_the_sizes_of_hands_and_the_cards_on_sale():
    scene = Seated()
    scene.red.loot, scene.red.forecast, scene.state.forecast = ["Hot Rock"], 3, "E"
    own, blues = scene.runner.masked(RED), scene.runner.masked(BLUE)
    assert (own.players[RED], own.forecast) == (scene.red, "E")
    red = blues.players[RED]
    assert (red.hand, red.loot, red.forecast, blues.forecast) == (["?"], ["?"], 0, "")
    assert len(blues.movement.deck) == len(scene.state.movement.deck)
    real, seen = (state.market.stacks[Deck.TECHS] for state in (scene.state, blues))
    assert [(len(stack), stack[-1]) for stack in seen] == [(10, stack[-1]) for stack in real]
    assert sorted(seen[0] + seen[1]) == sorted(real[0] + real[1])


def test_questions_that_show_a_hand_or_loot_are_secret():
    scene = Seated()
    scene.fit(scene.blue, "Thrusters")
    scene.red.loot = ["Stasis Shard"]
    scene.play("Fwd")
    assert (scene.prompt.ask, scene.prompt.secret) == ("boost", True)
    scene.answer("go")
    assert (scene.prompt.ask, scene.prompt.secret) == ("respond", True)
    scene.land(scene.blue, 1)
    scene.blue.hand = ["Back", "Fwd", "Left"]
    scene.begin(Stage.TERRAFORM).answer("terraform:chart-the-winds")
    assert (scene.prompt.ask, scene.prompt.secret) == ("discard", True)


@pytest.mark.parametrize(("loot", "secret"), [([], False), (["Hot Rock"], True)])
def test_the_market_is_public_unless_any_loot_might_bear_on_a_price(loot, secret):
    scene = Seated()
    scene.blue.loot = loot
    hold(scene.blue, scraps=9)
    scene.shop("hangar")
    assert (scene.prompt.ask, scene.prompt.secret) == ("buy", secret)


def as_the_table_sees_it(scene):
    prompt = scene.prompt
    return (prompt.cover or prompt).seat, prompt.public_text(scene.state.setup.names)


def shop_with_no_scraps(scene):
    hold(scene.blue)
    scene.shop("hangar")


def buy_with_scraps_to_spare(scene):
    hold(scene.blue, scraps=9)
    scene.state.market.displays[Deck.AUGMENTS].row[0] = "Absorber"
    scene.shop("hangar")


def play_a_card(scene):
    scene.play("Fwd")


def play_the_last_fuel(scene):
    hold(scene.blue, fuel=1)
    scene.play("Fwd")


def be_hit_by_a_comet(scene):
    scene.red.cell = (19, 10)
    scene.gap(*"BGGG")


def run_out_of_things_to_do(scene):
    hold(scene.blue)
    scene.blue.hand = []
    scene.runner.dice = DiceSource.BOX
    scene.begin(Stage.PRODUCE)


@pytest.mark.parametrize(
    ("seat", "card", "blank", "moment", "ask"),
    [
        (BLUE, "Trader's Sigil", "Phase Shell", shop_with_no_scraps, "buy"),
        (BLUE, "Trader's Sigil", "Phase Shell", buy_with_scraps_to_spare, "buy"),
        (RED, "Stasis Shard", "Hot Rock", play_a_card, "respond"),
        (RED, "Stasis Shard", "Hot Rock", play_the_last_fuel, "respond"),
        (RED, "Echo Compass", "Hot Rock", play_a_card, "respond"),
        (RED, "Phase Shell", "Hot Rock", be_hit_by_a_comet, "shield"),
        (BLUE, "Hot Rock", "Trader's Sigil", run_out_of_things_to_do, "produce"),
    ],
)
def test_a_question_does_not_give_a_hidden_card_away(seat, card, blank, moment, ask):
    holding, lacking = Seated(), Seated()
    holding.state.players[seat].loot, lacking.state.players[seat].loot = [card], [blank]
    moment(holding)
    moment(lacking)
    assert (holding.prompt.seat, holding.prompt.ask) == (seat, ask)
    assert as_the_table_sees_it(holding) == as_the_table_sees_it(lacking)


def test_the_table_sees_the_phase_but_not_that_a_hand_was_too_dear_to_play():
    scene = Seated()
    assert as_the_table_sees_it(scene.begin()) == (BLUE, "Blue is flying")
    scene.answer("done")
    assert as_the_table_sees_it(scene) == (BLUE, "Blue is producing")
    hold(scene.blue, fuel=1)
    scene.blue.hand = ["Fwd x2"]
    assert (scene.begin().prompt.ask, scene.prompt.cover.text) == ("produce", "Blue is flying")
