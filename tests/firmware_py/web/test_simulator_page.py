"""The simulator in a real browser."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from firmware_py.daemon.idle import SLEEP_AFTER
from firmware_py.sim.site import SimulatorSite
from tests.tools import Running

expect.set_options(timeout=20_000)

LIT_PIXELS = """canvas => [...canvas.getContext("2d").getImageData(0, 0, 128, 64).data]
    .filter((_, n) => n % 4 === 3).map(alpha => alpha ? "1" : "0").join("")"""


def open_page(browser, box, **options):
    page = browser.new_page(**options)
    page.problems = []
    page.on("pageerror", lambda error: page.problems.append(error))
    page.on("console", lambda line: line.type == "error" and page.problems.append(line.text))
    page.goto(box.address)
    return page, page.locator(".words")


def test_mouse_and_keyboard_play_and_the_canvas_is_the_chips_memory(browser, build_box, tmp_path):
    with Running("sim", "--port", 0, "--seed", 1, "--state-dir", tmp_path / "web") as box:
        page, words = open_page(browser, box)
        expect(words).to_contain_text("STARBOARD")
        page.get_by_role("button", name="Next").click()
        expect(words).to_contain_text("▶ [2] Blast-Off!")
        page.keyboard.press("Enter")
        expect(words).to_contain_text("▶ [1] Start")
        twin = build_box()
        twin.pick("Blast-Off!")
        pixels = "".join(str(grey // 255) for grey in twin.image.convert("L").tobytes())
        assert page.locator("canvas").evaluate(LIT_PIXELS) == pixels
        page.keyboard.press("1")
        # The screen has this on two lines.
        expect(words).to_contain_text("Hold BACK for the menu and How to play. ▶ Got it")
        page.keyboard.press("ArrowRight")
        expect(words).to_contain_text("▶ No more tips")
        page.keyboard.press("Enter")
        expect(words).to_contain_text("needs Venus")
        page.keyboard.down("Backspace")
        expect(words).to_contain_text("Menu")
        page.keyboard.up("Backspace")
        assert page.problems == []


def test_touch_on_a_phone_sized_page(browser):
    with Running("sim", "--port", 0) as box:
        phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
        page, words = open_page(browser, box, **phone)
        page.get_by_role("button", name="Next").tap()
        page.get_by_role("button", name="OK").tap()
        expect(words).to_contain_text("Blast-Off! ▶ [1] Start")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_table_of_panels_and_a_restart_of_the_box(browser):
    with Running("sim", "--port", 0, "--profile", "usb-table") as box:
        page, words = open_page(browser, box)
        expect(words.nth(4)).to_contain_text("Start a game")
        presses = {"Enter": "Start", "1": "Got it", "ArrowRight": "▶ No more", " ": "Who starts?"}
        for key, shown in presses.items():
            page.keyboard.press(key)
            expect(words.first).to_contain_text(shown)
        seat = page.get_by_role("region", name="Seat panel 2")
        seat.get_by_role("button", name="Unplug").click()
        expect(words.nth(2)).to_be_empty()
        seat.get_by_role("button", name="Plug in").click()
        expect(words.nth(2)).to_contain_text("Who sits here?")
        port = box.address.split(":")[2].strip("/")
    expect(page.locator("#status")).to_contain_text("The box is off")
    expect(page.locator("#hint")).to_contain_text("make run")
    with Running("sim", "--port", port, "--profile", "usb-table"):
        expect(page.locator("#status")).to_contain_text("usb-table")
        expect(words.first).to_contain_text("Who starts?")


def test_the_table_view_is_beside_the_box_which_says_how_to_wake_it(room):
    box = room.box
    with ThreadPoolExecutor() as elsewhere:
        site = elsewhere.submit(SimulatorSite, box.simulator, 0).result()

    def hints(words):
        room.until(lambda: site.tick(0) and page.text_content("#hint").startswith(words))

    with site:
        site.tick(0)
        page, _ = open_page(room.browser, site, viewport={"width": 1280, "height": 720})
        headline = page.frame_locator("iframe").locator("#headline")
        room.until(lambda: headline.text_content() == "Start a game")

        box.wait(SLEEP_AFTER + 1)
        hints("The screen is asleep. Press any key")
        box.press("ok")
        box.pick("Power off", "Power off")
        hints("A real box would now be off. Press BACK")
        box.press("back")
        assert box.shows("STARBOARD")
        room.until(lambda: site.tick(0) and not page.text_content("#hint"))

        for name in ("Ada", "Bo"):
            with page.context.expect_page() as opened:
                page.get_by_role("link", name="Open a phone").click()
            phone = opened.value
            room.until(phone.locator("#name").is_visible)
            phone.fill("#name", name)
            phone.press("#name", "Enter")
            room.until(lambda name=name: box.shows(f"{name} asks for a seat"))
            box.settle()
            box.pick("Yes")
            room.until(phone.locator("#panes").is_visible)
            phone.close()
        assert page.problems == []
