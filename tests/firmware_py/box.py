"""The simulated box, worked as a player works it: by its keys and its screens alone."""

import re
from contextlib import ExitStack

from PIL import Image

from firmware_py.daemon.phone_service import PhoneService
from firmware_py.devices.keys import Key
from firmware_py.devices.profile import load_profile
from firmware_py.panel.menus import teaching
from firmware_py.screens.fonts import REGULAR
from firmware_py.screens.names import short_names
from firmware_py.sim.headless import Headless, VirtualClock
from firmware_py.sim.simulator import simulate
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from rules_core.catalog import find_game
from rules_core.engine.mentions import with_names
from tests.firmware_py.pixels import has_lettering

MOST_ENTRIES = 120


class Panel:
    def __init__(self, box, number):
        self.box, self.number = box, number

    @property
    def mock(self):
        return self.box.headless.panels[self.number]

    @property
    def front_end(self):
        return self.box.daemon.attached[self.mock.id].panel

    @property
    def text(self):
        return self.box.simulator.text(self.mock)

    @property
    def image(self):
        return self.mock.glass.image()

    @property
    def cursor(self):
        """The words of the highlighted entry."""
        lines = (re.sub(r"^▶ (\[\d] )?", "", line) for line in self.text if line.startswith("▶"))
        return next(lines, None)

    def shows(self, words):
        return words in " ".join(self.text)

    def has_pixels_of(self, words):
        """Whether the chip's memory holds that lettering, light on dark or dark on light."""
        return has_lettering(self.image, words)

    def press(self, *keys, settle=True):
        for key in keys:
            self.box.presses += 1
            self._let_the_finger_rise(Key(key))
            self.box.headless.press(self.number, Key(key))
            if settle:
                self.box.settle()

    def _let_the_finger_rise(self, key):
        """These presses are deliberate. `double` makes the other kind."""
        if attached := self.box.daemon.attached.get(self.mock.id):
            attention, now = attached.panel._attention, self.box.headless.clock.now
            if attention._guarded_key is key and attention._guarded_until > now:
                self.box.headless.advance(attention._guarded_until - now + 1e-6)

    def double(self, key):
        self.box.headless.double_tap(self.number, Key(key))
        self.box.settle()

    def hold_back(self):
        self._let_the_finger_rise(Key.BACK)
        self.box.headless.press(self.number, Key.BACK, hold=True)
        self.box.settle()

    def pick(self, *labels, settle=True):
        """Each label in turn, in the fewest presses: its own key, or the cursor and OK."""
        for label in labels:
            shortcuts = (re.match(r"(?:▶ )?\[(\d)] (.*)", line) for line in self.text)
            key = next((m[1] for m in shortcuts if m and _is(m[2], label)), None)
            if key is None:
                self.move_to(label)
            self.press(key or "ok", settle=settle)

    def move_to(self, label):
        for _ in range(MOST_ENTRIES):
            if self.cursor and _is(self.cursor, label):
                return
            self.press("next")
        raise AssertionError(f"{label!r} is not on offer: {self.text}")

    def set(self, label, value):
        """Press a switch in a menu until it shows the value."""
        self.move_to(label)
        for _ in range(MOST_ENTRIES):
            if self.cursor == f"{label}: {value}":
                return
            self.press("ok")
        raise AssertionError(f"{label!r} never shows {value!r}")

    def answer(self, option, number=None):
        """Walk the submenus to one of the prompt's options, and pick it."""
        while self.front_end.notices.waits_for_a_press:
            self.press("ok")
        while self.front_end.has_a_menu_open:
            self.press("back")
        if self.shows("Secret!"):
            self.pick("Show")
        while self.text[0] == "Tip":
            self.pick("Got it")
        game = self.front_end.page.game
        assert game.question, f"nothing is asked here: {self.text}"
        listed = next(each for each in game.question.options if each.id == option.id)
        path = [*game.question.path_to(listed), listed.short or listed.label]
        inside = list(game.question.entries_at(tuple(path[:-1])))
        if path[1:] and listed.number and inside == [listed]:
            path.pop()
        self.pick(*with_names(path, short_names(game.names)))
        if number is not None:
            self.enter(number)

    def enter(self, number):
        """At a number entry, by the shorter way round each time."""
        while True:
            menu = self.front_end._dialog()
            labels = [item.label for item in menu.sheet.items]
            label = next((label for label in labels if _holds(label, number)), labels[-1])
            ahead = (labels.index(label) - menu._cursor) % len(labels)
            self.press(*min(["next"] * ahead, ["prev"] * (len(labels) - ahead), key=len), "ok")
            if not _holds(label, number):
                return self.pick(*str(abs(number)), *["+/-"] * (number < 0), "Done")
            if label == str(number):
                return None

    def type(self, text):
        """Plain letters and spaces, at the keyboard."""
        self.pick(*text.upper().replace(" ", "_"), "Done")


