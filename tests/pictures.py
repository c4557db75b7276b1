"""The pictures in the docs, taken from the running product. `make pictures` takes them again."""

import shutil
import socket
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import expect, sync_playwright

from rules_core.catalog import built_in_games
from tests.firmware_py.box import Box
from tests.firmware_py.web.conftest import QUIET_FLAGS
from tests.firmware_py.web.test_phone_pages import Keys, Phone
from tests.tools import ROOT, Running

FOLDER = ROOT / "docs/pictures"
STEPS = {"cosmic-race": 40, "blast-off": 61, "kobold-racing": 45, "constellations": 60}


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
    image.convert("RGB").quantize(96).save(FOLDER / f"{name}.png", optimize=True)


def shot(page):
    page.wait_for_timeout(400)
    return Image.open(BytesIO(page.screenshot()))


def pages(browser, game, folder):
    """Saves the table view, and returns a phone's."""
    with Running(
        "play", game.id, "--players", 4, "--seed", 3, "--json", "--state-dir", folder
    ) as play:
        for _ in range(STEPS.get(game.id, 330)):
            reply = play.send({"do": "answer", "option": play.send({"do": "hint"})["option"]})
    with socket.create_server(("127.0.0.1", 0)) as spare:
        site = f"127.0.0.1:{spare.getsockname()[1]}"
    with Running("sim", "--port", 0, "--phones-at", site, "--state-dir", folder) as box:
        box.process.stdout.readline()
        table = browser.new_page(viewport={"width": 1280, "height": 720})
        table.goto(f"http://{site}/")
        expect(table.locator("#players li")).to_have_count(4)
        save(shot(table), f"table-{game.id}")
        keys, phone = Keys(browser, box), Phone(browser, site)
        name = game.colours(4)[reply["seat"]]
        phone.join(name, keys, name)
        return shot(phone.page)


def simulator(browser, folder):
    with Running("sim", "--port", 0, "--seed", 4, "--state-dir", folder) as box:
        page = browser.new_page(viewport={"width": 820, "height": 680})
        page.goto(box.address)
        for _ in range(6):
            page.wait_for_timeout(400)
            page.keyboard.press("Enter")
        page.wait_for_timeout(2500)
        shot(page).save(FOLDER / "simulator.png", optimize=True)


if __name__ == "__main__":
    screens()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET_FLAGS
        )
        simulator(browser, scratch)
        phones = [pages(browser, game, f"{scratch}/{game.id}") for game in built_in_games()]
    row = Image.new(
        "RGB", (sum(phone.width + 12 for phone in phones) - 12, phones[0].height), "white"
    )
    for number, phone in enumerate(phones):
        row.paste(phone, (number * (phone.width + 12), 0))
    save(row, "phones")
