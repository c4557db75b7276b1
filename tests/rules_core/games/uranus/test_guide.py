"""The guide covers all that a table meets, with the table's own numbers."""

import re
from pathlib import Path

import pytest
from msgspec import Struct

from rules_core.engine import DiceSource, Icon, Mode
from rules_core.engine.draws import Draws
from rules_core.games import uranus
from rules_core.games.uranus import GAME
from rules_core.games.uranus.goods import Resource
from tests.rules_core.scene import Scene


def icons_in(thing):
    if isinstance(thing, Icon):
        yield thing
    elif isinstance(thing, list | tuple):
        for item in thing:
            yield from icons_in(item)
    elif isinstance(thing, Struct):
        for field in thing.__struct_fields__:
            yield from icons_in(getattr(thing, field))


def guide_of(scene, mode):
    return GAME.guide(mode, scene.runner.setup)


@pytest.mark.parametrize("mode", list(Mode))
def test_play_meets_no_question_without_a_tip_and_no_icon_without_a_meaning(mode):
    scene, draws = Scene(GAME, mode=mode, dice=DiceSource.TABLE, players=2), Draws(1)
    guide = guide_of(scene, mode)
    icons, asks = set(icons_in(guide.lessons)), set()
    for player in scene.state.players if mode is Mode.REFEREE else ():
        player.civ.stock.update(dict.fromkeys(Resource, 40))
    for step in range(600 if mode is Mode.REFEREE else 150):
        if (prompt := scene.prompt) is None:
            break
        asks.add(prompt.ask)
        option = prompt.options[0] if step % 3 == 0 else draws.pick("option", prompt.options)
        if step % 10 == 0:
            icons.update(icons_in([scene.view(0), option.preview() if option.preview else []]))
        icons.update(icons_in([option.cost, scene.events]))
        scene.answer(option.id)
    assert len(asks) >= 4 and len(icons) >= 15
    assert (asks - set(guide.tips), icons - set(guide.legend)) == (set(), set())
    assert max(map(len, guide.tips.values())) <= 70


def test_the_questions_too_rare_to_meet_by_chance_have_tips_too():
    source = " ".join(
        path.read_text("utf-8") for path in Path(uranus.__file__).parent.rglob("*.py")
    )
    after_the_seat = r'\(\s*state,\s+(?:[\w.]+,\s+)?"([a-z-]+)"'
    asks = re.findall(rf"\b(?:ask|respond|_act){after_the_seat}", source)
    rolls = re.findall(
        rf"\b(?:own_roll|own_side|own_total|offer_to_alter_dice|offer_to_alter_any){after_the_seat}",
        source,
    )
    assert {*asks, *(f"alter-{roll}" for roll in rolls), "dice", "out-of-turn"} == set(
        guide_of(Scene(GAME), Mode.REFEREE).tips
    )


@pytest.mark.parametrize(
    ("options", "usual", "varied"),
    [
        ({"goal": "12"}, "first to 20", "first to 12"),
        ({"market": "turn"}, "Each round opens", "Each turn opens"),
        ({"play-limit": "strict"}, "up to 3 cards", "up to 1 card,"),
        ({"comets": "one"}, "for each player", "one comet"),
        ({"destruction": "mild"}, "your augments, powers", "your powers and hand"),
        ({"ending": "round"}, "first to 20", "round is played out"),
        ({"limits": "none"}, "swaps one card", "as many cards as you like"),
        ({"contact": "players"}, "any other base", "any rival's base"),
        ({"alter-dice": "any"}, "a roll that concerns you", "change any roll"),
        ({"scrambling": "all-tech"}, "stop working.", "every civ tech"),
    ],
)
def test_the_lessons_follow_the_options(options, usual, varied):
    def words(options):
        lessons = guide_of(Scene(GAME, mode=Mode.ASSIST, options=options), Mode.ASSIST).lessons
        return " ".join(line for lesson in lessons for line in lesson.lines)

    assert usual in words({}) and varied not in words({})
    assert varied in words(options) and usual not in words(options)
