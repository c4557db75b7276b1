import re
from collections import Counter
from functools import cache
from io import BytesIO

import pytest
from pypdf import PdfReader

from firmware_py.printing.boards import parts_of
from firmware_py.printing.booklet import Paper, make_pdf
from firmware_py.printing.manual import Chapter, Manual, manual_of
from rules_core.catalog import find_game
from rules_core.engine import Board, Cut, Deck, Face, Handout, Icon, Kit, Lesson, Mode, Text, agree
from rules_core.engine.mentions import with_names
from tests.tools import starboard

GAMES = ["blast-off", "constellations", "cosmic-race", "kobold-racing", "uranus"]
POINTS = {Paper.A4: (595, 842), Paper.LETTER: (612, 792)}
NAMES = ["<b>Zoë</b>", "=1+1", "Łukasz", "李"]


def table_of(game_id, players=4, edit=("", "")):
    game = find_game(game_id)
    pack = game.house_pack_text().replace(*edit)
    return game, agree(game, seed=0, players=players, pack=pack).setup(game)


@cache
def kit_of(game_id, players=4):
    game, setup = table_of(game_id, players)
    return game.kit(setup)


def pages_of(kit, paper=Paper.A4, manual=None):
    return PdfReader(BytesIO(make_pdf(kit, "Title", "Footer", paper, manual))).pages


def printed_guide(game, setup, other_tables=()):
    notes = Kit(game.kit(setup).guide, [])
    return words_on(*pages_of(notes, manual=manual_of(game, setup, other_tables)))


def words_on(*pages):
    return " ".join(word for page in pages for word in page.extract_text().split())


def parts(kit, kind):
    return [part for part in kit.parts if isinstance(part, kind)]


def faces(kit, title):
    (deck,) = (deck for deck in parts(kit, Deck) if deck.title.startswith(title))
    return [face for face in deck.faces for _ in range(face.copies)]


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("game", GAMES)
def test_a_kit_has_the_papers_size(game, paper):
    pages = pages_of(kit_of(game), paper)
    sizes = {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages}
    assert sizes == {POINTS[paper]} and 1 < len(pages) <= 20


@pytest.mark.parametrize("game_id", GAMES)
def test_the_guide_is_what_the_box_teaches_in_both_modes_and_names_no_key(game_id):
    game, setup = table_of(game_id)
    printed = printed_guide(game, setup)
    taught = [line for section in game.kit(setup).guide for line in section.lines]
    for mode in game.modes:
        guide = with_names(game.guide(mode, setup), setup.names)
        taught += [line for lesson in guide.lessons for line in (lesson.title, *lesson.lines)]
    taught += game.guide(Mode.ASSIST, setup).legend.values()
    assert [line for line in taught if line not in printed] == []
    if game.modes[Mode.ASSIST].guide:
        assert not re.search(r"\b(OK|BACK|([Kk]eys?|[Pp]ress) [123])\b", printed)


def test_a_lesson_of_both_modes_is_printed_once_and_a_smaller_table_adds_its_own():
    game, setup = table_of("cosmic-race")
    printed = printed_guide(
        game, setup, [table_of("cosmic-race", players)[1] for players in (1, 2)]
    )
    assert printed.count("remember them") == 1
    assert "With 1 player The rival" in printed and "With 2 players" not in printed


def test_a_lesson_taller_than_a_page_is_printed_whole():
    lesson = Lesson("Long", [f"Rule {number}." for number in range(300)])
    pages = pages_of(Kit([], []), manual=Manual([Chapter("All", [lesson])]))
    assert len(pages) == 2
    assert re.findall(r"Rule \d+\.", words_on(*pages)) == lesson.lines


def test_blast_off_has_a_craft_and_a_checklist_for_each_player():
    kit = kit_of("blast-off", players=3)
    assert [face.title or face.icon for face in faces(kit, "The craft")] == [*"RBG", Icon.MOON]
    assert [len(sheet.widgets[0].items) for sheet in parts(kit, Handout)[:-1]] == [8, 8, 8]


def test_constellations_has_the_rulebooks_two_decks():
    kit = kit_of("constellations")
    assert Counter(face.title for face in faces(kit, "Stars")) == Counter("ABGD" * 9 + "SSS")
    assert len(faces(kit, "Constellations")) == 15


