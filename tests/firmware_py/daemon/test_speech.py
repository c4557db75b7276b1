import os
import subprocess
import time
from contextlib import closing

import pytest

from firmware_py.daemon.speech import Speech
from firmware_py.devices.keys import Key, Press
from firmware_py.devices.voice import Voice, outputs
from tests.tools import need


class Listener(list):
    say = list.append


def attach(box, voice):
    box.daemon.controls.speech = Speech(box.daemon.table, voice, box.daemon.rig.inbox.post)


def listen(box):
    attach(box, heard := Listener())
    box.press("next", "prev")
    heard.clear()
    return heard


def test_it_is_off_until_asked_for_and_then_says_what_happened_and_whose_turn(box):
    heard = listen(box)
    box.start("cosmic-race", mode="assist")
    box.pick("Red")
    assert heard == []
    box.hold_back()
    box.set("Speech", "on")
    box.restart()
    heard = listen(box)
    box.pick("Crash")
    assert heard == ["Red drops a star. Blue at speed 1"]


def test_it_never_says_a_secret(box):
    heard = listen(box)
    box.set("Speech", "on")
    box.start("constellations")
    questions = []
    for _ in range(15):
        questions.append(box.match.prompt.text)
        box.follow_hints(most=1)
    secrets = [e.text for seat in (0, 1) for e in box.match.past_events(seat) if e.seats]
    assert secrets and not any(secret in " ".join(heard) for secret in secrets + questions)


@pytest.fixture
def fake_espeak(tmp_path, monkeypatch):
    """It writes down its flags and its words, and then talks for ever."""
    program = tmp_path / "espeak-ng"
    program.write_text(
        f'#!/bin/sh\ncd {tmp_path}\n(echo "$@"; cat) >new\nmv new said\nexec sleep 600\n'
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return tmp_path / "said"


def test_words_go_in_as_words_and_a_long_speech_holds_up_nothing(fake_espeak):
    with closing(Voice()) as voice:
        voice.say("-w x <b>Zoë</b> =1+1 Łukasz 李 $(id) [[h@loU]]")
        give_up = time.monotonic() + 30
        while not fake_espeak.exists():
            assert time.monotonic() < give_up
            os.sched_yield()
        voice.say("This returns at once.")
    flags, words = fake_espeak.read_text().splitlines()
    assert words.split() == ["-w", "x", "<b>Zoë</b>", "=1+1", "Łukasz", "李", "$(id)", "h@loU"]

    # With those flags the real program reads a tag aloud, and does not take it for markup.
    def phonemes(text):
        command = [need("espeak-ng"), *flags.split(), "-q", "-x"]
        return subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout

    fake_espeak.with_name("espeak-ng").unlink()
    assert phonemes("Zoë").strip() in phonemes("<b>Zoë</b>") != phonemes("Zoë")


def plug_in(cards, number, *, usb):
    (cards / f"card{number}/pcm0p").mkdir(parents=True)
    if usb:
        (cards / f"card{number}/usbid").touch()


def test_a_pi_tries_a_usb_speaker_first_and_a_pc_its_own_default(tmp_path):
    plug_in(tmp_path, 0, usb=False)
    plug_in(tmp_path, 2, usb=True)
    (tmp_path / "card1/pcm0c").mkdir(parents=True)
    assert outputs(tmp_path, usb_first=True) == ["plughw:2", "", "plughw:0"]
    assert outputs(tmp_path, usb_first=False) == ["", "plughw:0", "plughw:2"]


def test_with_no_working_output_the_box_says_so_until_there_is_one(box, tmp_path, monkeypatch):
    """This is the real espeak-ng, on an ALSA whose only output is a second card."""
    need("espeak-ng")
    (tmp_path / "alsa.conf").write_text(
        "pcm.plughw { @args [CARD] @args.CARD.type string type null }"
    )
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")

    def until_spoken():
        speech, give_up = box.daemon.controls.speech, time.monotonic() + 30
        was_heard = speech.was_heard
        while speech.was_heard == was_heard and time.monotonic() < give_up:
            box.daemon.rig.inbox.wait(1, [])
            box.daemon.step()

    with closing(Voice(cards=tmp_path)) as voice:
        attach(box, voice)
        box.press("next")
        box.move_to("Speech")
        box.daemon.panels[0].press(Press("wired-0", Key.OK, box.headless.clock.now))
        until_spoken()
        assert box.shows("No speaker")
        box.settle()
        assert box.cursor == "Speech: no speaker"
        plug_in(tmp_path, 1, usb=True)
        voice.say("Hello")
        until_spoken()
        assert box.cursor == "Speech: on"
