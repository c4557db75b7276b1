"""Whole words for any screen, and players by seat."""

import re

import pytest

from rules_core.engine import Counters, DiceSource, Mode, Tone
from rules_core.games.kobold_racing import GAME
from rules_core.games.kobold_racing.overview import referee_overview
from tests.rules_core import wording
from tests.rules_core.games.kobold_racing.table import Table
from tests.rules_core.scene import Scene
from tests.rules_core.wording import NOT_READ, NOT_WORDS, shown_by_runner, texts

ABBREVIATION = re.compile(
    r"\b(HP|DC\d?|NPCs?|Phys|Spd|Swv|vs|[RA]\dz?)\b|\dd6|\d\+|\d/\d|(Up|On|Down)!|[▲▼]"
)
CODE = re.compile(r"\b(HP|DC|Spd|Swv|vs|[RA]\dz?)\b|\dd6|\d/\d|(Up|On|Down)!")


@pytest.fixture(params=[(mode, dice) for mode in Mode for dice in DiceSource], ids="-".join)
def moments(request):
    return wording.random_games(GAME, *request.param, value_numbers=(0, 0, 0, 1))


def test_only_a_short_form_is_abbreviated_and_never_to_a_code(moments):
    for runner in moments:
        assert list(filter(ABBREVIATION.search, texts(shown_by_runner(runner), NOT_READ))) == []
        assert list(filter(CODE.search, texts(shown_by_runner(runner), NOT_WORDS))) == []


def test_players_are_mentioned_and_never_spelt_out_or_saved_as_mentions(moments):
    for runner in moments:
        wording.check_that_no_name_is_spelt_out_and_no_mention_saved(runner)


def test_a_question_begins_with_its_player_and_an_event_names_its_owner(moments):
    for runner in moments:
        wording.check_that_the_question_and_events_name_their_players(runner)


def test_a_name_that_begins_another_word_leaves_it_whole():
    scene = Scene(GAME, names=["Ro", "Al"])
    assert scene.prompt.text == "Ro picks a kobold"
    (sheet,) = scene.prompt.option("cog").preview()
    assert sheet.lines[-1] == "Rocket, in gear 1: speed 4 with 0 swerves, then lose 2 health"


def test_a_sheet_gives_each_gear_in_words():
    (sheet,) = Scene(GAME).prompt.option("fletch").preview()
    assert sheet.lines[2:6] == [
        "Gear 1: speed 2 with 2 swerves",
        "Gear 2: speed 3 with 2 swerves",
        "Gear 3: speed 4 with 1 swerve",
        "Gear 4: speed 5 with 1 swerve",
    ]
    assert sheet.short.lines[1:] == ["Magic defence 3", "Top speed 5", "1 to 2 swerves"]


def test_the_movers_stocks_count_what_is_left_of_the_move():
    table = Table(skit=(1, 2, 2), grub=(1, 5), hp=4, holding=["Bomb"])
    table.answer("diagonal-down")

    def stocks(seat):
        (counters,) = [widget for widget in table.view(seat) if isinstance(widget, Counters)]
        return counters.owner, [f"{item.value} {item.label}" for item in counters.items]

    assert stocks(None) == (0, ["4 health", "1 item", "2 speed", "1 swerve"])
    assert stocks(1) == (None, ["10 health", "0 items"])
    assert table.view(1)[-1].glance_if_room


def test_a_crash_tells_of_the_gear_that_it_cost_and_its_damage_is_the_headline():
    table = Table(grub=(1, 2, 3), skit=(2, 2, 1))
    table.answer("forward", 3, 1)
    assert [e.text for e in table.events if e.kind == "gear-lost"] == [
        "Red drops to gear 2 in the crash"
    ]
    assert [e.kind for e in table.events if e.tone is Tone.LOUD][-1] == "damage"


def test_a_step_straight_ahead_leaves_the_swerves_as_they_were():
    table = Table(skit=(1, 2))
    table.answer("forward")
    assert table.prompt.text == "Red has 1 speed and 2 swerves left"
    assert table.prompt.option("straight-on").detail == "1 square straight on"
    assert table.prompt.option("side-up").detail != table.prompt.option("diagonal-up").detail


