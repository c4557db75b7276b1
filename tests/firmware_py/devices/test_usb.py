"""What a USB panel's line can get up to, on real pseudo-terminals."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware_py.devices import usb
from firmware_py.devices.keys import Key
from firmware_py.devices.lines import KEY_BITS, LONGEST_LINE, LineReader, seal

OK_DOWN = seal("KEYS", KEY_BITS[Key.OK])


@pytest.fixture
def table(build_box):
    box = build_box("usb-table")
    box.start("cosmic-race", mode="assist")
    box.panel(1).press("ok")
    box.panel(2).press("ok")
    box.pick("Red")
    return box


def test_the_checksum_is_the_usual_crc_32():
    assert seal("123456789") == b"\n123456789*cbf43926\n"


@given(noise=st.binary(max_size=300), cut=st.integers(0, 330))
def test_a_good_line_gets_through_any_noise_however_it_is_cut(noise, cut):
    reader, data = LineReader(), noise + OK_DOWN
    lines = reader.feed(data[:cut]) + reader.feed(data[cut:])
    assert [words for words in lines if words] == [["KEYS", "4"]]


def test_an_endless_line_is_dropped_without_being_kept():
    reader = LineReader()
    for _ in range(100):
        assert reader.feed(b"x" * 1000) == []
        assert len(reader._partial) <= LONGEST_LINE
    assert reader.feed(OK_DOWN[1:] + OK_DOWN) == [None, ["KEYS", "4"]]


def test_noise_and_half_lines_are_never_a_press(table):
    pico, chaos = table.panel(1).mock.pico, random.Random(1)
    flips = [OK_DOWN[:n] + bytes([OK_DOWN[n] ^ 1]) + OK_DOWN[n + 1 :] for n in range(1, 16)]
    halves = [OK_DOWN[:n] for n in range(len(OK_DOWN) - 1)]
    odd = [seal("KEYS"), seal("KEYS", -4), seal("KEYS", "4" * 50), seal("PANEL", 1, "old", "x", 4)]
    for junk in [*flips, *halves, *odd, *(chaos.randbytes(900) for _ in range(20))]:
        pico.send(junk)
        table.wait(0.1)
    assert table.match.step == 1
    table.panel(1).pick("Stop")
    assert table.shows("Blue at speed 1")


def test_a_stalled_port_holds_up_nobody_and_catches_up(table):
    red = table.panel(1)
    red.mock.pico.stalled = True
    for _ in range(40):
        red.mock.pico.send(seal("KEYS", 0))
        table.pick("Stop")
    assert table.match.step == 41
    table.wait(usb.SILENCE + 1)
    assert "usb-sim1" not in table.daemon.attached
    red.mock.pico.stalled = False
    table.wait(3)
    assert red.has_pixels_of("at speed 1")


def test_a_panel_that_got_a_bad_line_is_sent_the_whole_screen(table):
    red = table.panel(1)
    red.mock.glass.ram[0][:] = bytes(128)
    red.mock.pico.send(seal("AGAIN"))
    table.headless.advance(0.1)
    assert red.has_pixels_of("at speed 1")


def test_a_lost_release_is_made_good_by_the_heartbeat(table):
    table.panel(1).mock.pico.send(seal("KEYS", KEY_BITS[Key.TWO]))
    table.wait(usb.HEARTBEAT + 0.1)
    table.panel(1).press("2")
    assert table.shows("Red at speed 3")


def test_firmware_of_another_version_is_left_out_and_named(build_box, monkeypatch, caplog):
    monkeypatch.setattr("firmware_py.sim.pico.VERSION", 2)
    box = build_box("usb-table")
    assert list(box.daemon.attached) == ["wired-0"]
    assert "it speaks version 2, not 1" in caplog.text
