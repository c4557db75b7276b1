from tests.rules_core.games.constellations.table import BLUE, RED, Table, claims


def test_a_turn_handed_to_another_player_begins_with_their_draw():
    table = Table("ABG", "AB")
    table.runner.correct("turn", BLUE)
    assert (table.prompt.seat, table.hands) == (BLUE, ["ABG", "ABD"])


def test_keeping_the_turn_draws_nothing():
    table = Table("ABG", "AB")
    table.runner.correct("turn", RED)
    assert table.hands == ["ABG", "AB"]


def test_a_constellation_can_change_hands():
    table = Table("ABG", "AB", claims=claims(RED, 3, 5))
    table.runner.correct("holder-2", BLUE)
    assert [claim.seat for claim in table.state.claims] == [RED, BLUE]


def test_nothing_is_corrected_while_stars_lie_face_down():
    table = Table("ABG", "AB")
    table.play("A")
    assert table.runner.fields() == []


def test_the_count_towards_a_forced_claim_starts_at_none_and_can_be_set_up_to_the_limit():
    (field,) = [f for f in Table("ABG", "AB").runner.fields() if f.id == "turns-unclaimed"]
    assert (field.value, list(field.choices)) == (0, list(range(21)))


def test_the_newest_claim_is_the_first_to_correct():
    fields = Table("ABG", "AB", claims=claims(RED, 3, 5)).runner.fields()
    assert [field.id for field in fields if "holder" in field.id] == ["holder-2", "holder-1"]
