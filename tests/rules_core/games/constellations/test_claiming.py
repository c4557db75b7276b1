from tests.rules_core.games.constellations.table import BLUE, GREEN, RED, Table, claims


def test_a_supernova_fills_a_gap_with_no_further_question():
    table = Table("AABDS", "GG")
    assert table.options == ["claim-lyra", "alpha", "beta", "delta", "supernova"]
    table.answer("claim-lyra")
    assert sorted(table.state.discards) == sorted("AADS")
    assert table.hands[RED] == "B" + "D"  # and one to top up
    assert [(claim.seat, claim.points) for claim in table.state.claims] == [(RED, 4)]
    assert table.prompt.seat == BLUE


def test_spare_supernovae_may_stand_in_for_any_stars_but_ordinary_ones_come_first():
    table = Table("AAADSS", "GG")
    ways = [option.short for option in table.prompt.options if option.group == ("Claim Lyra",)]
    assert ways == ["Pay AAAD", "Pay SAAA", "Pay SAAD", "Pay SSAA", "Pay SSAD"]
    assert table.prompt.option("claim-lyra:adss").label == "Pay 1 Alpha, 1 Delta and 2 Supernova"
    table.answer("claim-lyra:adss")
    assert table.hands[RED] == "AA"


def test_three_supernovae_buy_a_small_constellation():
    assert "claim-aries" in Table("SSS", "GG", sky=["Aries"]).options


def test_a_partners_stars_cannot_be_spent():
    assert Table("AAA", "GG", "DD", "GG").options == ["alpha"]


def test_a_claimed_constellation_is_replaced_at_once():
    table = Table("AAAD", "GG")
    table.answer("claim-lyra")
    assert len(table.state.sky) == 2
    assert "Lyra" not in [card.name for card in table.state.face_up]


def test_play_goes_on_with_one_constellation_when_the_deck_is_empty():
    table = Table("AAAD", "GG", deck=[])
    table.answer("claim-lyra")
    assert [card.name for card in table.state.face_up] == ["Corvus"]
    assert table.result is None


def test_the_last_claim_ends_the_game_with_two_points_for_each_set():
    earlier = claims(RED, 3, 3, 3, 4, 4, 5, 5) + claims(BLUE, 3, 3, 4, 4, 5, 5, 5)
    table = Table("AAAD", "GG", sky=["Lyra"], deck=[], claims=earlier)
    table.answer("claim-lyra")
    assert "set-bonus" in table.kinds
    assert (table.result.scores, table.result.winners) == ([35, 31], [RED])


def test_partners_pool_their_cards_and_a_size_earns_its_bonus_once():
    earlier = claims(RED, 3, 3, 3, 4) + claims(GREEN, 3, 3, 3, 4) + claims(BLUE, *[5] * 6)
    table = Table("AAAD", "GG", "GG", "GG", sky=["Lyra"], deck=[], claims=earlier)
    table.answer("claim-lyra")
    assert (table.result.scores, table.result.winners) == ([34, 32, 34, 32], [RED, GREEN])


def test_after_ten_rounds_without_a_claim_a_player_who_can_claim_must():
    assert "alpha" in Table("AAAD", "GG", turns_unclaimed=19).options
    table = Table("AAAD", "GG", turns_unclaimed=20)
    assert table.options == ["claim-lyra"]
    table.answer("claim-lyra")
    assert table.state.turns_unclaimed == 0


def test_the_duty_is_announced_and_spares_those_who_cannot_claim():
    table = Table("ABG", "ADD", turns_unclaimed=19)
    table.play("ABDD")
    assert "must-claim" in table.kinds
    assert table.options == ["alpha", "delta"]


def test_the_dearer_constellation_is_listed_first():
    assert Table("AAABGD", "GG", sky=["Aries", "Cygnus"]).options[:2] == [
        "claim-cygnus",
        "claim-aries",
    ]
