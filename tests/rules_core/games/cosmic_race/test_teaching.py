"""The guide, where the cursor starts, and entries that keep their places."""

import re
from pathlib import Path

import pytest

from rules_core.engine import Board, Cards, Grid, Icon, Mode
from rules_core.games import cosmic_race
from rules_core.games.cosmic_race import GAME
from tests.rules_core.games.cosmic_race.table import Table
from tests.rules_core.games.cosmic_race.test_wording import each_table
from tests.rules_core.scene import Scene
from tests.rules_core.wording import hinted_game


def icons_in(widget):
    if isinstance(widget, Grid | Cards):
        parts = widget.pieces if isinstance(widget, Grid) else widget.cards
        return {part.icon for part in parts if part.icon}
    return set()


def usual(scene):
    return [option.id for option in scene.prompt.options if option.usual]


def listed(scene):
    return {option.id: option.unavailable for option in scene.prompt.listed or scene.prompt.options}


@each_table
def test_every_question_met_has_a_tip_and_every_icon_a_meaning(mode, players):
    asks, widgets = set(), []
    for match in hinted_game(GAME, mode, players, seed=4):
        asks |= {match.prompt.ask} if match.prompt else set()
        widgets += [*match.view(), *(event.show for event in match.news)]
    guide = GAME.guide(mode, match.setup)
    widgets += [lesson.picture for lesson in guide.lessons]
    assert asks <= set(guide.tips) and max(map(len, guide.tips.values())) <= 70
    assert set().union(*map(icons_in, widgets)) <= set(guide.legend)


def test_the_rarest_questions_have_tips_too():
    source = "".join(path.read_text() for path in Path(cosmic_race.__file__).parent.glob("*.py"))
    asks = set(re.findall(r'(?:choose|_pick_in_secret)\(\s*[\w.]+, "([\w-]+)"', source))
    setup = Table((5, 2)).state.setup
    assert asks == {ask for mode in Mode for ask in GAME.guide(mode, setup).tips}


@pytest.mark.parametrize(
    ("players", "option", "value", "words"),
    [
        (1, "rival-steps", "4", "flies 4 spaces"),
        (3, "trophy-points", "on", "Trophies add 5, 3 and 2 points"),
        (2, "beginner-1", "on", "Beginners drop no star"),
    ],
)
def test_the_lessons_follow_the_options(players, option, value, words):
    def taught(options):
        setup = Scene(GAME, players=players, options=options).state.setup
        return " ".join(x for each in GAME.guide(Mode.ASSIST, setup).lessons for x in each.lines)

    assert words in taught({option: value}) and words not in taught({})


@pytest.mark.parametrize("seed", range(3))
def test_the_kits_tiles_laid_as_the_box_lists_them_are_the_refereed_track(seed):
    race = Scene(GAME, seed=seed)
    views = {widget.title: widget for widget in race.view()}
    kit = GAME.kit(race.state.setup)
    tiles = {part.layout.title: part.layout for part in kit.parts if isinstance(part, Board)}
    laid, row = [], 1
    for listing in views["Tiles to lay"].rows:
        tile = tiles[listing.name]
        assert listing.values == [f"{row} to {row + tile.width - 1}"]
        laid += [(row + piece.x, piece.y, piece.icon) for piece in tile.pieces]
        row += tile.width
    things = (Icon.ROCK, Icon.STAR, Icon.DRONE)
    on_the_box = {(p.x, p.y, p.icon) for p in views["Track"].pieces if p.icon in things}
    assert on_the_box == {piece for piece in laid if piece[2] in things}
    numbers = [listing.name[-1] for listing in views["Tiles to lay"].rows]
    assert re.findall(r"\d", race.events[1].text) == [numbers[0], numbers[1], numbers[3]]


def test_assist_entries_keep_their_places_at_every_speed():
    race = Scene(GAME, mode=Mode.ASSIST)
    race.answer("seat-0")
    seen = [listed(race)]
    for _ in range(2):
        race.answer("faster")
        seen.append(listed(race))
    assert list(seen[0]) == list(seen[1]) == list(seen[2])
    assert [(bool(at["slower"]), bool(at["faster"])) for at in seen] == [
        (True, False),
        (False, False),
        (False, True),
    ]


def test_a_taken_lane_and_a_bonus_that_would_do_nothing_say_why():
    race = Scene(GAME)
    race.answer("seat-0", "lane-2")
    assert listed(race) == {"lane-1": "", "lane-2": "Red is there", "lane-3": "", "lane-4": ""}
    assert listed(Table((5, 2), bonus="magnet"))["magnet"] == "No star next to you"


def test_the_cursor_waits_on_stop_only_when_a_further_tile_is_a_poor_bet():
    assert usual(Table((5, 2), asteroids=[(6, 2)])) == []
    assert usual(Table((5, 2), face_up=[9])) == []
    assert usual(Table((5, 2), asteroids=[(6, 2)], face_up=[9])) == ["stop"]


def test_the_cursor_starts_on_the_side_with_a_star():
    table = Table((5, 2), stars=[(6, 3)])
    table.reveal("diagonal")
    assert usual(table) == ["right"]


def test_the_cursor_moves_on_a_tile_for_each_bad_turn_and_back_after_a_good_one():
    table = Table((5, 2), asteroids=[(6, 2)])
    table.answer("tile-1")
    assert usual(table) == []
    table.answer("stop")
    assert usual(table) == ["tile-2"]
    table.answer("tile-2", "stop")
    assert usual(table) == ["tile-3"]
    table.answer("tile-4", "left", "stop", "stop")
    assert usual(table) == []


def test_a_race_opens_with_its_goal_and_lists_a_head_start_with_the_scores():
    race = Scene(GAME, options={"head-start": "on"})
    assert race.events[0].text == "Gather stars on the way to row 27. The most points win"
    race.answer("seat-0", "lane-1", "lane-2")
    (extras,) = [widget for widget in race.view() if widget.title == "Extra points"]
    assert [row.values for row in extras.rows] == [["Starting last", "+1"]]
