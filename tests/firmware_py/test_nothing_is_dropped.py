"""With the longest names, every picture and every entry of every game reaches the screen."""

import pytest
from msgspec.structs import replace

from firmware_py.screens.layout import render
from firmware_py.screens.scenes import Layout
from firmware_py.table.actions import Answer, Begin, LiftCurtain
from rules_core.catalog import all_games
from rules_core.engine import DiceSource, Draws, settings_for
from tests.tools import scaled

pytestmark = pytest.mark.soak

NAMES = ["Alexander", "Mohammed", "Christopher A", "Christopher B", *(c * 40 for c in "WMQH")]
TABLES = [
    pytest.param(game, mode, profile, dice, id=f"{game.id}-{mode}-{profile}")
    for game in all_games()
    for mode in game.modes
    for profile, dice in (("basic", DiceSource.TABLE), ("adafruit-bonnet", DiceSource.BOX))
]
ANSWERS = scaled(36, 600)


def faults_of(scene):
    """What is cut from any of its parts, and any entry that is out of sight under the cursor."""
    frames = [first := render(scene), *(render(scene, part) for part in range(1, first.parts))]
    faults = [(frame.text, frame.clipped) for frame in frames if frame.clipped]
    has_a_cursor = any(line.startswith("▶") for line in first.text)
    return faults + [first.text] * bool(
        isinstance(scene, Layout) and scene.entries and not has_a_cursor
    )


def scenes_of(panel):
    """Each notice, and then the question."""
    while panel.notices:
        yield panel.scene()
        panel.notices.next()
    yield (scene := panel.scene())
    for cursor in range(len(scene.entries))[-1:]:
        yield replace(scene, cursor=cursor)


@pytest.mark.parametrize(("game", "mode", "profile", "dice"), TABLES)
def test_no_picture_or_entry_is_left_out(build_box, game, mode, profile, dice):
    box, whims, players = build_box(profile), Draws(0), game.players[1]
    table, panel = box.daemon.table, box.front_end
    settings = settings_for(
        game, seed=0, players=players, mode=mode, dice=dice, names=NAMES[:players]
    )
    table.perform(panel.actor, Begin(settings, keeps_its_seed=True))
    faults = []
    for _ in range(ANSWERS):
        table.perform(panel.actor, LiftCurtain())
        panel.follow()
        faults += [fault for scene in scenes_of(panel) for fault in faults_of(scene)]
        if (prompt := box.match.prompt) is None:
            break
        option = whims.pick("option", prompt.options)
        option = prompt.option(box.match.hint()) if box.match.can_hint else option
        table.perform(panel.actor, Answer(option.id, option.number and option.number.most))
    assert faults == []


def test_a_result_that_is_copied_to_a_board_waits_and_is_one_press_away(build_box):
    box = build_box("adafruit-bonnet", seed=0)
    box.start("uranus", players=4, mode="assist")
    box.goes_on = False
    for _ in range(5):
        box.press(*["ok"] * (not box.front_end.notices))
    assert box.front_end.notices
    shown = box.front_end.scene()
    box.wait(60)
    assert box.front_end.scene() == shown
    box.restart()
    assert box.front_end.scene() == shown
    while box.front_end.notices:
        box.press("ok")
    box.press("prev")
    assert box.cursor == "Show again" and box.front_end.scene().pictures
    box.press("ok")
    again = []
    while box.front_end.has_a_menu_open:
        again.append(box.front_end.scene())
        box.press("ok")
    assert shown.picture in [scene.picture for scene in again]
