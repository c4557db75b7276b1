from firmware_py.daemon.self_test import PATIENCE


def do_as_asked(box, broken=()):
    """Until the summary. Keys in `broken` are never pressed."""
    asked = []
    while not (box.shows("All is well") or box.shows("fault")):
        panels = map(box.panel, range(len(box.headless.panels)))
        panel = next(p for p in panels if p.text and not p.shows("Now:"))
        asked.append((panel.number, panel.text[0]))
        key = panel.text[0].removeprefix("Press ").lower() if panel.shows("Press") else "ok"
        assert panel.shows("light on") == panel.mock.led
        box.wait(PATIENCE) if key in broken else panel.press(key)
    return asked


def test_it_walks_each_key_screen_light_and_buzzer(build_box):
    box = build_box("usb-table")
    box.pick("Self-test", "Start")
    asked = do_as_asked(box)
    assert len(asked) == 5 * 7 + 5 + 4 + 1
    assert {(4, "Press 3"), (4, "Panel 4 light"), (0, "The buzzer")} <= set(asked)
    assert box.shows("All is well") and box.clipped == []
    box.press("ok")
    assert box.shows("STARBOARD")


def test_a_dead_key_is_named(box):
    box.pick("Self-test", "Start")
    do_as_asked(box, broken=["2"])
    assert box.shows("1 fault Panel 0 key 2")


def test_swapped_wires_are_named(box):
    box.pick("Self-test", "Start")
    box.press("next", "next")
    assert box.daemon.controls.test.failures == [
        "Panel 0 key PREV: it reads as NEXT; swap the wires"
    ]
