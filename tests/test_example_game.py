"""The example of docs/add-a-game.md, installed and used as its author would."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rules_core import catalog, conformance, engine

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "moon-ferry"
GUIDE = ROOT / "docs" / "add-a-game.md"
STARBOARD = "firmware_py.cli.main"
ENOUGH_PRESSES = 400


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs a module in a Python that has the example installed, and returns what it prints."""
    site, elsewhere = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("elsewhere")
    env = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(site), str(ROOT)]),
        "STARBOARD_STATE_DIR": str(elsewhere),
    }

    def run(module, *arguments, lines=()):
        done = subprocess.run(
            [sys.executable, "-m", module, *arguments],
            input="".join(f"{line}\n" for line in lines),
            env=env,
            cwd=elsewhere,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run(
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "--target",
        site,
        EXAMPLE,
    )
    return run


def test_its_own_tests_pass(run):
    report = run("pytest", "-v", "-p", "no:cacheprovider", EXAMPLE)
    assert re.search(r"keeps_starboards_contract\S* PASSED", report)


def test_it_is_listed_among_the_games(run):
    games = {game["id"]: game for game in json.loads(run(STARBOARD, "games", "--json"))}
    assert games["moon-ferry"]["players"] == [2, 4]


def test_it_teaches_itself(run):
    assert "The first to make 3 trips wins." in run(STARBOARD, "rules", "moon-ferry")


def test_it_is_played_to_the_end_on_the_box(run):
    ids = [game["id"] for game in json.loads(run(STARBOARD, "games", "--json"))]
    keys = ["next"] * ids.index("moon-ferry") + ["ok"] * ENOUGH_PRESSES
    replies = run(STARBOARD, "sim", "--headless", "--seed", "1", lines=keys).splitlines()
    screens = [" | ".join(json.loads(reply)["screens"][0]["text"]) for reply in replies]
    podium = next(n for n, screen in enumerate(screens) if "Play again" in screen)
    assert re.match(r"(Red|Blue) wins!", screens[podium])
    assert "Load it" in screens[podium - 1]


def test_the_guide_names_the_whole_public_api_and_nothing_else():
    reference = GUIDE.read_text("utf-8").partition("## The public API")[2]
    rows = re.findall(r"^\|(.*?)\|", reference, re.MULTILINE)
    named = re.findall(r"`(\w+)`", " ".join(rows))
    assert sorted(named) == sorted([*engine.__all__, *catalog.__all__, *conformance.__all__])


def test_the_guide_quotes_and_links_the_example_as_it_is():
    guide = GUIDE.read_text("utf-8")
    (quoted,) = re.findall(r"```toml\n(.*?)```", guide, re.DOTALL)
    assert quoted in (EXAMPLE / "pyproject.toml").read_text("utf-8")
    links = re.findall(r"]\((\.\./[^)]+)\)", guide)
    assert links
    assert [link for link in links if not (GUIDE.parent / link).exists()] == []