def test_cosmic_race_has_the_rulebooks_contents():
    kit = kit_of("cosmic-race")
    tokens = faces(kit, "Ships")
    stars = Counter(face.title for face in tokens if face.icon is Icon.STAR)
    icons = Counter(face.icon for face in tokens)
    assert stars == {"1": 7, "2": 8, "3": 4, "5": 1}
    assert (icons[None], icons[Icon.DRONE], icons[Icon.TROPHY]) == (4, 5, 4)
    assert (len(faces(kit, "Steering")), len(faces(kit, "Bonuses"))) == (9, 6)
    assert sum(board.layout.title.startswith("Track") for board in parts(kit, Board)) == 7


def test_kobold_rooms_number_their_lines_through_to_the_finish():
    kit = kit_of("kobold-racing", players=8)
    lines = [int(label) for room in parts(kit, Board) for label in room.layout.x_labels]
    assert lines == list(range(1, 42))
    assert len(faces(kit, "Items")) == 16
    assert sum(face.title != "" for face in faces(kit, "Carts")) == 8 + 4


def test_uranus_has_every_deck_and_names_cells_as_the_box_does():
    kit = kit_of("uranus")
    sizes = {"Movement": 72, "Augments": 40, "Powers": 36, "Mandates": 20, "Satellites": 20}
    sizes |= {"Techs": 20, "Loot": 30}
    assert {deck: len(faces(kit, deck)) for deck in sizes} == sizes
    (board,) = parts(kit, Board)
    assert (board.captions[10, 20], board.captions[18, 13]) == ("Blue A4", "Red C1")


def test_a_large_grid_is_cut_between_squares_and_nothing_is_left_out():
    (board,) = parts(kit_of("uranus"), Board)
    top, bottom = parts_of(board, 190, 250)
    assert [(part.x, part.width) for part in top] == [(0, 6 + 10 * 16), (166, 11 * 16)]
    assert bottom[0].y + bottom[0].height == 6 + 21 * 16


def test_every_copy_is_printed_over_as_many_pages_as_it_takes():
    kit = Kit([Text(["Play."])], [Deck("Pile", Cut.CARD, [Face("Comet", copies=17)])])
    assert [words_on(page).count("Comet") for page in pages_of(kit)] == [0, 16, 1]


@pytest.mark.parametrize(
    ("game", "old", "new", "printed"),
    [
        ("blast-off", '"Venus"', '"Vulcan"', "in this order: Vulcan, Mercury"),
        ("constellations", "stall-hand = 7", "stall-hand = 8", "hands above 8"),
        ("kobold-racing", "barrel-dice = 3", "barrel-dice = 5", "A barrel rolls 5 dice"),
        ("uranus", "start = 5", "start = 6", "6 movement cards"),
    ],
)
def test_the_guide_follows_an_edited_pack(game, old, new, printed):
    assert printed in printed_guide(*table_of(game, edit=(old, new)))


def test_the_command_prints_a_pack_of_ones_own_with_any_names(tmp_path):
    pack, out = tmp_path / "mine.toml", tmp_path / "kit.pdf"
    house = find_game("cosmic-race").house_pack_text()
    mix = house.replace("forward = 3", "forward = 2").replace("sideways = 1", "sideways = 2")
    pack.write_text(mix)
    names = [word for name in NAMES for word in ("--name", name)]
    done = starboard("print", "cosmic-race", "--out", out, "--pack", pack, "--paper=letter", *names)
    assert done.returncode == 0, done.stderr
    pages = PdfReader(out).pages
    words = words_on(*pages[1:]).split()
    assert round(pages[0].mediabox.height) == 792
    assert (words.count("Forward"), words.count("Sideways")) == (2, 2)
    assert set(NAMES) <= set(words)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess"], "chess"),
        (["blast-off", "--paper", "a3"], "a3"),
        (["blast-off", "--players", "5"], "1 to 4 players"),
        (["blast-off", "--name", "Ada", "--name", "ada"], "two players are called"),
        (["blast-off", "--pack", "missing.toml"], "missing.toml"),
    ],
)
def test_bad_arguments_are_refused(tmp_path, arguments, message):
    done = starboard("print", *arguments, "--out", tmp_path / "kit.pdf")
    assert done.returncode == 2 and message in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_file_that_cannot_be_written_is_refused(tmp_path):
    done = starboard("print", "blast-off", "--out", tmp_path / "nowhere" / "kit.pdf")
    assert done.returncode == 2 and "cannot be written" in done.stderr
