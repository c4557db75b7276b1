"""Records a release's corpus, through its command line alone. Run it once, as a format is released:

    python -m tests.samples.record COMMIT FORMAT

Each game is played to its end in each mode, with the box's dice and with the table's. The second
of each pair has more players, an edited pack, and every option away from its default.
"""

import json
import lzma
import os
import random
import re
import subprocess
import sys
import tempfile
from itertools import count, product
from pathlib import Path

from tests.tools import ROOT, Running, json_lines

STOPS = {"early": 0.04, "middle": 0.5, "late": 0.95, "finished": 1}
LEAST_LINES, MOST_LINES = 25, {"assist": 400, "referee": 1500}
EDITS = {
    "cosmic-race": (r"trophy-points = \[5", "trophy-points = [6"),
    "blast-off": (r"reach = 6", "reach = 5"),
    "kobold-racing": (r"hand-limit = 2", "hand-limit = 3"),
    "constellations": (r"stall-hand = 7", "stall-hand = 6"),
    "uranus": (r"stock = { fuel = 2, scraps = 2", "stock = { scraps = 3, fuel = 4"),
}


def meaning(reply):
    """A reply without its wording and its order of options, which are free to change."""
    kept = ("type", "code", "rev", "step", "seat", "ask", "chance", "scores", "winners", "option")
    found = {key: reply[key] for key in kept if key in reply}
    if "options" in reply:
        found["options"] = {option["id"]: option.get("seat") for option in reply["options"]}
    if "fields" in reply:
        found["fields"] = {
            f["id"]: [f["value"], sorted(map(str, f["choices"]))] for f in reply["fields"]
        }
    return found


def moves_and_dice(exported):
    """Of each step: the person's input and then the bots', and the faces that the box rolled."""
    return [[step["inputs"], step.get("dice", {})] for step in exported["steps"]]


class Release:
    def __init__(self, commit, folder):
        self.folder = folder
        subprocess.run(
            f"git archive {commit} | tar -x -C {folder}", shell=True, cwd=ROOT, check=True
        )
        self.how = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(folder)}}
        self.command = [sys.executable, "-m", "firmware_py.cli.main"]

    def run(self, *arguments, lines=()):
        given = "".join(json.dumps(line) + "\n" for line in lines)
        command = [*self.command, *map(str, arguments)]
        return subprocess.check_output(command, input=given, text=True, **self.how)

    def export(self, id, state):
        self.run("history", id, "--export", "exported.json", "--state-dir", state)
        return json.loads((self.folder / "exported.json").read_text())


def requests(chaos, script, mode, send):
    """Mostly what the bot would do, with a share of whims, undos and corrections."""
    prompt, whim = script["opening"], chaos.random
    while prompt["type"] != "over" and len(script["lines"]) < MOST_LINES[mode]:
        if prompt["step"] and whim() < 0.05:
            prompt = send(do="undo")
            prompt = send(do="redo") if whim() < 0.4 else prompt
        elif whim() < 0.04 and (fields := send(do="fields")["fields"]):
            id = chaos.choice(sorted(fields))
            prompt = send(do="correct", field=id, value=chaos.choice(fields[id][1]))
        elif whim() < 0.004:
            prompt = send(do="dice", value=chaos.choice(["box", "table"]))
        elif mode == "referee" and not prompt.get("chance") and whim() < 0.9:
            prompt = send(do="answer", option=send(do="hint")["option"])
        else:
            prompt = send(do="answer", option=chaos.choice(sorted(prompt["options"])))


def play(release, arguments, mode):
    """The first seed whose game ends, and has an undo and a correction in it."""
    for seed in range(1, 1000):
        script = {"arguments": [*arguments, "--seed", str(seed), "--json"], "lines": []}
        state = tempfile.mkdtemp(dir=release.folder)
        flags = [*script["arguments"], "--state-dir", state]
        with Running(*flags, command=release.command, **release.how) as game:

            def send(lines=script["lines"], **request):
                lines.append([request, meaning(game.send(request))])
                return lines[-1][1]

            script["opening"] = meaning(game.opening)
            requests(random.Random(seed), script, mode, send)
        done = {request["do"] for request, _ in script["lines"]}
        ended = script["lines"][-1][1]["type"] == "over"
        if ended and {"undo", "correct"} <= done and len(script["lines"]) >= LEAST_LINES:
            return script | {"steps": moves_and_dice(release.export(1, state))}
    raise RuntimeError(f"no game of {arguments} ends")


def arguments_for(release, game, mode, dice):
    """A pack is named PACK here, and its text is kept beside the arguments."""
    players, pack = 2, None
    arguments = ["play", game["id"], "--mode", mode, "--dice", dice, "--name", "Zoë"]
    if dice == "table":
        players, house = (
            4 if game["id"] == "constellations" else 3,
            release.run("pack", "show", game["id"]),
        )
        pack, edits = re.subn(*EDITS[game["id"]], house.replace("house = true", "house = false"))
        assert edits == 1
        (release.folder / "PACK").write_text(pack)
        arguments += ["--pack", "PACK"]
        arguments += [f"--option={id}={values[-1]}" for id, values in game["options"].items()]
    bots = [f"--bot={seat}" for seat in range(1, players, 2) if mode == "referee"]
    return [*arguments, "--players", str(players), *bots], pack


def stop(release, script, share):
    """Plays part of a script into the corpus's own folder, and says where that game stands."""
    played = round(share * len(script["lines"]))
    lines = [
        *(request for request, _ in script["lines"][:played]),
        {"do": "prompt"},
        {"do": "fields"},
    ]
    replies = json_lines(release.run(*script["arguments"], "--state-dir", "corpus", lines=lines))
    return {
        "lines": played,
        "prompt": meaning(replies[-2]),
        "fields": meaning(replies[-1])["fields"],
    }


def record(release):
    scripts, ids = {}, count(1)
    for game in json.loads(release.run("games", "--json")):
        for mode, dice in product(game["modes"], ("box", "table")):
            arguments, pack = arguments_for(release, game, mode, dice)
            script = play(release, arguments, mode) | {"pack": pack}
            script["saves"] = {
                when: {"id": next(ids), **stop(release, script, share)}
                for when, share in STOPS.items()
            }
            script["exported"] = release.export(script["saves"]["middle"]["id"], "corpus")
            scripts[name := f"{game['id']}-{mode}-{dice}"] = script
            print(name, len(script["lines"]), "lines", flush=True)
    return scripts


if __name__ == "__main__":
    commit, number = sys.argv[1:]
    into = ROOT / f"tests/samples/format-{number}"
    with tempfile.TemporaryDirectory() as scratch:
        scripts = json.dumps(record(Release(commit, Path(scratch)))).encode()
        saves = Path(scratch, "corpus/games.sqlite").read_bytes()
    for name, content in (("corpus.json.xz", scripts), ("corpus.sqlite.xz", saves)):
        with (into / name).open("xb") as file:
            file.write(lzma.compress(content, preset=9))
