import pytest

from rules_core.games.cosmic_race import GAME
from tests.rules_core.games.cosmic_race.table import BLUE, FINISH, GREEN, RED, YELLOW, Table
from tests.rules_core.scene import Scene

LAST_ROW = FINISH - 1


def test_a_finisher_leaves_the_track_and_is_skipped():
    table = Table((LAST_ROW, 2), (LAST_ROW - 1, 2), (3, 1), (3, 2), speed=3)
    table.reveal("forward")
    table.reveal("forward")
    table.reveal("forward", "stop", "stop")
    assert (table.state.finishers, table.asked) == ([RED, BLUE], (GREEN, "steer"))


def test_only_the_last_racer_may_end_the_race_and_keeps_their_stars():
    table = Table((LAST_ROW, 2), held=[2])
    table.state.pilots[BLUE].stars = [3]
    assert "end-race" not in table.options
    table.reveal("forward", "end-race")
    assert "Blue takes silver" in [event.text for event in table.events]
    assert (table.result.scores, table.result.winners) == ([2, 3], [BLUE])


@pytest.mark.parametrize(
    ("trophy_points", "scores", "ranking"),
    [("off", [6, 6, 7], [GREEN, RED, BLUE]), ("on", [11, 9, 9], [RED, BLUE, GREEN])],
)
def test_stars_score_and_the_better_trophy_takes_a_tie(trophy_points, scores, ranking):
    ships = [(LAST_ROW, lane) for lane in (1, 2, 3)]
    table = Table(*ships, options={"trophy-points": trophy_points})
    for pilot, stars in zip(table.state.pilots, ([3, 2, 1], [5, 1], [5, 2]), strict=True):
        pilot.stars = stars
    table.answer("tile-1", "tile-1", "tile-1")
    assert (table.result.scores, table.result.ranking) == (scores, ranking)
    assert table.result.winners == ranking[:1]


def test_a_tie_goes_by_trophy_and_not_by_seat():
    table = Table((3, 1), (LAST_ROW, 2))
    table.answer("stop", "tile-1", "end-race")
    assert table.result.winners == [BLUE]


def test_every_five_rounds_without_a_row_gained_the_table_is_asked():
    table = Table((3, 1))
    for _ in range(2):
        table.answer(*["stop"] * 9)
        table.reveal("sideways", "left", "stop")
        assert table.asked == (None, "stall")
        table.answer("play-on")


def test_a_row_gained_starts_the_count_again():
    table = Table((3, 1))
    table.answer(*["stop"] * 8, "tile-1", *["stop"] * 10)
    assert table.asked == (RED, "steer")
    table.answer("stop", "stop")
    assert table.asked == (None, "stall")


def test_a_stalled_race_is_ranked_by_row_and_then_by_turn_order():
    table = Table((3, 1), (8, 1), (2, 1), (3, 2))
    table.state.first = table.state.seat = GREEN
    table.begin_turn()
    table.answer(*["stop"] * 20, "end-race")
    assert table.result.ranking == [BLUE, YELLOW, RED, GREEN]
    assert table.events[-2].text == "Green takes chocolate"


def test_the_round_in_which_the_first_player_finishes_is_no_stalled_round():
    table = Table((LAST_ROW, 1), (3, 1), (3, 2))
    table.reveal("forward", "stop", "stop")
    table.answer(*["stop"] * 9)
    assert table.asked == (GREEN, "steer")
    table.answer("stop")
    assert table.asked == (None, "stall")


def test_a_race_can_stall_on_the_starting_line():
    scene = Scene(GAME).finish_set_up()
    scene.answer(*["stop"] * 10)
    assert scene.prompt.ask == "stall"


def test_the_last_racer_is_told_so_and_the_scores_are_added_up_in_the_open():
    table = Table((FINISH - 1, 2), (5, 2), held=[1, 2], options={"trophy-points": "on"})
    table.state.pilots[BLUE].stars = [5, 3]
    table.begin_turn()
    table.reveal("forward")
    assert table.events[-1].text == "Only Blue is left"
    table.answer("end-race")
    sheet = table.events[-1].show
    assert sheet.columns == ["Stars", "Worth", "Trophy", "Total"]
    assert [(row.name, *row.values) for row in sheet.rows] == [
        ("Blue", "2", "8", "+3", "11"),
        ("Red", "2", "3", "+5", "8"),
    ]
