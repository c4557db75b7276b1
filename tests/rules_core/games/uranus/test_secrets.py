"""What each seat may know, and what it may not."""

import pytest

from rules_core.engine.draws import Draws
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.referee.table import Stage
from tests.rules_core.games.uranus.hidden import scramble
from tests.rules_core.games.uranus.seating import BLUE, RED, Seated, hold


def test_no_seat_sees_another_hand_or_its_loot():
    table = Seated()
    table.red.hand, table.red.loot = ["Blue/Yellow"], ["Echo Compass"]
    table.begin()
    for secret in ("Blue/Yellow", "Echo Compass"):
        assert secret in repr(table.view(RED))
        assert secret not in repr([table.view(BLUE), table.view(None)])


def test_cards_drawn_are_told_only_to_their_seat_and_a_turn_is_secret():
    table = Seated()
    table.end_turn()
    assert [event.seats for event in table.events if event.kind == "draw"] == [(BLUE,)]
    assert table.begin(Stage.MOVE).prompt.secret


@pytest.mark.parametrize("seat", [BLUE, RED, None])
def test_what_a_seat_knows_does_not_change_with_what_is_hidden_from_it(seat):
    table = Seated()
    table.red.loot, table.red.forecast, table.state.forecast = ["Hot Rock"], 3, "E"
    known = table.runner.masked(seat)
    scramble(table.state, seat, Draws(1))
    assert table.runner.masked(seat) == known


def test_a_seat_knows_its_own_forecast_the_sizes_of_hands_and_the_cards_on_sale():
    table = Seated()
    table.red.loot, table.red.forecast, table.state.forecast = ["Hot Rock"], 3, "E"
    own, blues = table.runner.masked(RED), table.runner.masked(BLUE)
    assert (own.players[RED], own.forecast) == (table.red, "E")
    red = blues.players[RED]
    assert (red.hand, red.loot, red.forecast, blues.forecast) == (["?"], ["?"], 0, "")
    assert len(blues.movement.deck) == len(table.state.movement.deck)
    real, seen = (state.market.stacks[Deck.TECHS] for state in (table.state, blues))
    assert [(len(stack), stack[-1]) for stack in seen] == [(10, stack[-1]) for stack in real]
    assert sorted(seen[0] + seen[1]) == sorted(real[0] + real[1])


def test_questions_that_show_a_hand_or_loot_are_secret():
    table = Seated()
    table.fit(table.blue, "Thrusters")
    table.red.loot = ["Stasis Shard"]
    table.play("Fwd")
    assert (table.prompt.ask, table.prompt.secret) == ("boost", True)
    table.answer("go")
    assert (table.prompt.ask, table.prompt.secret) == ("respond", True)
    table.land(table.blue, 1)
    table.blue.hand = ["Back", "Fwd", "Left"]
    table.begin(Stage.TERRAFORM).answer("terraform:chart-the-winds")
    assert (table.prompt.ask, table.prompt.secret) == ("discard", True)


@pytest.mark.parametrize(("loot", "secret"), [([], False), (["Trader's Sigil"], True)])
def test_the_market_is_public_unless_loot_bears_on_a_price(loot, secret):
    table = Seated()
    table.blue.loot = loot
    hold(table.blue, scraps=9)
    table.shop("hangar")
    assert (table.prompt.ask, table.prompt.secret) == ("buy", secret)
