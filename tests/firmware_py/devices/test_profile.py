import pytest

from firmware_py.devices.profile import BUILT_IN, load_profile
from rules_core.engine import BadFile

KNOB = """
name = "knob"
buzzer = 18
[[panels]]
led = 26
screen = { chip = "SH1106", address = "0x3d", rotation = 180 }
encoder = { a = 20, b = 21, clicks = "half" }
buttons = { ok = 5, back = "6" }
"""
SECOND = "[[panels]]\nbuttons = { prev = 7, next = 8, ok = 9, back = 10 }\n"


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_profile_plays_in_the_simulator(build_box, name):
    box = build_box(name)
    box.start("blast-off")
    box.press("ok")
    assert box.has_pixels_of("rolled")


def test_a_makers_own_profile_with_an_encoder(build_box, tmp_path):
    (tmp_path / "knob.toml").write_text(KNOB)
    box = build_box(tmp_path / "knob.toml")
    box.press("next", "next", "prev", "ok")
    assert box.has_pixels_of("Blast-Off!") and box.cursor == "Start"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (KNOB.replace("26", "18"), "panels[1].led is on GPIO 18, and so is buzzer"),
        (KNOB.replace("= 5", "= 21"), "encoder.b is on GPIO 21, and so is panels[1].buttons.ok"),
        (KNOB.replace("= 5", "= 3"), "buttons.ok is on GPIO 3, and so is the I2C bus (SCL)"),
        (
            KNOB.replace('address = "0x3d"', 'bus = "spi", dc = 24') + SECOND,
            "panels[2].buttons.prev is on GPIO 7, and so is the SPI bus (CE1)",
        ),
        (KNOB.replace("3d", "3c") + SECOND, "panels[2].screen is at I2C 0x3C, and so is panels[1]"),
        (KNOB.replace("ok = 5,", ""), "panels[1].buttons.ok is missing"),
        (KNOB.replace("= 5", "= 28"), "buttons.ok should be a whole number of at most 27"),
        (KNOB.replace("180", "90"), "rotation cannot be 90; choose from 0, 180"),
        (KNOB.replace("SH1106", "ssd1360"), "did you mean 'ssd1306'?"),
        (KNOB.replace("buzzer", "buzer"), "did you mean 'buzzer'?"),
        (KNOB.replace('address = "0x3d"', 'bus = "spi"'), "screen.dc is missing"),
    ],
    ids=lambda value: value[-40:],
)
def test_a_wiring_mistake_is_refused_by_name(tmp_path, text, message):
    (tmp_path / "box.toml").write_text(text)
    with pytest.raises(BadFile, match=r"box\.toml") as fault:
        load_profile(str(tmp_path / "box.toml"))
    assert message in str(fault.value)
