"""The pictures in the docs, taken from the running product. `make pictures` takes them again."""

import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from firmware_py.sim.site import SimulatorSite
from rules_core.catalog import built_in_games
from tests.firmware_py.box import Box
from tests.firmware_py.web.conftest import QUIET_FLAGS
from tests.firmware_py.web.room import Room
from tests.firmware_py.web.tv import catch_up, play
from tests.tools import ROOT

FOLDER = ROOT / "docs/pictures"
NAMES = ["Ada", "Bo", "Chidi", "Dana"]
STEPS = {"cosmic-race": 110, "blast-off": 110, "kobold-racing": 110, "constellations": 38}
STEPS_OTHERWISE = 215
ANSWERS_WATCHED = {"cosmic-race": 1}


def dial(box):
    box.start("cosmic-race", mode="assist", players=3)
    box.pick("Red", "Faster")


def track(box):
    box.start("cosmic-race")
    box.follow_hints(most=6)


def die(box):
    box.start("blast-off")
    box.press("ok", settle=False)
    box.headless.advance(0.5)


def orbits(box):
    box.start("blast-off")
    box.follow_hints(most=34)


def storm(box):
    box.start("uranus", mode="assist")
    box.press("ok", "ok", "ok")


def podium(box):
    box.start("cosmic-race", players=3, bots=[2])
    box.follow_hints()


def screens():
    sheet = Image.new("RGB", (3 * 408 + 8, 2 * 216 + 8), "#1a2640")
    for number, moment in enumerate((dial, track, die, orbits, storm, podium)):
        with tempfile.TemporaryDirectory() as folder, Box(Path(folder), seed=4) as box:
            moment(box)
            large = box.image.convert("L").resize((384, 192), Image.Resampling.NEAREST)
        glass = ImageOps.expand(ImageOps.colorize(large, "black", "#bee8ff"), 8)
        sheet.paste(glass, (8 + number % 3 * 408, 8 + number // 3 * 216))
    save(sheet, "screens")


def save(image, name):
    few_colours = image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
    few_colours.save(FOLDER / f"{name}.png", optimize=True)


def shot(page):
    page.wait_for_timeout(900)
    return Image.open(BytesIO(page.screenshot()))


@contextmanager
def a_room(browser):
    with (
        tempfile.TemporaryDirectory() as folder,
        Box(Path(folder)) as box,
        closing(Room(browser, box)) as room,
    ):
        yield room


def play_to_the_middle(room, game):
    """Under the rules that the box offers first, to a question that is asked over the board."""
    room.begin(game.id, names=NAMES, preset=game.presets[0].id if game.presets else None)
    play(room, STEPS.get(game.id, STEPS_OTHERWISE))
    for _ in range(40):
        if room.box.match.by_seat.overview().board:
            break
        play(room, 1)


def pages(browser, game):
    """Saves the table view, and returns a phone's."""
    with a_room(browser) as room:
        play_to_the_middle(room, game)
        table = room.table_view()
        for _ in range(ANSWERS_WATCHED.get(game.id, 3)):
            catch_up(table)
            play(room, 1)
        catch_up(table)
        save(shot(table.page), f"table-{game.id}")
        seat = room.box.match.prompt.seat
        phone = room.phone(NAMES[seat], seat)
        if phone.key("no tips").count():
            phone.tap("no tips")
        return shot(phone.page)


def simulator(browser):
    with a_room(browser) as room, ThreadPoolExecutor() as elsewhere:
        play_to_the_middle(room, built_in_games()[0])
        room.box.wait(0)
        with elsewhere.submit(SimulatorSite, room.box.simulator, 0).result() as site:
            site.tick(0)
            page = browser.new_page(viewport={"width": 1366, "height": 700})
            page.goto(site.address)
            room.until(page.frame_locator("iframe").locator(".board").count)
            save(shot(page), "simulator")


def side_by_side(images, gap=12):
    row = Image.new("RGB", (sum(i.width + gap for i in images) - gap, images[0].height), "white")
    for number, image in enumerate(images):
        row.paste(image, (number * (image.width + gap), 0))
    return row


if __name__ == "__main__":
    screens()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET_FLAGS
        )
        simulator(browser)
        save(side_by_side([pages(browser, game) for game in built_in_games()]), "phones")
