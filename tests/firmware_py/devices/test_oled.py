"""The screen driver, against chips that see only the bytes on the bus."""

from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st
from luma.oled.device import sh1106, ssd1306
from PIL import Image, ImageDraw

from firmware_py.devices.oled import Oled
from firmware_py.devices.profile import Profile, load_profile
from firmware_py.devices.transports import Transports
from firmware_py.sim.board import MockBoard
from rules_core.engine.validation import convert

STOCK_FRAME = 1034
KEYS = {"prev": 4, "next": 5, "ok": 6, "back": 12}
SCREENS = [
    {"chip": "ssd1306"},
    {"chip": "sh1106", "rotation": 180, "address": 0x3D},
    {"chip": "ssd1306", "bus": "spi", "dc": 24, "ce": 1},
    {"chip": "sh1106", "bus": "spi", "dc": 24, "rst": 25},
    {"chip": "ssd1306", "channel": 5},
]
blots = st.tuples(st.integers(0, 127), st.integers(0, 63), st.integers(0, 127), st.integers(0, 40))


def wire_up(screen):
    profile = convert({"panels": [{"buttons": KEYS, "screen": screen}]}, Profile, "test")
    board = MockBoard(profile)
    return board, Transports(board, profile), profile.panels[0].screen


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@given(frames=st.lists(st.lists(blots, max_size=4), min_size=1, max_size=4))
def test_the_chips_pixels_always_equal_the_image(screen, frames):
    board, transports, screen = wire_up(screen)
    oled, image = Oled(screen, lambda: transports.open(screen)), Image.new("1", (128, 64))
    for frame in frames:
        for x, y, width, height in frame:
            ImageDraw.Draw(image).ellipse((x, y, x + width, y + height), 255 * (x % 2), 255)
        oled.show(image, 200, now=0)
        assert board.panels[0].glass.image().tobytes() == image.tobytes()
    transports.close()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(("driver", "cost"), [(ssd1306, STOCK_FRAME), (sh1106, 1080)])
def test_the_emulated_chips_agree_with_stock_luma(driver, cost):
    board, transports, screen = wire_up({"chip": driver.__name__})
    device, glass = driver(transports.open(screen)), board.panels[0].glass
    image = Image.effect_mandelbrot((128, 64), (-2, -1.3, 1, 1), 30).convert("1")
    before = glass.bytes_received
    device.display(image)
    assert glass.image().tobytes() == image.tobytes()
    assert glass.bytes_received - before == cost


def bytes_for(box, action):
    before = box.mock.glass.bytes_received
    action()
    return box.mock.glass.bytes_received - before


@pytest.mark.parametrize("game", [None, "cosmic-race", "blast-off"])
def test_the_median_cursor_move_costs_at_most_half_of_a_stock_frame(box, game):
    if game:
        box.start(game)
        box.follow_hints(most=3)
    costs = [bytes_for(box, lambda: box.press("next")) for _ in range(21)]
    assert 0 < median(costs) <= STOCK_FRAME / 2


def test_an_unchanged_screen_costs_nothing(box):
    box.start("blast-off")
    assert bytes_for(box, lambda: box.wait(60)) == 0
    assert bytes_for(box, lambda: box.press("next")) == 0


def test_play_goes_on_without_a_screen_which_comes_back_by_itself(box, caplog):
    box.start("cosmic-race", mode="assist")
    box.mock.glass.plugged_in = False
    box.mock.glass.reset()
    box.press("ok", "2")
    box.wait(5)
    assert caplog.text.count("the screen at I2C 0x3C does not answer") == 1
    box.mock.glass.plugged_in = True
    box.wait(1.1)
    assert box.has_pixels_of("at speed 2")


def test_a_screen_that_blinked_out_between_frames_is_set_up_again(box):
    box.mock.glass.reset()
    box.press("next")
    assert box.has_pixels_of("STARBOARD")


def test_an_sh1106_answers_a_read_with_memory_after_data_and_status_after_a_command():
    board, _, _ = wire_up({"chip": "sh1106"})
    bus = board.i2c_bus(1)
    bus.write_i2c_block_data(0x3C, 0x00, [0xAF, 0xB0, 0x00, 0x10])
    bus.write_i2c_block_data(0x3C, 0x40, [1, 2, 3])
    bus.write_i2c_block_data(0x3C, 0x00, [0x00])
    bus.write_i2c_block_data(0x3C, 0x40, [])
    _dummy, *memory = (bus.read_byte(0x3C) for _ in range(4))
    bus.write_i2c_block_data(0x3C, 0x00, [0xE3])
    assert (memory, bus.read_byte(0x3C)) == ([1, 2, 3], 0)


def test_a_healthy_sh1106_is_set_up_once_and_one_that_lost_power_again():
    board, transports, screen = wire_up({"chip": "sh1106"})
    set_ups, glass = [], board.panels[0].glass
    oled = Oled(screen, lambda: set_ups.append(1) or transports.open(screen))
    for width in range(1, 20):
        oled.show(Image.new("1", (width, 64), 255).crop((0, 0, 128, 64)), 200, now=width)
    assert len(set_ups) == 1
    glass.reset()
    oled.show(Image.new("1", (128, 64), 255), 200, now=20)
    assert glass.image().getextrema() == (255, 255)


def test_one_dead_screen_behind_the_multiplexer_leaves_the_others_alone(build_box):
    box = build_box("wired-table")
    box.plug(2, False)
    box.start("cosmic-race")
    assert [box.panel(n).has_pixels_of("Who") for n in range(5)] == [1, 1, 0, 1, 1]


def test_a_box_boots_without_its_screen(tmp_path):
    profile = load_profile("basic")
    board = MockBoard(profile)
    board.panels[0].plug(False)
    screen, transports = profile.panels[0].screen, Transports(board, profile)
    oled = Oled(screen, lambda: transports.open(screen))
    oled.show(Image.new("1", (128, 64), 255), 200, now=0)
    assert not oled.online
    board.panels[0].plug(True)
    oled.tick(1)
    assert board.panels[0].glass.image().getextrema() == (255, 255)
