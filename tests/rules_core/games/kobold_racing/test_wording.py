"""Whole words for any screen, and players by seat."""

import re

import pytest
from msgspec import Struct

from rules_core.engine import Counters, DiceSource, Draws, Mode, Tone, mention
from rules_core.games.kobold_racing import GAME
from rules_core.games.kobold_racing.overview import referee_overview
from tests.rules_core.games.kobold_racing.table import Table
from tests.rules_core.scene import Scene

ABBREVIATION = re.compile(
    r"\b(HP|DC\d?|NPCs?|Phys|Spd|Swv|vs|[RA]\dz?)\b|\dd6|\d\+|\d/\d|(Up|On|Down)!|[▲▼]"
)
CODE = re.compile(r"\b(HP|DC|Spd|Swv|vs|[RA]\dz?)\b|\dd6|\d/\d|(Up|On|Down)!")
NOT_READ = {"short", "id", "value", "kind", "ask", "choices", "apply", "mark"}
ANSWERS = 150


def texts(value, leaving_out):
    """Every text in it, with previews and reasons worked out."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Struct):
        for field in set(value.__struct_fields__) - leaving_out:
            yield from texts(getattr(value, field), leaving_out)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from texts(item, leaving_out)
    elif callable(value):
        yield from texts(value(), leaving_out)


@pytest.fixture(params=[(mode, dice) for mode in Mode for dice in DiceSource], ids="-".join)
def moments(request):
    """The runner at each question of a few games of random play, between Ro and Al."""
    mode, dice = request.param

    def play():
        for seed in range(4):
            options = {option.id: option.values[seed // 3] for option in GAME.options}
            scene = Scene(
                GAME, mode=mode, dice=dice, seed=seed, names=["Ro", "Al"], options=options
            )
            whims = Draws(seed)
            for _ in range(ANSWERS):
                if scene.prompt is None:
                    break
                yield scene.runner
                scene.answer(whims.pick("option", scene.options))

    return play()


def shown(runner):
    views = [runner.rules.view(runner.masked(seat), seat) for seat in (None, 1)]
    return [runner.prompt, runner.events, views, runner.fields()]


def test_only_a_short_form_is_abbreviated_and_never_to_a_code(moments):
    for runner in moments:
        assert list(filter(ABBREVIATION.search, texts(shown(runner), NOT_READ))) == []
        assert list(filter(CODE.search, texts(shown(runner), NOT_READ - {"short"}))) == []


def test_players_are_mentioned_and_never_spelt_out_or_saved_as_mentions(moments):
    for runner in moments:
        words = " ".join(texts(shown(runner), NOT_READ - {"short"}))
        assert not re.search(r"\b(Ro|Al)\b", words)
        assert runner.snapshot().isascii()


def test_a_question_begins_with_its_player_and_an_event_names_its_owner(moments):
    for runner in moments:
        prompt = runner.prompt
        if (seat := prompt.owner if prompt.seat is None else prompt.seat) is not None:
            assert prompt.text[0] == (prompt.short or prompt.text)[0] == mention(seat)
        for event in runner.events:
            if event.owner is None:
                assert not event.text.startswith((mention(0), mention(1)))
            else:
                assert mention(event.owner) in event.text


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
    assert table.prompt.option("straight-on").detail == "The same as one step"
    assert table.prompt.option("side-up").detail != table.prompt.option("diagonal-up").detail


def test_the_table_view_names_a_rival_that_leads_and_marks_a_cart_that_is_out():
    table = Table(grub=(1, 2), bonk=(35, 1))
    table["bonk"].skips = True
    overview = referee_overview(table.state)
    assert overview.widgets[-1].title == "Bonk leads"
    assert [piece.token for piece in overview.board.pieces if piece.out] == ["1"]


def test_a_kobold_is_summed_up_and_a_lane_is_marked_where_its_cart_will_start():
    scene = Scene(GAME, options={"start": "staggered"})
    assert scene.prompt.option("grub").detail == "Health 10, weight 3. Attack within 1: 4 dice"
    scene.answer("grub", "skit")
    assert [option.mark[0] for option in scene.prompt.options] == [2, 2, 2, 1, 0, 0]
