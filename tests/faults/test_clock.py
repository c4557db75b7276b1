import json
import os
import subprocess
import sys
from itertools import cycle

from tests.tools import NO_MORE_TIPS, STARBOARD, Running, need, starboard

OTHER_GAME = ["hold back", *["prev"] * 5, "ok", "1", "ok"]
KEYS = ["2", "ok", *NO_MORE_TIPS, "ok", "wait 1500", "ok", *OTHER_GAME, "ok", "ok"]


def test_the_date_jumping_by_years_either_way_changes_nothing(tmp_path):
    sim, offset = ("sim", "--headless", "--seed", 1), tmp_path / "offset"
    with Running(*sim, "--state-dir", tmp_path / "steady") as box:
        steady = [box.send(key) for key in KEYS]

    faked = [need("faketime"), "--exclude-monotonic", "-f", "+0", "env", "-u", "FAKETIME"]
    environment = os.environ | {"FAKETIME_TIMESTAMP_FILE": str(offset), "FAKETIME_NO_CACHE": "1"}
    offset.write_text("-30y")
    year = [*faked, sys.executable, "-c", "import time; print(time.gmtime().tm_year)"]
    assert int(subprocess.check_output(year, env=environment)) < 2015

    with Running(*sim, command=[*faked, *STARBOARD], env=environment) as box:
        jumpy = []
        for key, jump in zip(KEYS, cycle(["+9y", "-30y"])):
            offset.write_text(jump)
            jumpy.append(box.send(key))
        box.process.stdin.close()
        box.process.wait()
        box.process.stdin = None
    assert jumpy == steady
    games = json.loads(starboard("history", "--json").stdout)
    assert [game["game"] for game in games] == ["cosmic-race", "blast-off"]
