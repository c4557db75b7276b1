import re

import pytest

from firmware_py.cli.main import COMMANDS
from firmware_py.devices.lines import LineReader
from tests.tools import ROOT

PAGES = sorted(
    [ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *(ROOT / "hardware").rglob("*.md")]
)


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_every_command_is_in_the_table():
    page = (ROOT / "docs/scripting.md").read_text("utf-8")
    assert [command for command in COMMANDS if not re.search(rf"`{command}\b", page)] == []


def test_the_example_profile_runs(build_box, tmp_path):
    (tmp_path / "ours.toml").write_text(block("docs/profiles.md", "toml"))
    box = build_box(tmp_path / "ours.toml")
    box.start("blast-off")
    assert box.panel(1).has_pixels_of("Who sits here?")


def test_the_example_serial_line_has_the_right_checksum():
    assert LineReader().feed(block("docs/usb-panels.md", "").encode()) == [["KEYS", "4"]]
