"""The keypad, teaching, the tray and the timer, on small phones in a real browser."""

import re

from firmware_py.table.actions import Answer
from rules_core import catalog
from rules_core.engine import Dice, Event, Guide, Icon, Lesson, Mode, Option, Tone, choose
from tests.firmware_py.web.test_phone_pages import serious_faults
from tests.rules_core import pig


def test_everyone_enters_a_score_at_once_and_corrects_one(room):
    room.begin("score-pad", names=["Ada", "Bo"], title="<b>Rummy</b>")
    ada, bo = room.phone("Ada", 0), room.phone("Bo", 1)
    ada.sees("Ada, in <b>Rummy</b>")
    ada.tap("option score:0", "key 1", "key 2")
    bo.tap("option score:1", "key 7", "key 5", "key erase", "key minus")
    ada.page.click("#enter")
    bo.sees("Ada 12", "#glance")
    bo.sees("Enter -7", "#entry")
    assert serious_faults(bo.page) == []

    # Ada is correcting while Bo's entry lands, and hers then crosses another on its way.
    ada.tap("correct", "field round:0:1")
    ada.page.fill("#typed", "1000000")
    ada.page.press("#typed", "Enter")
    ada.sees("from -999,999 to 999,999", "#entry")
    ada.page.fill("#typed", "21")
    bo.page.click("#enter")
    ada.sees("Bo -7", "#glance")
    room.box.perform(Answer("score:1", 10))
    ada.page.press("#typed", "Enter")
    ada.sees("just ahead of you", "#entry")
    ada.page.press("#typed", "Enter")
    bo.sees("Ada 21 Bo 3", "#glance")
    room.until(lambda: not ada.page.is_visible("#entry"))
    assert not bo.page.is_visible("#entry") and room.box.match.step == 4


def stormy_turn(state):
    options = [
        Option("wait", "Wait", 0),
        Option("build", "Build", 1, unavailable="You have no ore"),
        Option("storm", "Storm", 2, usual=True),
    ]
    if (yield from choose(0, "act", "What now?", options)) == 2:
        yield Event("storm", "Storm on orbit 3", tone=Tone.LASTING, show=Dice(["3"]))


def test_a_game_teaches_itself_and_a_result_stays_until_it_is_read(room, monkeypatch):
    lesson = Lesson("The goal", ["Outlast the storm."], Dice(["6"]))
    guide = Guide([lesson], {Icon.ORE: "Ore, for building"}, {"act": "Pick one action"})
    game = pig.pig_with(Mode.ASSIST, turn=stormy_turn, guide=lambda setup: guide)
    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": game})
    room.begin("pig", mode="assist")
    ada, table = room.phone("Ada", 0), room.table_view()
    ada.sees("Tip: Pick one action No more tips Wait Build You have no ore ★ suggested Storm")
    ada.tap("option build", "option storm")
    ada.sees("Storm on orbit 3", "#lasting")
    assert room.box.match.step == 1 and "Tip:" not in ada.words()
    room.box.perform(Answer("wait"))
    ada.page.reload()
    ada.sees("Storm on orbit 3", "#lasting")
    ada.tap("read")
    assert "Storm on orbit 3" not in ada.words("#lasting")
    ada.tap("pane table")
    ada.sees("Storm on orbit 3", "#again")
    ada.tap("pane game")
    table.sees("Storm on orbit 3")
    room.box.perform(Answer("storm"))
    ada.sees("Storm on orbit 3", "#lasting")

    ada.tap("pane help")
    table.page.click("#teach")
    for screen, where in ((ada, "#help"), (table, "#guide")):
        screen.sees("The goal Outlast the storm. What the pictures mean Ore, for building", where)
        assert screen.page.locator(f"{where} .lesson .die").count() == 1
    ada.tap("tips", "tips", "pane game", "read")
    ada.sees("Tip: Pick one action")
    ada.tap("no tips", "pane help")
    ada.sees("First-time tips: off")


def test_with_no_game_a_phone_has_the_tray_the_lots_and_the_timer(room):
    ada, table = room.phone("Ada"), room.table_view()
    ada.tap("pane dice")
    ada.type_in("Type a roll", "2d6+x")
    ada.sees("Position 5", "#mistake")
    assert ada.words("#mistake mark") == "x"

    def dice():
        return ada.page.eval_on_selector_all("#felt .die", "all => all.map((d) => d.ariaLabel)")

    ada.type_in("Type a roll", "2d[4,4]+3")
    ada.sees("+ 3 = 11", "#felt .total")
    ada.type_in("Type a roll", "3d20kh2")
    table.sees("Ada throws 3d20kh2")
    ada.sees("dropped", "#felt")
    faces = [int(re.match(r"(\d+) on a d20", die)[1]) for die in dice()]
    assert ada.words("#felt .total") == f"= {sum(faces) - min(faces)}"
    ada.page.locator("button.place").first.tap()
    ada.sees("Throw the rest")
    ada.tap("rethrow", "favour")
    ada.sees("★ 3d20kh2", "#own-dice")
    assert "throw 2" in ada.words("#felt") and re.match(f"{faces[0]} on a d20.*held", dice()[0])

    for name in ("Bo", "Cy"):
        ada.type_in("Another name", name)
    ada.tap("among Ada", "first")
    table.sees("goes first")
    ada.sees("goes first", "#drawn")
    assert sorted(re.findall("Ada|Bo|Cy", ada.words("#drawn"))) == ["Bo", "Cy"]
    ada.tap("among Ada", "teams")
    ada.sees("Team 2")
    assert serious_faults(ada.page) == []

    # A game that is over has no turns to time.
    room.begin("score-pad", names=["Ada", "Player 2"])
    room.box.perform(Answer("finish"))
    ada.tap("pane timer", "start")
    ada.sees("Pass the turn")
    room.box.headless.clock.now += 12
    ada.tap("pass", "pause")
    table.sees("Player 2, paused 1:00")
    table.sees("Ada 0:12", "#times")
    ada.tap("unpass")
    ada.sees("Ada, paused 0:48")
    assert ada.page.evaluate("document.documentElement.scrollWidth") <= 360
