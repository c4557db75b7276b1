"""Phones, the table view and history in a real browser, against the real daemon."""

import json
import re
import socket
import tomllib
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from firmware_py.screens.fonts import REGULAR
from firmware_py.table.actions import Actor, Answer, Role
from rules_core.catalog import built_in_games, find_game
from rules_core.engine import Match, agree
from tests.tools import Running, scaled, starboard

expect.set_options(timeout=20_000)

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
SEED = 5_550_123_456_789
NAMES = ["<b>Zoë</b>", "=1+1", "Łukasz", "李"]


@pytest.fixture
def site():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return f"127.0.0.1:{spare.getsockname()[1]}"


def run_box(site):
    box = Running("sim", "--port", 0, "--phones-at", site)
    assert site in box.process.stdout.readline()
    return box


class Keys:
    """The shared panel, through the simulator's page."""

    def __init__(self, browser, box):
        self.page = browser.new_page()
        self.page.goto(box.address)
        self.words = self.page.locator(".words")

    def pick(self, label, done):
        """A key skips a notice, and one pressed too early is dropped: so, until it is done."""
        label = re.escape(REGULAR.spell(label))
        for _ in range(400):
            if done():
                return
            on_it = re.search(
                rf"▶ (\[\d] )?({label}|No more tips)(\.|$)", self.words.text_content()
            )
            self.page.keyboard.press("Enter" if on_it else "ArrowRight")
            self.page.wait_for_timeout(300 if on_it else 130)
        raise AssertionError(f"{label} was never picked: {self.words.text_content()}")

    def walk_to(self, labels, done):
        for label in labels[:-1]:
            self.pick(
                label,
                lambda label=label: f"▶ {label}" not in self._plain() and label in self._plain(),
            )
        self.pick(labels[-1], done)

    def _plain(self):
        return re.sub(r"\[\d] ", "", self.words.text_content())


class Phone:
    def __init__(self, browser, site):
        self.page, self.traffic = browser.new_page(**PHONE), []
        self.page.on(
            "websocket", lambda ws: ws.on("framereceived", lambda t: self.traffic.append(t))
        )
        self.page.on("response", lambda response: self.traffic.append(response.url))
        self.page.goto(f"http://{site}/join")

    @property
    def rev(self):
        return int(self.page.locator("body").get_attribute("data-rev") or -1)

    def join(self, name, keys, seat):
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Ask for a seat").tap()
        expect(keys.words).to_contain_text("asks for a seat")
        keys.pick(f"Yes, as {seat}", lambda: self.rev >= 0)

    def wait_for(self, rev):
        expect(self.page.locator("body")).to_have_attribute("data-rev", str(rev))

    def tap(self, selector):
        self.page.wait_for_timeout(360)
        self.page.locator(selector).tap()

    def answer(self, option):
        for group in option.group:
            self.tap(f'[data-key="group {group}"]')
        self.tap(
            f'[data-key="option {option.id}"], #glance [aria-label="{option.label}"] >> nth=-1'
        )


def short_sky():
    """The house pack with only its first three constellations, to keep the game short."""
    text = find_game("constellations").house_pack_text()
    for card in tomllib.loads(text)["constellations"][3:]:
        text = re.sub(rf'.*name = "{card["name"]}".*\n', "", text)
    return text


def hand(match, seat):
    return "".join(sorted(match._runner.state.hands[seat]))


def hand_sent(widget):
    """A large hand comes in stacks, whose labels begin with how many they hold."""
    stacks = (card["id"] * int(re.match(r"\d*", card["label"])[0] or 1) for card in widget["cards"])
    return "".join(sorted("".join(stacks)))


