"""Cards and counters, as pixels."""

from firmware_py.screens.canvas import SCREEN, Area, Canvas
from firmware_py.screens.widgets import cards, counters
from rules_core.engine import Card, Cards, Counter, Counters, Icon


def test_of_two_cards_that_are_alike_one_is_lit():
    def drawn(second_id):
        canvas = Canvas()
        cards.draw(canvas, SCREEN, Cards([Card("G", id="G"), Card("G", id=second_id)]), "G")
        return canvas.image.tobytes()

    assert drawn("G") == drawn("another")


def test_an_icon_keeps_its_place_whatever_the_room_and_the_digits_before_it():
    def last_row(value, area):
        canvas, items = Canvas(), [Counter("knowledge", value, Icon.BOOK)] * 9
        counters.draw(canvas, area, Counters([*items, Counter("hearts", 2, Icon.HEART)]))
        return canvas.image.crop((0, 27, 128, 64)).convert("L").tobytes()

    assert any(last_row(1, Area(0, 0, 50, 54)))
    assert last_row(1, Area(0, 0, 50, 54)) == last_row(8, Area(0, 0, 75, 40))
