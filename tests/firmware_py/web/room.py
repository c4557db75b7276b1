"""Real browsers round the simulated box, whose clock moves only when a test says so."""

import time
from concurrent.futures import ThreadPoolExecutor

from firmware_py.table.actions import Admit, Begin
from rules_core.catalog import find_game
from rules_core.engine import settings_for

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATIENCE = 30
# Each reading of a page's clock is later than the last, so no tap is half of a double tap.
UNHURRIED = "{ let now = 0; performance.now = () => (now += 400); }"


class Room:
    def __init__(self, browser, box):
        self.browser, self.box, self.problems = browser, box, []
        self.site = box.open_phones()
        # Playwright keeps an event loop running on this thread, and the site starts its own.
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(self.site.turn_on).result()

    def close(self):
        for context in self.browser.contexts:
            context.close()
        self.site.close()
        assert self.problems == []

    def begin(self, game, **settings):
        settings = settings_for(find_game(game), seed=1, **settings)
        self.box.perform(Begin(settings, keeps_its_seed=True))

    def until(self, condition):
        give_up = time.monotonic() + PATIENCE
        while True:
            self.box.daemon.step()
            self.site.tick(self.box.headless.clock.now)
            if condition():
                return
            assert time.monotonic() < give_up and not self.problems, self.problems
            time.sleep(0.005)

    def table_view(self):
        return Screen(self, "", viewport={"width": 1280, "height": 720})

    def phone(self, name, seat=None, *, unhurried=True):
        phone = Screen(self, "join", UNHURRIED * unhurried, **SMALL_PHONE)
        phone.sees("Join the table")
        phone.page.fill("#name", name)
        phone.page.press("#name", "Enter")
        phone.sees("Confirm your seat")
        self.box.perform(Admit(next(iter(self.box.daemon.panels[0].page.knocking)), seat))
        phone.sees("Timer", "#panes")
        return phone

    def host(self, name):
        phone = self.phone(name)
        phone.tap("host")
        self.until(lambda: self.box.shows(f"{name} asks to host"))
        self.box.settle()
        self.box.pick("Yes")
        phone.sees("Set up a game")
        return phone


class Screen:
    def __init__(self, room, path, script="", **device):
        self.room, self.page = room, room.browser.new_page(**device)
        self.page.on("pageerror", lambda error: room.problems.append(error.stack))
        self.page.on("console", lambda line: line.type == "error" and room.problems.append(line))
        self.page.add_init_script(script or ";")
        self.page.goto(room.site.address + path)

    def words(self, where="body"):
        return " ".join(self.page.inner_text(where).split())

    def sees(self, words, where="body"):
        try:
            self.room.until(lambda: words in self.words(where))
        except AssertionError as error:
            raise AssertionError(f"{words!r} is not in {self.words(where)!r}") from error

    def key(self, key):
        return self.page.locator(f'[data-key="{key}"]:visible').first

    def tap(self, *keys):
        for key in keys:
            self.room.until(self.key(key).count)
            self.key(key).dispatch_event("click")

    def pick(self, label, words):
        select = self.page.locator("label:has(select):visible", has_text=label).first.locator(
            "select"
        )
        self.room.until(select.count)
        select.select_option(label=words)

    def type_in(self, label, text):
        field = self.page.get_by_label(label, exact=True).locator("visible=true")
        field.fill(text)
        self.page.keyboard.press("Enter")