def test_two_phones_and_a_panel_play_constellations_through_a_reload_and_a_restart(
    browser, site, tmp_path
):
    (tmp_path / "sky.toml").write_text(short_sky())
    starboard(
        "play",
        "constellations",
        "--players",
        3,
        "--seed",
        SEED,
        "--pack",
        tmp_path / "sky.toml",
        "--json",
    )
    game = find_game("constellations")
    twin = Match(game, agree(game, seed=SEED, players=3, pack=short_sky()))
    hands = {}

    def play(keys, answers):
        while (prompt := twin.prompt) and twin.step < answers:
            hands[twin.rev] = [hand(twin, seat) for seat in range(3)]
            option = prompt.option(twin.hint())
            twin.answer(option.id)
            if prompt.seat < 2:
                phones[prompt.seat].answer(option)
            else:
                keys.pick(
                    "Show", lambda: re.search(r"Green.*▶ (?!Show)", keys.words.text_content())
                )
                labels = [*option.group, option.short or option.label]
                keys.walk_to(labels, lambda: phones[0].rev == twin.rev)
            for phone in phones:
                phone.wait_for(twin.rev)
        hands[twin.rev] = [hand(twin, seat) for seat in range(3)]

    with run_box(site) as box:
        keys, phones = Keys(browser, box), [Phone(browser, site), Phone(browser, site)]
        phones[0].join(NAMES[0], keys, "Red")
        phones[1].join(NAMES[3], keys, "Blue")
        play(keys, 4)
        phones[0].page.reload()
        phones[0].wait_for(4)
        play(keys, 8)
    expect(phones[1].page.get_by_role("alert")).to_contain_text("out of reach")
    with run_box(site) as box:
        for phone in phones:
            expect(phone.page.get_by_role("alert", include_hidden=True)).to_be_empty()
        play(Keys(browser, box), 1000)
        winner = [NAMES[0], NAMES[3], "Green"][twin.result.winners[0]]
        expect(phones[1].page.get_by_role("heading", level=1)).to_contain_text(winner)
        expect(phones[0].page.get_by_role("button", name="Play again")).to_be_visible()

    for seat, phone in enumerate(phones):
        assert not any(str(SEED) in item for item in phone.traffic)
        fetched = {urlsplit(item).path for item in phone.traffic if item.startswith("http")}
        assert all(path == "/join" or path.endswith((".css", ".js", ".svg")) for path in fetched)
        states = [
            state
            for item in phone.traffic
            if item[0] == "{" and "rev" in (state := json.loads(item))
        ]
        assert {state["rev"] for state in states} == set(hands)
        theirs = {e.text for s in range(3) for e in twin.past_events(s) if not e.visible_to(seat)}
        theirs -= {event.text for event in twin.past_events(seat)}
        for state in states:
            cards = [
                w
                for w in state["widgets"]
                if w["type"] == "cards" and not w["title"].startswith("This match")
            ]
            assert list(map(hand_sent, cards)) == [hands[state["rev"]][seat]]
            assert bool(state["options"]) == (state["asked"] == seat)
            said = (
                line["text"].replace(NAMES[0], "Red").replace(NAMES[3], "Blue")
                for line in state["log"]
            )
            assert not theirs.intersection(said)


def serious_faults(page):
    violations = Axe().run(page).response["violations"]
    return [
        (v["id"], v["nodes"][0]["html"])
        for v in violations
        if v["impact"] in ("serious", "critical")
    ]


@pytest.mark.soak
@pytest.mark.parametrize(
    "game",
    scaled([find_game(id) for id in ("cosmic-race", "blast-off", "uranus")], built_in_games()),
    ids=lambda game: game.id,
)
def test_each_games_pages_are_accessible_and_keep_names_as_text(room, game):
    room.begin(game.id, names=NAMES)
    for _ in range(25):
        room.box.daemon.table.perform(Actor(Role.SCRIPT), Answer(room.box.match.hint()))
    room.box.wait(0)
    phone, table = room.phone(NAMES[1], 1), room.table_view()
    table.sees(NAMES[0], "#players")
    assert serious_faults(phone.page) == []
    assert phone.page.evaluate("document.documentElement.scrollHeight") <= 640
    for wanted in phone.page.locator("#headline, #options button.usual, #menu").all():
        expect(wanted).to_be_in_viewport(ratio=0.95)
    phone.tap("pane table")
    for page in (table.page, phone.page):
        assert page.locator(".widget").count() > 0 and page.locator("b").count() == 0
        assert serious_faults(page) == []
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 360
    phone.tap("pane help")
    phone.sees(room.box.match.guide.lessons[0].title, "#help")
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_other_pages_are_accessible_and_keep_names_as_text(browser, site, tmp_path):
    flags = [flag for seat, name in enumerate(NAMES) for flag in ("--name", name, "--bot", seat)]
    starboard("play", "blast-off", *flags, "--json")
    starboard("simulate", "blast-off", "--games", 2, "--jobs", 1, "--report", tmp_path / "r.html")
    with run_box(site) as box:
        page = browser.new_page()
        for path in ("history", "history/1", ""):
            page.goto(f"http://{site}/{path}")
            for name in NAMES:
                expect(page.locator("main")).to_contain_text(name)
            assert page.locator("b").count() == 0 and serious_faults(page) == []
        for url, ready in (
            (f"http://{site}/history/dice", "Fair dice"),
            (f"http://{site}/join", "Join the table"),
            (box.address, "Simulating"),
            ((tmp_path / "r.html").as_uri(), "Wins by seat"),
        ):
            page.goto(url)
            expect(page.locator("body")).to_contain_text(ready)
            assert serious_faults(page) == []


def test_a_square_can_be_tapped_and_the_buttons_work_by_keyboard(browser, site):
    starboard(
        "play", "cosmic-race", "--seed", 1, "--json", stdin='{"do":"answer","option":"seat-0"}'
    )
    with run_box(site) as box:
        phone = Phone(browser, site)
        phone.join("Ada", Keys(browser, box), "Red")
        phone.tap('.target[data-option="lane-3"]')
        expect(phone.page.locator("#news")).to_contain_text("Ada starts in lane 3")
        phone.page.wait_for_timeout(360)
        phone.page.get_by_role("button", name="Undo").press("Enter")
        phone.page.wait_for_timeout(360)
        phone.page.get_by_role("button", name="Take back").press("Enter")
        phone.page.wait_for_timeout(360)
        phone.page.get_by_role("button", name="Lane 2", exact=True).press("Enter")
        expect(phone.page.locator("#news")).to_contain_text("Ada starts in lane 2")
