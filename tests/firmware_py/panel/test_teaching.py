"""How to play, tips, and what must not be missed."""

import pytest

from firmware_py.screens.fonts import REGULAR
from rules_core.catalog import all_games, find_game
from rules_core.engine import Mode, settings_for
from rules_core.engine.mentions import with_names

TABLES = [(game.id, mode.value) for game in all_games() for mode in game.modes]


def read_through(box):
    pages, depth = [], len(box.front_end._open)
    while len(box.front_end._open) == depth:
        pages += box.text[1:]
        box.press("ok")
    return " ".join(pages)


@pytest.mark.parametrize(("game_id", "mode"), TABLES)
def test_how_to_play_has_every_word_of_the_guide_before_a_game_and_during_it(box, game_id, mode):
    game = find_game(game_id)
    box.pick(game.title)
    if len(game.modes) > 1:
        box.set("Mode", mode)
    box.pick("How to play")
    before = read_through(box)
    box.pick("Start")
    box.hold_back()
    box.pick("How to play")
    assert read_through(box) == before and box.clipped == []
    preset = game.presets[0].id if game.presets else None
    setup = settings_for(game, seed=0, mode=Mode(mode), preset=preset).setup(game)
    guide = with_names(game.guide(Mode(mode), setup), setup.names)
    lines = [*(line for lesson in guide.lessons for line in lesson.lines), *guide.legend.values()]
    assert [line for line in lines if REGULAR.spell(line) not in before] == []


def test_a_tip_comes_once_for_each_kind_of_question(build_box):
    box = build_box(tips=True)
    box.start("blast-off")
    assert box.shows("BACK undoes")
    box.press("ok")
    assert box.text[0] == "Tip" and box.shows(box.match.guide.tips["turn"][:15])
    box.press("ok")
    box.restart()
    assert box.text[0] != "Tip" and box.match.step == 0


def test_a_tip_says_that_the_cursor_is_not_the_hint(build_box):
    box, tips = build_box(tips=True), []
    box.start("kobold-racing")
    for _ in range(20):
        tips += [" ".join(box.text)] * (box.text[0] == "Tip")
        box.press("ok")
    assert sum("not always the best" in tip for tip in tips) == 1


def test_tips_can_be_turned_off_and_start_afresh(build_box):
    box = build_box(tips=True)
    box.start("blast-off")
    box.pick("Got it", "No more tips")
    box.restart()
    box.press("ok")
    assert box.match.step == 1 and box.text[0] != "Tip"
    box.hold_back()
    box.set("Tips", "on")
    box.press("back")
    assert box.shows("BACK undoes")


def test_look_has_an_index_that_opens_at_its_page(box):
    box.start("uranus", players=4)
    box.hold_back()
    box.pick("Look")
    box.press("prev")
    title = box.cursor
    box.press("ok")
    assert box.text[0].startswith(title) and not box.shows("◀1/")