class Box(Panel):
    """The whole box. As a Panel it is the shared one.

    After each press it checks that every chip's pixels are the intended image, and notes any
    text that was clipped in `clipped`. Set `film` to a list to collect the frames of panel 0.
    It presses OK at each result that waits, unless `goes_on` is False.
    """

    def __init__(self, folder, profile="basic", seed=1, *, tips=False):
        super().__init__(self, 0)
        self.folder = StateFolder(folder)
        self.profile, self.seed = load_profile(str(profile)), seed
        self.presses = 0
        self.clipped = []
        self.film = None
        self.expects_faults = False
        self.watchful = True
        self.goes_on = True
        self.tips = tips
        self._boot()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._running.close()

    @property
    def daemon(self):
        return self.simulator.daemon

    @property
    def match(self):
        """For a test to look into. No front end can."""
        saved = self.daemon.table._saving.current
        return saved and saved.match

    @property
    def store(self):
        return self.simulator.store

    def perform(self, action):
        """A short cut past the keys, for setting a scene."""
        self.daemon.table.perform(self.daemon.panels[0].actor, action)
        self.wait(0)

    def open_phones(self, wifi=None):
        table, inbox = self.daemon.table, self.daemon.rig.inbox
        self.daemon.controls.phones = PhoneService(
            table, inbox, self.folder, ("127.0.0.1", 0), wifi
        )
        return self.daemon.controls.phones

    def panel(self, number):
        return Panel(self, number)

    def restart(self):
        self._running.close()
        self._boot()

    def wait(self, seconds):
        self.headless.advance(seconds)
        self.settle()

    def plug(self, number, plugged_in):
        self.headless.plug(number, plugged_in)
        self.settle()

    def settle(self):
        self._inspect()
        while (until := self.headless.busy_until()) is not None:
            self.headless.advance(until - self.headless.clock.now + 1e-6)
            self._inspect()
        for number, mock in enumerate(self.headless.panels if self.goes_on else ()):
            attached = self.daemon.attached.get(mock.id)
            if attached and mock.glass.on and attached.panel.notices.waits_for_a_press:
                self.panel(number).press("ok")

    def start(
        self,
        game_id,
        *,
        players=2,
        mode="referee",
        dice="box",
        bots=(),
        options=None,
        preset="original",
    ):
        """Through the menus, from the home screen."""
        game = find_game(game_id)
        self.pick(game.title)
        self.set("Players", players)
        if len(game.modes) > 1:
            self.set("Mode", mode)
        self.set("Dice", dice)
        if game.presets:
            self.set("Rules", preset)
        if bots:
            self.pick("Names and bots")
            for seat in bots:
                self.pick(f"Seat {seat + 1}", "Bot")
            self.press("back")
        if options:
            self.pick("Options")
            for option in game.options:
                if option.id in options:
                    who = "" if option.seat is None else f"{game.colours(players)[option.seat]}: "
                    self.set(who + option.label, options[option.id])
            self.press("back")
        self.pick("Start")
        self.presses = 0

    def follow_hints(self, panel_of=lambda seat: 0, most=5000):
        """Play as the bot would, through the keys, until the game ends or `most` answers."""
        for _ in range(most):
            if (prompt := self.match.prompt) is None:
                return
            self.panel(panel_of(prompt.seat)).answer(prompt.option(self.match.hint()))

    def save_film(self, path, columns=4, scale=3):
        """The frames collected in `film`, as one picture to look at."""
        width, height = 128 * scale + 12, 64 * scale + 12
        rows = -(-len(self.film) // columns)
        sheet = Image.new("L", (columns * width, rows * height), 70)
        for n, frame in enumerate(self.film):
            large = frame.resize((128 * scale, 64 * scale), Image.Resampling.NEAREST)
            sheet.paste(large, (n % columns * width + 6, n // columns * height + 6))
        sheet.save(path)

    def _boot(self):
        self._running, clock = ExitStack(), VirtualClock()
        store = self._running.enter_context(
            Store(self.folder, "a test", patient=True, stepwise=True)
        )
        simulator = simulate(self.profile, store, self.seed, clock)
        self.simulator = self._running.enter_context(simulator)
        if not self.tips:
            # In memory alone, so that a test can count writes.
            self.daemon.table.library._remembered["tips"] = teaching._Tips(on=False)
        self.headless = Headless(self.simulator, clock)

    def _inspect(self):
        if not self.watchful:
            return
        if not self.expects_faults and self.folder.reports.exists():
            raise AssertionError((self.folder.reports / "fault-1.json").read_text()[:3000])
        for panel in self.headless.panels:
            attached = self.daemon.attached.get(panel.id)
            if attached and panel.glass.on and attached.look[1] == (0, 0) and not _stalled(panel):
                assert panel.glass.image().tobytes() == attached.frame.image.tobytes()
                self.clipped += [(attached.frame.text, cut) for cut in attached.frame.clipped]
        if self.film is not None and self.film[-1:] != [self.image] and "…" not in self.text:
            self.film.append(self.image)


def _stalled(panel):
    return hasattr(panel, "pico") and panel.pico.stalled


def _holds(label, number):
    ends = re.fullmatch(r"(-?\d+)(?:-(\d+))?", label)
    return ends and int(ends[1]) <= number <= int(ends[2] or ends[1])


def _is(entry, label):
    """An entry's words are its label, then any value."""
    label, entry = REGULAR.spell(label), entry.removesuffix(" (no)")
    return entry == label or entry.startswith(f"{label}: ")
