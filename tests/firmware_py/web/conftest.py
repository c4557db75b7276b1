import pytest
from playwright.sync_api import sync_playwright

from tests.firmware_py.web.room import Room
from tests.tools import need

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def running_browser():
    chromium = need("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def browser(running_browser):
    yield running_browser
    for context in running_browser.contexts:
        context.close()


@pytest.fixture
def room(browser, box):
    room = Room(browser, box)
    yield room
    room.close()
