"""The parsers that are ours, fuzzed; and each limit, met with far more than memory could hold."""

import json
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firmware_py.cli import protocol
from firmware_py.devices.profile import BUILT_IN, Profile, profile_text
from firmware_py.files import read_text
from firmware_py.store.folder import StateFolder
from firmware_py.store.sitting import Sitting
from firmware_py.store.store import SavedMatch, Store
from rules_core.catalog import find_game
from rules_core.engine import BadFile, Match, Refusal, StarboardError, agree
from rules_core.engine.documents import parse_toml
from rules_core.engine.shapes import convert
from rules_core.tray import MOST_DICE, parse_dice
from tests.tools import MEMORY_CAP, ROOT, STARBOARD, cap_memory, json_lines, scaled, starboard

fuzz = settings(
    max_examples=scaled(200, 5000), suppress_health_check=[HealthCheck.function_scoped_fixture]
)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
words = st.sampled_from(["roll", "turn", "table", "along", 0, 1, -1])


@pytest.mark.soak
@fuzz
@given(st.text(max_size=12) | st.from_regex(r"\s?\d{0,5}\s?[dD]\s?\d{0,2}", fullmatch=True))
def test_a_dice_expression_is_read_or_refused(text):
    with suppress(Refusal):
        assert 1 <= parse_dice(text).count <= MOST_DICE


@pytest.fixture(scope="module")
def sitting(tmp_path_factory):
    game = find_game("blast-off")
    with Store(StateFolder(tmp_path_factory.mktemp("state")), "a test") as store:
        yield Sitting(store, SavedMatch(Match(game, agree(game, seed=1))))


@pytest.mark.soak
@fuzz
@given(
    do=st.sampled_from(["answer", "undo", "redo", "view", "hint", "fields", "correct", "dice"]),
    rest=st.dictionaries(
        st.sampled_from(["option", "rev", "seat", "field", "value"]),
        words | scalars | st.lists(scalars),
    ),
    cut=st.integers(0, 200),
)
def test_a_protocol_line_is_obeyed_or_changes_nothing(sitting, do, rest, cut):
    before = sitting.match.rev, sitting.match.view()
    try:
        protocol._reply(
            sitting, protocol._parse(json.dumps({"do": do, **rest})[: -cut % 300 or None])
        )
    except StarboardError as error:
        assert isinstance(error, Refusal) and (sitting.match.rev, sitting.match.view()) == before


@pytest.mark.soak
@fuzz
@given(
    name=st.sampled_from(BUILT_IN),
    at=st.integers(0, 900),
    drop=st.integers(0, 6),
    typed=st.text('0123456789[]{}=,."\n-xeé ', max_size=4),
)
def test_a_mistyped_profile_is_read_or_refused(name, at, drop, typed):
    text = profile_text(name)
    at %= len(text)
    with suppress(BadFile):
        profile = convert(parse_toml(text[:at] + typed + text[at + drop :], name), Profile, name)
        pins = [use.pin for use in profile.pin_uses()]
        assert len(set(pins)) == len(pins) and set(pins) <= set(range(2, 28))


@pytest.mark.parametrize(
    ("arguments", "content", "message"),
    [
        ("pack check /dev/zero", "", "limit of 1 MB"),
        ("sim --headless --profile /dev/zero", "", "limit of 1 MB"),
        ("history --import /dev/zero", "", "limit of 64 MB"),
        ("replay /dev/zero", "", "limit of 64 MB"),
        ("pack check FILE", "a = " + "[" * 900_000, "limit of 32 levels"),
        ("sim --headless --profile FILE", "[" + "a." * 400_000 + "a]", "limit of 32 levels"),
        ("sim --headless --profile FILE", "a = " + "{a = " * 150_000, "limit of 32 levels"),
        ("roll 999999999999d6", "", "limit of 1,000 dice"),
        ("odds 1000d6 --dc 3", "", "limit of 100 dice"),
        ("play blast-off --name " + "x" * 100_000, "", "limit of 40 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_each_limit_is_refused_under_a_memory_cap(tmp_path, arguments, content, message):
    (tmp_path / "file.toml").write_text(content)
    arguments = arguments.replace("FILE", str(tmp_path / "file.toml")).split()
    done = starboard(*arguments, preexec_fn=cap_memory)
    assert done.returncode == 2 and message in done.stderr and len(done.stderr) < 400


@pytest.mark.parametrize("arguments", ["play blast-off --json", "sim --headless"])
def test_a_line_larger_than_memory_gets_one_error(arguments):
    flood = ["head", "-c", str(MEMORY_CAP + 1), "/dev/zero"]
    with subprocess.Popen(flood, stdout=subprocess.PIPE) as source:
        command = [*STARBOARD, *arguments.split()]
        replies = subprocess.check_output(
            command, stdin=source.stdout, cwd=ROOT, preexec_fn=cap_memory
        )
    _, error = json_lines(replies.decode())
    assert "limit of 64 KB" in str(error)


def test_a_serial_line_larger_than_memory_is_one_bad_line():
    script = f"""
from firmware_py.devices.lines import LineReader, seal
reader = LineReader()
for _ in range({MEMORY_CAP // 4000}):
    reader.feed(b"x" * 4000)
print(reader.feed(seal("PONG")))
"""
    heard = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, preexec_fn=cap_memory)
    assert heard == b"[None, ['PONG']]\n"


def test_a_name_pasted_from_a_page_or_a_mac_is_the_name_as_typed(tmp_path):
    (tmp_path / "pack.toml").write_text('name = "Cafe\u0301\u00a0Noir"', "utf-8")
    assert read_text(tmp_path / "pack.toml") == 'name = "Caf\u00e9 Noir"'
