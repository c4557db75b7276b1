"""The parsers that are ours, fuzzed; and each limit, met with far more than memory could hold."""

import json
import re
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firmware_py.devices.profile import BUILT_IN, Profile, load_profile, profile_text
from firmware_py.files import read_text
from firmware_py.script.protocol import ScriptPlayer
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from firmware_py.table.actions import Begin
from firmware_py.table.table import Table
from rules_core.catalog import find_game
from rules_core.engine import BadFile, Refusal, agree
from rules_core.engine.documents import parse_toml
from rules_core.engine.validation import convert
from rules_core.tray import MOST_DICE, parse_dice
from tests.tools import MEMORY_CAP, ROOT, STARBOARD, cap_memory, json_lines, scaled, starboard

fuzz = settings(
    max_examples=scaled(200, 5000), suppress_health_check=[HealthCheck.function_scoped_fixture]
)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
words = st.sampled_from(["roll", "turn", "table", "along", 0, 1, -1])


@pytest.mark.soak
@fuzz
@given(count=st.integers(0, 3 * MOST_DICE), form=st.sampled_from(["{}d6", " {} D 6 ", "0{}D6"]))
def test_a_pool_has_as_many_dice_as_were_typed_or_is_refused_for_its_size(count, form):
    if 1 <= count <= MOST_DICE:
        assert parse_dice(form.format(count)).count == count
    else:
        with pytest.raises(Refusal):
            parse_dice(form.format(count))


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    settings = agree(find_game("blast-off"), seed=1)
    with Store(StateFolder(tmp_path_factory.mktemp("state")), "a test") as store:
        yield ScriptPlayer(Table(store, is_live=False), Begin(settings))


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
def test_a_protocol_line_makes_one_change_if_it_asks_for_one_and_otherwise_none(
    script, do, rest, cut
):
    def standing():
        return script.reply_to(b'{"do": "prompt"}') | {"events": []}, script.reply_to(
            b'{"do": "view"}'
        )

    before = standing()
    reply = script.reply_to(json.dumps({"do": do, **rest})[: -cut % 300 or None].encode())
    if reply["type"] == "error" or do in ("view", "hint", "fields"):
        assert standing() == before and reply.get("code") != "game-fault"
    else:
        steps = -1 if do == "undo" else 1
        assert (reply["rev"], reply["step"]) == (before[0]["rev"] + 1, before[0]["step"] + steps)


@pytest.mark.soak
@fuzz
@given(name=st.sampled_from(BUILT_IN), which=st.integers(0, 99), pin=st.integers(-2, 31))
def test_a_key_can_be_moved_to_any_free_pin_and_to_no_other(name, which, pin):
    text = profile_text(name)
    places = list(re.finditer(r"\b(?:prev|next|ok|back) = (\d+)", text))
    place, used = places[which % len(places)], {use.pin for use in load_profile(name).pin_uses()}
    others = used - {int(place[1])}
    moved = text[: place.start(1)] + str(pin) + text[place.end(1) :]
    if 2 <= pin <= 27 and pin not in others:
        profile = convert(parse_toml(moved, name), Profile, name)
        assert {use.pin for use in profile.pin_uses()} == others | {pin}
    else:
        with pytest.raises(BadFile, match=rf"GPIO {pin}\b" if pin in others else "at (least|most)"):
            convert(parse_toml(moved, name), Profile, name)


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
        ("odds 100d1000", "", "limit of"),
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
