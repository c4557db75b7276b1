"""Power cuts, rebuilt from a trace of the real program's system calls.

Killing a process leaves the page cache whole. So the writes and syncs are recorded instead, and
the files are put together as a cut would leave them: what was synced, and any part of the rest.
"""

import json
import random
import re
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from rules_core.catalog import find_game
from rules_core.engine import Match, agree
from tests.tools import NO_MORE_TIPS, ROOT, STARBOARD, need, scaled

CUTS = scaled(150, 2000)
ANSWERS = 330
SECTOR = 512
CALLS = "write,pwrite64,fsync,fdatasync,ftruncate,unlink,unlinkat"


def trace(tmp_path, arguments, lines):
    """Each call as (name, file, data, number)."""
    log = tmp_path / "trace"
    strace = [need("strace"), "-y", "-xx", "-s", "70000", "-e", f"trace={CALLS}", "-o", log]
    command = [*strace, *STARBOARD, *arguments.split()]
    subprocess.run(
        command, input="\n".join(lines).encode(), stdout=subprocess.PIPE, cwd=ROOT, check=True
    )
    pattern = r'(\w+)\((?:AT_FDCWD<[^>]*>, )?(?:(\d+)<([^>]*)>)?(?:, )?(?:"([^"]*)")?(.*)\) += \d+'
    for call in filter(None, (re.match(pattern, line) for line in log.read_text().splitlines())):
        path, data = (bytes.fromhex((text or "").replace("\\x", "")) for text in call.group(3, 4))
        file = "stdout" if call[2] == "1" else Path((path or data).decode()).name
        yield call[1], file, data, int(call[5].split()[-1]) if call[5] else 0


def test_an_answer_is_synced_before_any_pixel_of_it_leaves(tmp_path):
    """On USB panels, pixels are system calls too."""
    keys = ["2", "ok", *NO_MORE_TIPS, "1:ok", "2:ok", *["ok"] * 20]
    calls = list(trace(tmp_path, "sim --headless --seed 1 --profile usb-table", keys))
    story = "".join(
        "." if file == "stdout"
        else "P" if b"DRAW" in data and name == "write"
        else {"pwrite64": "w", "fsync": "S", "fdatasync": "S"}.get(name, "") * file.endswith("-wal")
        for name, file, data, _ in calls
    )  # fmt: skip
    answers = story.split(".")[len(keys) - 19 : -1]
    assert len(answers) == 20 and all(re.fullmatch("w+SP+", answer) for answer in answers)


class Disk:
    def __init__(self):
        self.synced = defaultdict(bytearray)
        self.pending = defaultdict(list)

    def do(self, name, file, data, number):
        if name.endswith("sync"):
            for change in self.pending.pop(file, ()):
                apply(self.synced[file], *change)
        elif name.startswith("unlink"):
            self.synced.pop(file, None)
            self.pending.pop(file, None)
        else:
            self.pending[file].append((number, None if name == "ftruncate" else data))

    def after_a_cut(self, folder, chaos):
        for old in folder.iterdir():
            old.unlink()
        for file in {*self.synced, *self.pending}:
            content, survival = (
                bytearray(self.synced.get(file, b"")),
                chaos.choice([0, 0.5, 0.9, 1]),
            )
            for offset, data in self.pending.get(file, ()):
                for start in range(0, len(data or b"x"), SECTOR):
                    if chaos.random() < survival:
                        apply(content, offset + start, data and data[start : start + SECTOR])
            (folder / file).write_bytes(content)


def apply(content, offset, data):
    content += bytes(max(offset - len(content), 0))
    content[offset : None if data is None else offset + len(data)] = data or b""


@pytest.mark.soak
def test_after_a_cut_anywhere_the_store_has_every_answer_that_was_shown(tmp_path):
    game, chaos = find_game("blast-off"), random.Random(1)
    twin = Match(game, agree(game, seed=1))
    views, lines = [twin.view()], []
    for _ in range(ANSWERS):
        option = chaos.choice(twin.prompt.options).id
        twin.answer(option)
        views.append(twin.view())
        lines.append(json.dumps({"do": "answer", "option": option}))
    calls = [
        call
        for call in trace(tmp_path, "play blast-off --seed 1 --json", lines)
        if call[1] == "stdout" or re.fullmatch(r"games\.sqlite(-wal|-journal)?", call[1])
    ]
    in_the_main_file = [n for n, call in enumerate(calls) if call[1] == "games.sqlite"]
    assert any(100 < n < len(calls) - 500 for n in in_the_main_file), "no checkpoint was traced"
    cuts = {*chaos.sample(range(len(calls)), CUTS), *in_the_main_file[:: scaled(9, 1)]}

    disk, shown, folder = Disk(), -1, StateFolder(tmp_path / "cut")
    folder.path.mkdir()
    for number, call in enumerate(calls):
        if call[1] == "stdout":
            shown += 1
        else:
            disk.do(*call)
        if number in cuts:
            disk.after_a_cut(folder.path, chaos)
            with Store(folder, "a test") as store:
                if shown >= 0:
                    match = store.load().match
                    assert match.step in (shown, shown + 1) and match.view() == views[match.step]
                    assert not store.rescues
    assert shown == ANSWERS
