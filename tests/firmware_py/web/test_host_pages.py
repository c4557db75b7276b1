"""The host's evening, on a small phone in a real browser."""

from tests.firmware_py.web.test_phone_pages import serious_faults


def test_the_host_edits_a_sheet_prints_it_and_starts_a_game_with_it(room):
    bo, ada = room.phone("Bo"), room.host("Ada")
    ada.tap("setup", "game score-pad")
    ada.pick("Sheet", "Hearts")
    ada.tap("copy")
    ada.sees("No mistakes")
    ada.type_in("Target", "fifty")
    ada.sees("target should be a whole number", "#editor")
    assert "Target" in ada.words(".entry.wrong") and serious_faults(ada.page) == []
    ada.type_in("Target", "20")
    ada.tap("save")
    ada.sees("Edit it")
    assert serious_faults(ada.page) == []

    downloads = []
    ada.page.on("download", lambda download: downloads.append(download))
    ada.tap("kit")
    ada.sees("score-pad.pdf goes to")
    room.until(lambda: ada.words() and downloads)
    assert downloads[0].path().read_bytes().startswith(b"%PDF")

    ada.tap("begin")
    bo.sees("Bo, in My Hearts")
    assert room.box.match.setup.options["target"] == "20"
    ada.tap("pane timer", "start", "pane game")
    ada.sees("Pass", "#clock-bar")
    room.box.headless.clock.now += 12
    bo.tap("option finish")
    ada.sees("Score Time", "#glance")
    ada.sees("0:12", "#glance")
    bo.tap("again")
    ada.sees("Ready: Bo")
    assert "Final score" in ada.words()
