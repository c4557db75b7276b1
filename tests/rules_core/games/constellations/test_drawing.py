import pytest

from rules_core.games.constellations import GAME
from tests.rules_core.games.constellations.table import BLUE, Table
from tests.rules_core.scene import Scene


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_is_dealt_three_of_the_39_stars_and_the_first_draws_one(players):
    cosmos = Scene(GAME, players=players).state
    sizes = [len(hand) for hand in cosmos.hands]
    assert sizes == [4 if seat == cosmos.mover else 3 for seat in range(players)]
    cards = [star for held in (cosmos.pile, *cosmos.hands) for star in held]
    assert sorted(cards) == sorted("ABGD" * 9 + "SSS")
    assert (len(cosmos.sky), len(cosmos.deck)) == (2, 13)


def test_anyone_may_go_first():
    assert {Scene(GAME, players=3, seed=seed).prompt.seat for seed in range(20)} == {0, 1, 2}


def test_all_top_up_to_two_from_the_mover_on_and_then_the_mover_draws():
    assert Table("", "S", pile="ABGD", has_drawn=False).hands == ["ABD", "GS"]
    table = Table("S", "S", "S", pile="ABGD", has_drawn=False, mover=BLUE)
    assert table.hands == ["GS", "ADS", "BS"]


def test_the_discards_are_reshuffled_only_when_a_draw_finds_no_pile():
    assert "reshuffle" not in Table("AA", "BB", pile="D", discards="GG", has_drawn=False).kinds
    table = Table("AA", "BB", pile="", discards="GGG", has_drawn=False)
    assert (table.hands[0], table.state.pile, table.state.discards) == ("AAG", ["G", "G"], [])


def test_with_no_star_to_draw_large_hands_are_cut_to_seven():
    table = Table("ABG" * 9 + "SSS", "D" * 9, pile="", has_drawn=False)
    assert [len(hand) for hand in table.hands] == [8, 7]
    assert len(table.state.pile) == 24
    assert [event.seats for event in table.events if event.kind == "lost"] == [(0,), (1,)]


def test_a_hand_of_two_is_not_topped_up():
    assert Table("AA", "BB", has_drawn=False).kinds == ["draw", "drawn"]


def test_a_new_pile_is_shuffled():
    discards = "A" * 9 + "B" * 9
    pile = Table("GG", "DD", pile="", discards=discards, has_drawn=False).state.pile
    assert pile != sorted(pile)


def test_both_decks_are_shuffled_for_the_deal():
    cosmos = Scene(GAME).state
    assert cosmos.deck != sorted(cosmos.deck)
    assert cosmos.pile != sorted(cosmos.pile, key="ABGDS".index)


def test_the_game_is_for_two_to_four():
    assert list(GAME.player_counts) == [2, 3, 4]
