import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageDraw

from firmware_py.screens import bitmaps
from firmware_py.screens.entries import strip_rows
from firmware_py.screens.fonts import LARGE, REGULAR, TINY
from firmware_py.screens.layout import render
from firmware_py.screens.paging import pages_of
from firmware_py.screens.scenes import Entry, Layout, Notice
from rules_core.engine import Dial, Dice, Grid, Icon, Piece, Roster, Row, Text


def holes(image):
    """The dark patches that are not part of the background."""
    image = image.convert("L").crop((-1, -1, 129, 65))
    patches = -1
    while (first := image.tobytes().find(0)) >= 0:
        ImageDraw.floodfill(image, (first % image.width, first // image.width), 255)
        patches += 1
    return patches


@pytest.mark.parametrize("pips", range(1, 7))
def test_a_die_has_as_many_pips_as_it_says(pips):
    assert holes(render(Notice("", Dice([str(pips)]))).image) == pips


def test_the_dials_solid_sector_moves_from_left_to_right():
    def weight(value, box):
        return render(Notice("", Dial(value, 3))).image.crop(box).histogram()[-1]

    left, right = (0, 0, 40, 55), (88, 0, 128, 55)
    assert weight(1, left) > 2 * weight(1, right) and weight(3, right) > 2 * weight(3, left)


def test_a_grid_follows_its_focus():
    def token_is_drawn(focus):
        with_token = Grid(60, 4, [Piece(50, 1, token="R")], focus)
        return (
            render(Notice("", with_token)).image != render(Notice("", Grid(60, 4, [], focus))).image
        )

    assert token_is_drawn((48, 1)) and not token_is_drawn((2, 1))


@pytest.mark.parametrize("icon", Icon)
def test_every_icon_is_drawn_in_each_size(icon):
    assert [bitmaps.icon(icon, room).width for room in (5, 7, 14)] == [5, 7, 14]


def test_every_ascii_character_has_a_glyph_of_its_own():
    letters = [chr(code) for code in range(33, 127)]
    assert len({(REGULAR.width(c), REGULAR.render(c).tobytes()) for c in letters}) == len(letters)


def test_letters_without_a_glyph_are_transliterated():
    assert REGULAR.spell("Łukasz Zoë 李 €") == "Łukasz Zoë Li EUR"


@given(text=st.text(max_size=80))
def test_no_text_crashes_a_screen(text):
    entries = [Entry(text, "1", text), Entry(text, opens=True)]
    for picture in (Text([text], True, title=text), Roster([text], [Row(text, [text])])):
        frame = render(Layout(text, [picture], entries, note=text, who=text))
        assert frame.image.size == render(Notice(text, picture, text)).image.size == (128, 64)


@given(text=st.text(max_size=80), font=st.sampled_from([TINY, REGULAR, LARGE]))
def test_wrapping_keeps_every_letter_within_the_width(text, font):
    lines = font.wrap(text, 60)
    assert all(font.width(line) <= 60 for line in lines)
    assert "".join(lines).replace(" ", "") == font.spell(text).replace(" ", "")


def test_what_does_not_fit_is_reported():
    assert render(Layout("Menu", entries=[Entry("far too long " * 5)])).clipped


def test_a_long_roster_is_paged_with_nothing_lost():
    roster = Roster(["Pts"], [Row(f"Row {n}", [str(n)]) for n in range(8)])
    frames = [render(Layout("Scores", [page])) for page in pages_of(roster, 55)]
    assert not any(frame.clipped for frame in frames)
    assert sum(line.startswith("Row") for frame in frames for line in frame.text) == 8


def test_every_square_of_a_long_board_is_on_one_of_its_pages():
    def pages(pieces):
        board = Grid(28, 4, pieces, focus=(12, 1))
        return [render(Layout("Track", [page])).image.tobytes() for page in pages_of(board, 55)]

    assert all(pages([Piece(x, 3, token="R")]) != pages([]) for x in range(28))


def test_a_note_that_goes_on_in_the_next_part_trails_off():
    layout = Layout("Shop", entries=[Entry("Buy")], note="One\nTwo\nThree")
    assert [render(layout, part).text[2:] for part in (0, 1)] == [["One", "Two…"], ["Three"]]


@pytest.mark.parametrize(("pinned_at", "shown"), [(0, "Tile 0"), (9, "Tile 8")])
def test_beside_a_pinned_entry_a_strip_shows_where_one_step_leads(pinned_at, shown):
    entries = [Entry(f"Tile {n}") for n in range(9)]
    entries.insert(pinned_at, Entry("Stop", pinned=True))
    (row,) = strip_rows(entries, pinned_at)
    assert [chip.entry.label for chip in row if chip.turns] == [shown]
