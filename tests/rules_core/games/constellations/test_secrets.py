from rules_core.engine import Cards, Tone
from tests.rules_core.games.constellations.table import BLUE, GREEN, RED, YELLOW, Table


def cards(table, seat, title, *, short=True):
    shown = [w for w in table.view(seat) if isinstance(w, Cards) and w.title.startswith(title)]
    return [card.label for widget in shown for card in (widget.short if short else widget).cards]


def seen_by(table, seat):
    prompt = table.prompt
    told = [event for event in table.events if event.visible_to(seat)]
    return prompt.seat, prompt.ask, prompt.text, prompt.short, prompt.why, told, table.view(seat)


def test_a_seat_sees_its_hand_and_the_table_sees_none():
    table = Table("GAB", "AAABBGDS")
    assert cards(table, RED, "Your hand") == ["A", "B", "G"]
    assert cards(table, BLUE, "Your hand") == ["3xA", "2xB", "1xG", "1xD", "1xS"]
    assert cards(table, RED, "Your hand", short=False) == ["Alpha", "Beta", "Gamma"]
    assert cards(table, BLUE, "Your hand", short=False)[:2] == ["3 Alpha", "2 Beta"]
    assert cards(table, None, "Your hand") == []


def test_partners_do_not_see_each_others_star():
    table = Table("ABB", "ABB", "BBG", "BBD")
    table.play("AGD")
    beside_the_hand = [cards(table, seat, "This match") for seat in (RED, BLUE, GREEN, YELLOW)]
    assert beside_the_hand == [["A"], ["?"], ["G"], ["?"]]
    assert cards(table, None, "This match") == ["?", "?", "", "D"]
    assert cards(table, GREEN, "This match", short=False)[:2] == ["Red: Face down", "Green: Gamma"]
    in_words = ["Red: Alpha", "Green: Face down", "Blue to guess", "Yellow: Delta"]
    assert cards(table, RED, "This match", short=False) == in_words


def test_until_the_stars_are_turned_over_one_hand_looks_like_any_other():
    rich = Table("AAADS", "BGD", pile="SA", has_drawn=False)
    poor = Table("GGGGG", "BGD", pile="GB", has_drawn=False)
    for rich_plays, poor_plays in [("", ""), "SG", "AG", "BB"]:
        rich.play(rich_plays)
        poor.play(poor_plays)
        assert rich.prompt.secret
        for seat in (BLUE, None):
            assert seen_by(rich, seat) == seen_by(poor, seat)


def test_a_secret_never_takes_a_screen_that_may_be_changing_hands():
    table = Table("ABG" * 9 + "SSS", "D" * 9, pile="", has_drawn=False)
    told = table.events
    table.play("A")
    secrets = {(event.kind, event.tone) for event in told + table.events if event.seats}
    assert secrets == {("lost", Tone.QUIET), ("drawn", Tone.QUIET), ("laid", Tone.QUIET)}


def test_a_seat_knows_no_other_hand_and_neither_pile():
    table = Table("ABG", "DS", pile="AB")
    table.state.deck = [5, 2, 9]
    known = table.runner.masked(RED)
    assert known.hands == [["A", "B", "G"], ["?", "?"]]
    assert (known.pile, known.deck) == (["?", "?"], [2, 5, 9])


def test_a_laid_star_is_face_down_to_all_but_its_owner():
    table = Table("ABG", "AB")
    table.play("A")
    for seat, face_down in (RED, False), (BLUE, True):
        (match,) = [widget for widget in table.view(seat) if widget.title.startswith("This match")]
        assert match.cards[0].face_down == face_down
