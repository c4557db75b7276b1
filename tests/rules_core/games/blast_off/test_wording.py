"""Whole words for any screen, and players by seat."""

import re

import pytest
from msgspec import Struct

from rules_core.engine import DiceSource, Draws, Mode, mention
from rules_core.games.blast_off import GAME
from tests.rules_core.games.blast_off.table import BLUE, RED, Board
from tests.rules_core.scene import Scene

ABBREVIATION = re.compile(r"\b(pts?|Out|In|Along)\b|\d\+|\+\d|Spoke \d+-|^(out|in|Landed|No roll)$")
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
            options = {option.id: option.values[seed % 2] for option in GAME.options}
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


def test_nothing_is_abbreviated_even_for_a_small_screen(moments):
    for runner in moments:
        assert list(filter(ABBREVIATION.search, texts(shown(runner), NOT_READ - {"short"}))) == []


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
    board = Board(names=["Ro", "Al"], dice=DiceSource.BOX)
    assert (board.prompt.text, board.labels) == ("Ro needs Venus", {"roll": "Roll"})


def test_positions_name_the_moons_path_and_the_way_a_craft_faces():
    board = Board("turning-manoeuvre", moon=3)
    board.fly(RED, "M", 9)
    assert [(row.name, *row.values) for row in board.view()[-1].rows] == [
        ("Red", "Moon's path", "9", "clockwise"),
        ("Blue", "Earth", "", "outward"),
        ("Moon", "Moon's path", "3", ""),
    ]


def test_roll_says_why_waiting_is_on_offer():
    board = Board()
    board.set_down(BLUE, "Venus", needs="Mercury")
    board.fly(RED, 6, 2)
    assert board.details["roll"] == "Or skip a roll: Venus is full"


def test_no_two_spokes_read_alike():
    board = Board()
    board.roll(1)
    spokes = [option.short for option in board.prompt.options if option.group]
    assert len(set(spokes)) == len(spokes) == 24
