"""A plug-in that was written for the first release, and never touched since, still plays.

moon-ferry-script.json is a game of it under that release: each reply, and the answer given to it.
"""

import hashlib
import json
import os
import re
import subprocess
import sys

import pytest

from tests.tools import ROOT, json_lines, starboard

RELEASED = ROOT / "tests/samples/format-1"
FILES = ("__init__.py", "ferry.py", "house.toml", "py.typed")
DIGEST = "91054ae3ad90b1b265020f23bf67c1aebfd312063ec85839c6ff88d39028faba"
ENOUGH_PRESSES = 400

CONTRACT = """
from rules_core.catalog import find_game
from rules_core.conformance import check_game

game = find_game("moon-ferry")
for players in game.player_counts:
    for seed in range(3):
        check_game(game, game.default_mode, players=players, seed=seed)
    print(players)
"""


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    """For any Python that a test starts, as pip would leave it."""
    site = tmp_path / "site"
    package, record = site / "moon_ferry", site / "moon_ferry-1.0.0.dist-info"
    package.mkdir(parents=True)
    for name in FILES:
        (package / name).write_bytes((RELEASED / "moon_ferry" / name).read_bytes())
    record.mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: moon-ferry\nVersion: 1.0.0\n")
    (record / "entry_points.txt").write_text("[starboard.games]\nmoon-ferry = moon_ferry:GAME\n")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)


def what_it_says(reply):
    if reply["type"] == "over":
        return {"scores": reply["scores"], "winners": reply["winners"]}
    options = [[option["id"], option["label"]] for option in reply["options"]]
    return {"seat": reply["seat"], "ask": reply["ask"], "text": reply["text"], "options": options}


def test_it_is_as_it_was_released():
    content = b"".join((RELEASED / "moon_ferry" / name).read_bytes() for name in FILES)
    assert hashlib.sha256(content).hexdigest() == DIGEST


def test_it_keeps_the_contract_at_every_player_count():
    command = [sys.executable, "-c", CONTRACT]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout.split()) == (0, ["2", "3", "4"]), done.stderr


def test_a_script_meets_the_questions_that_the_release_asked_and_the_same_end():
    script = json.loads((RELEASED / "moon-ferry-script.json").read_text("utf-8"))
    answers = [json.dumps({"do": "answer", "option": option}) for option in script["answers"]]
    done = starboard(*script["arguments"], stdin="\n".join(answers))
    replies = json_lines(done.stdout)
    assert list(map(what_it_says, replies)) == script["replies"]
    assert replies[-1]["type"] == "over"


def test_it_is_played_to_the_end_on_the_box_by_its_keys():
    ids = [game["id"] for game in json.loads(starboard("games", "--json").stdout)]
    keys = ["next"] * ids.index("moon-ferry") + ["ok"] * ENOUGH_PRESSES
    done = starboard("sim", "--headless", "--seed", 1, stdin="\n".join(keys))
    screens = [" | ".join(reply["screens"][0]["text"]) for reply in json_lines(done.stdout)]
    podium = next(n for n, screen in enumerate(screens) if "Play again" in screen)
    assert re.match(r"(Red|Blue) wins!", screens[podium])
    assert re.search(r"(Red|Blue) rolled \d.*Load it.*To (Red|Blue)", screens[podium - 1])
