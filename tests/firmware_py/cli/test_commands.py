import json
import re
import shlex
import subprocess

import pytest

from firmware_py.cli.main import COMMANDS
from rules_core.catalog import all_games
from tests.tools import ROOT, STARBOARD, json_lines, starboard


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_an_example(command):
    done = starboard(*command.split(), "--help")
    assert done.returncode == 0 and re.search(r"Example:\n.*starboard", done.stdout)


def test_games_as_json():
    games = {game["id"]: game for game in json.loads(starboard("games", "--json").stdout)}
    blast_off = games["blast-off"]
    assert (blast_off["title"], blast_off["players"]) == ("Blast-Off!", [1, 4])
    assert blast_off["modes"] == ["assist", "referee"]
    assert blast_off["options"]["moon-hop"] == ["off", "on"]


def test_games_for_people():
    assert "--option moon-hop=off|on" in starboard("games").stdout


def test_roll_counts_and_repeats_with_its_seed():
    runs = [starboard("roll", "3d6", "--times", 5000, "--seed", s, "--json") for s in (1, 1, 2)]
    counts = json.loads(runs[0].stdout)["counts"]
    assert sum(counts.values()) == 5000 and set(counts) <= {str(n) for n in range(3, 19)}
    assert runs[0].stdout == runs[1].stdout != runs[2].stdout


def test_roll_for_people():
    dice, total = starboard("roll", "3d6").stdout.split("=")
    assert sum(map(int, dice.split("+"))) == int(total)
    assert "miss" in starboard("roll", "storm1", "--times", 100).stdout


def test_dice_may_be_typed_with_spaces_and_a_mistake_is_pointed_at():
    assert starboard("roll", "D[2,2]", "+", "3").stdout == "2 + 3 = 5\n"
    assert starboard("odds", "2d6+x").stderr.endswith("  2d6+x\n      ^\n")


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_a_shown_pack_passes_the_check_and_can_be_played(game, tmp_path):
    pack = tmp_path / "mine.toml"
    pack.write_bytes(starboard("pack", "show", game).stdout.replace("\n", "\r\n").encode("utf-16"))
    assert starboard("pack", "check", pack).returncode == 0
    assert json_lines(starboard("play", game, "--pack", pack, "--json").stdout)[0]["step"] == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play blast-of", "did you mean 'blast-off'"),
        ("play blast-off --players 9", "1 to 4 players"),
        ("play blast-off --seed x", "--seed"),
        ("play blast-off --option moon-hop", "KEY=VALUE"),
        ("play blast-off --mode assist --bot 1", "no bot in assist mode"),
        ("play blast-off --pack missing.toml", "missing.toml: cannot be read"),
        ("play blast-off --pack Makefile", "Makefile: is not valid TOML"),
        ("play blast-off --pack /dev/zero", "limit of 1 MB"),
        ("play blast-off --state-dir README.md/x", "cannot hold saved games"),
        ("resume", "no saved game"),
        ("resume 99999999999999999999999", "no saved game"),
        ("roll 1001d6", "limit of 1,000 dice"),
        ("roll d6 10", "join dice with + or -"),
        ("roll d6 --times 0", "--times"),
        ("pack check tests", "cannot be read"),
        ("sim --profile basik", "did you mean 'basic'"),
        ("run", "starboard sim"),
        ("fly", "No such command"),
    ],
)
def test_a_wrong_argument_is_named_and_changes_nothing(arguments, message):
    done = starboard(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr and "Traceback" not in done.stderr
    if arguments.startswith("play"):
        assert starboard("resume").returncode == 2


def test_the_state_folder_flag_goes_before_or_after_the_command_and_beats_the_variable(tmp_path):
    starboard("--state-dir", tmp_path / "other", "play", "blast-off", "--json")
    assert starboard("resume", "--json", "--state-dir", tmp_path / "other").returncode == 0
    assert starboard("resume", "--json").returncode == 2


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("games --json >/dev/full", 2),
        ("games >/dev/full", 2),
        ("--help >/dev/full", 2),
        ("play blast-off --json </dev/null >/dev/full", 2),
        ("play blast-off --json <&-", 0),
        ("play blast-off <&-", 0),
        ("sim --headless <&- >&-", 0),
        ("play blast-off --json 0>/dev/null", 2),
    ],
)
def test_a_full_or_closed_stream_gives_no_traceback(line, status):
    command = f"{shlex.join(STARBOARD)} {line}"
    done = subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == status and len(done.stderr.splitlines()) == bool(status), done.stderr
