import random
import signal

from PIL import Image

from tests.tools import NO_MORE_TIPS, Running, json_lines, starboard

SIM = ("sim", "--headless", "--seed", 3)


def text(reply):
    return reply["screens"][0]["text"]


def test_one_reply_a_line(tmp_path):
    shot = tmp_path / "My Screen.png"
    lines = ["2", "0:OK", *NO_MORE_TIPS, "wait 1500", "ok", "hold back", f"shot 0 {shot}"]
    start, *_, begun, waited, rolled, menu, _ = json_lines(
        starboard(*SIM, stdin="\n".join(lines)).stdout
    )
    assert text(start)[0] == "STARBOARD" and "needs Venus" in text(begun)[0]
    assert (waited["screens"][0]["bytes"], waited["screens"][0]["frames"]) == (0, 0)
    assert rolled["screens"][0]["frames"] > 1 and "rolls" in str(rolled["screens"][0]["passed"])
    assert text(menu)[0] == "Menu"
    with Image.open(shot) as image:
        assert image.size == (128, 64) and image.getbbox()


def test_bad_lines_get_an_error_each():
    bad = [
        "",
        "jump",
        "1",
        "1:ok",
        "wait -1",
        "wait 99999999999",
        "shot 1 x.png",
        "shot 0 /no/x.png",
    ]
    done = starboard(*SIM, "--profile", "adafruit-bonnet", stdin="\n".join([*bad, "wait 0"]))
    start, *errors, end = json_lines(done.stdout)
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert text(end) == text(start)


def test_killed_between_keys_the_box_is_back_at_a_prompt_that_it_showed_or_the_next(tmp_path):
    script = "\n".join(["2", "ok", *NO_MORE_TIPS, *["ok"] * 60])
    whole = json_lines(starboard(*SIM, "--state-dir", tmp_path / "whole", stdin=script).stdout)
    prompts = [text(reply)[0] for reply in whole[4:]]
    chaos, at = random.Random(1), 0
    starboard(*SIM, stdin="\n".join(["2", "ok", *NO_MORE_TIPS]))
    for _ in range(4):
        with Running(*SIM) as box:
            assert text(box.opening)[0] in prompts[at : at + 2]
            at += text(box.opening)[0] != prompts[at]
            box.write("\n".join(["ok"] * 10))
            shown = [box.process.stdout.readline() for _ in range(chaos.randrange(1, 6))]
            box.process.kill()
            shown = [text(reply)[0] for reply in json_lines("".join([*shown, *box.process.stdout]))]
            assert shown == prompts[at + 1 : at + 1 + len(shown)]
            at += len(shown)


def test_sigterm_stops_the_box_without_a_word():
    for arguments in (SIM, ("sim", "--port", 0), ("sim", "--port", 0, "--profile", "usb-table")):
        with Running(*arguments) as box:
            box.process.send_signal(signal.SIGTERM)
            assert (box.process.wait(20), box.process.stderr.read()) == (0, "")