def test_the_table_view_names_a_rival_that_leads_and_marks_a_cart_that_is_out():
    table = Table(grub=(1, 2), bonk=(35, 1))
    table["bonk"].skips = True
    overview = referee_overview(table.state)
    assert overview.widgets[-1].title == "Bonk leads"
    assert [piece.token for piece in overview.board.pieces if piece.out] == ["1"]


def test_a_full_action_is_in_sight_and_keeps_its_place_once_it_is_too_late():
    table = Table(skit=(1, 2))
    assert table.prompt.option("full-action").group == ()
    table.answer("forward")
    (entry,) = [option for option in table.prompt.listed if option.id == "full-action"]
    assert (entry.group, entry.unavailable) == ((), "Only as your turn begins")


def test_a_target_is_named_with_its_token_and_what_would_stop_it():
    table = Table(skit=(1, 2), grub=(2, 3), bonk=(3, 2))
    table.answer("action")
    assert [(option.label, option.short, option.detail) for option in table.prompt.options] == [
        ("Bonk (rival 1)", "Bonk", "2 dice of 3 or more spin it out for a turn"),
        ("Blue (B)", "Blue", "Health 10. Each die of 4 or more is 1 damage"),
    ]


def test_a_kobold_is_summed_up_and_a_lane_is_marked_where_its_cart_will_start():
    scene = Scene(GAME, options={"start": "staggered"})
    grub = scene.prompt.option("grub")
    assert grub.label == "Grub: top speed 5, and Charge (2 more dice in a ram)"
    assert grub.short == "Grub"
    assert grub.detail == "Health 10, weight 3. Attacks up to 1 square away, 4 dice"
    scene.answer("grub", "skit")
    assert [option.mark[0] for option in scene.prompt.options] == [2, 2, 2, 1, 0, 0]
    assert scene.prompt.option("lane-4").detail == "A head start of 1 square"


@pytest.mark.parametrize(
    ("answers", "squares"),
    [
        (["diagonal-up", "forward", "forward"], "1 square"),
        (["diagonal-up", "item-hot-pepper"], "5 squares"),
    ],
)
def test_steps_that_nobody_is_asked_about_are_told_as_one(answers, squares):
    # Grub's gear 3 is speed 4 with 1 swerve, and lane 2 is open to line 11.
    table = Table(grub=(1, 3, 3), holding=["Hot Pepper"] * ("item-hot-pepper" in answers))
    table.answer(*answers)
    (told,) = [event.short for event in table.events if event.tone is Tone.PLAIN]
    assert (told, table.prompt.ask) == (f"No choice: drove {squares}", "shift")


def test_steps_that_were_picked_are_not_news():
    table = Table(grub=(1, 2, 3))
    table.answer("straight-on")
    assert {event.tone for event in table.events} == {Tone.QUIET}


@pytest.mark.parametrize(
    ("holding", "reason"), [(["Bomb", "Bandage"], "hand is full"), ([], "none are left")]
)
def test_an_item_square_that_gives_nothing_says_why(holding, reason):
    # An item on (6, 1).
    table = Table(grub=(5, 1), holding=holding)
    table.stack()
    table.answer("forward")
    assert table.events[-1].text == f"Red draws no item: {reason}"


def test_a_full_action_says_what_it_does_before_and_after():
    table = Table(fletch=(1, 2))
    detail = table.prompt.option("full-action").detail
    assert detail == "Move 2, then attack up to 4 squares away, 5 dice"
    table.answer("full-action")
    assert table.events[0].text == "Red uses Volley: attack with 5 dice"


def test_a_spin_out_names_its_cause_and_the_standings_its_price():
    table = Table(grub=(1, 2), bonk=(2, 2))
    table.answer("action", 3)
    assert table.events[-1].short == "3 damage spins Bonk out"
    (bonk,) = [row for row in table.view()[2].rows if "Bonk" in row.name]
    assert bonk.values[-1] == "skips"


def test_a_watchers_dial_says_whose_it_is():
    assert Table(grub=(1, 2), skit=(1, 3)).view(1)[1].title == "Blue's gear"


def test_the_roll_for_who_starts_says_what_it_is_for():
    scene = Scene(GAME, dice=DiceSource.BOX)
    scene.answer("grub", "skit", "lane-1", "lane-2")
    rolls = [event.short for event in scene.events if event.kind == "initiative"]
    assert [bool(re.fullmatch(r"\w+ rolls \d, \d, \d to go first", r)) for r in rolls] == [True] * 2
