import csv
import json
import os
import pty
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firmware_py.history.exchange import add_game, export_game, import_game
from firmware_py.history.spreadsheet import as_csv
from firmware_py.store.folder import StateFolder
from firmware_py.store.own_files import refuse_own_file
from firmware_py.store.store import SavedMatch, Store
from rules_core.catalog import find_game
from rules_core.engine import BadFile, Match, agree
from tests.tools import ROOT, STARBOARD, Running, cap_memory, json_lines, starboard

NAMES = ["<b>Zoë</b>", "=1+1", "Łukasz", "李"]


def history(*arguments):
    done = starboard("history", *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) if "--json" in arguments else done.stdout


def bots_play(game, seed=1):
    flags = [flag for seat, name in enumerate(NAMES) for flag in ("--name", name, "--bot", seat)]
    return json_lines(starboard("play", game, "--seed", seed, *flags, "--json").stdout)[0]


def people_play(game, seed=1, names=NAMES, bots=()):
    """They do as the bot would."""
    match = Match(find_game(game), agree(find_game(game), seed=seed, names=names, bots=bots))
    while match.prompt:
        match.answer(match.hint())
    with Store(StateFolder(Path(os.environ["STARBOARD_STATE_DIR"])), "a test") as store:
        store.save(SavedMatch(match))
    return {"scores": match.result.scores, "winners": match.result.winners}


def test_with_no_games_there_is_nothing_and_no_folder_is_made(tmp_path):
    assert history("--json") == [] and "Nothing yet" in history()
    assert not (tmp_path / "state").exists()
    assert starboard("history", 1).returncode == 2


def test_games_and_records_while_another_game_is_being_played():
    results = [people_play("cosmic-race", seed) for seed in (1, 2)]
    with Running("play", "blast-off", "--json"):
        games, players = history("--json"), history("--players", "--json")
    assert [(game["id"], game["finished"]) for game in games] == [(3, False), (2, True), (1, True)]
    assert (games[2]["names"], games[2]["scores"]) == (NAMES, results[0]["scores"])
    wins = Counter(NAMES[seat] for result in results for seat in result["winners"])
    assert {p["name"]: (p["played"], p["won"]) for p in players} == {n: (2, wins[n]) for n in NAMES}
    assert all(name in history() for name in NAMES)


def test_names_stay_text_in_csv():
    people_play("cosmic-race")
    (row,) = csv.DictReader(history("--csv").splitlines())
    assert [row[f"name_{n}"] for n in range(1, 5)] == ["<b>Zoë</b>", "'=1+1", "Łukasz", "李"]
    for arguments in ((1,), ("--players",)):
        cells = [
            cell for row in csv.reader(history(*arguments, "--csv").splitlines()) for cell in row
        ]
        assert any("=1+1" in cell for cell in cells) and not any(c.startswith("=") for c in cells)


@pytest.mark.parametrize(
    "name", ["007", "1/2", "TRUE", "false", "1e5", "3 Mar", "12:30 PM", "50%", "$5", "(4)", "#N/A"]
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert list(csv.reader(as_csv(["name"], [[name]]).splitlines()))[1] == [f"'{name}"]


def test_other_names_and_the_faces_of_dice_are_left_as_they_are():
    names = ["May", "R2D2", "Seat 1", "E", "Truth"]
    assert as_csv(names, [names]).split("\r\n")[1] == ",".join(names)
    assert as_csv(["face"], [["6"]]) == "face\r\n6\r\n"


def test_bots_have_no_record_and_are_named_in_the_last_column():
    people_play("cosmic-race", names=["Ada", "Bo"], bots=[1])
    people_play("cosmic-race", names=["Bo", "Ada"])
    assert {p["name"]: p["played"] for p in history("--players", "--json")} == {"Ada": 2, "Bo": 1}
    heads, _, with_a_bot = csv.reader(history("--csv").splitlines())
    assert heads[:7] == ["id", "game", "mode", "finished", "steps", "winners", "name_1"]
    assert (heads[-1], with_a_bot[-1]) == ("bots", "Bo") and "Bo (bot)" in history()


def test_games_come_a_page_at_a_time(tmp_path):
    game = find_game("blast-off")
    with Store(StateFolder(tmp_path / "state"), "a test") as store:
        for seed in range(53):
            store.save(SavedMatch(Match(game, agree(game, seed=seed))))
    assert [game["id"] for game in history("--page", 2, "--json")] == [3, 2, 1]
    assert len(history().splitlines()) == 1 + 53
    assert "--page 2" in starboard("history", "--page", 1).stderr


def test_a_game_that_is_here_already_is_named_and_not_added(tmp_path):
    file, other = tmp_path / "game.json", ("--state-dir", tmp_path / "other")
    starboard("play", "blast-off", "--seed", 1, "--json")
    history(1, "--export", file)
    assert "here already, as game 1" in history("--import", file)
    starboard("play", "cosmic-race", "--json", *other)
    assert history("--import", file, "--json", *other) == {"id": 2}
    starboard("resume", "--json", *other, stdin='{"do": "answer", "option": "roll"}')
    file.write_text(json.dumps(json.loads(file.read_text()), sort_keys=True, indent=1))
    assert history("--import", file, "--json", *other) == {"id": 2}
    assert len(history("--json", *other)) == 2


def at_a_terminal(*arguments, typed):
    ours, theirs = pty.openpty()
    os.write(ours, typed)
    command = [*STARBOARD, *map(str, arguments)]
    done = subprocess.run(command, stdin=theirs, capture_output=True, text=True, cwd=ROOT)
    os.close(ours)
    os.close(theirs)
    return done


def test_deleting_asks_only_at_a_terminal():
    for _ in range(3):
        bots_play("cosmic-race")
    assert "Delete game 3" in at_a_terminal("history", "--delete", 3, typed=b"n\n").stderr
    assert at_a_terminal("history", "--delete", 2, typed=b"y\n").returncode == 0
    history("--delete", 1)
    assert [game["id"] for game in history("--json")] == [3]
    assert starboard("history", "--delete", 1).returncode == 2


def test_replacing_a_file_asks_only_at_a_terminal(tmp_path):
    bots_play("cosmic-race")
    (file := tmp_path / "ours").write_text("dear")
    assert at_a_terminal("history", 1, "--export", file, typed=b"n\n").returncode
    assert file.read_text() == "dear"
    history(1, "--export", file)
    assert json.loads(file.read_text())["starboard"] == "game"


@pytest.mark.parametrize(
    "command",
    [
        "history 1 --export",
        "backup",
        "print blast-off --out",
        "simulate blast-off --games 1 --report",
    ],
)
def test_no_command_writes_over_the_saved_games(command, tmp_path):
    bots_play("cosmic-race")
    done = starboard(*command.split(), tmp_path / "state/games.sqlite")
    assert done.returncode == 2 and "box's own" in done.stderr and len(history("--json")) == 1


def test_the_boxs_own_files_are_known_by_any_path_or_link(box, tmp_path):
    state = box.folder.path
    (state / "packs").mkdir()
    (state / "packs/ours.toml").touch()
    (tmp_path / "soft").symlink_to(state / "names.txt")
    (tmp_path / "hard").hardlink_to(state / "games.sqlite")
    (tmp_path / "folder").symlink_to(state)
    own = ["soft", "hard", "folder/games.sqlite-wal", "state/packs/../writer.lock"]
    for name in [*own, "state/packs/ours.toml", "state/games.damaged-1.sqlite"]:
        with pytest.raises(BadFile, match="box's own"):
            box.headless.obey(f"shot 0 {tmp_path / name}")
    with pytest.raises(BadFile, match="box's own"):
        refuse_own_file(state / "games.sqlite", StateFolder(tmp_path / "elsewhere"))
    box.headless.obey(f"shot 0 {state}/games.png")


@pytest.mark.parametrize(
    ("shape", "status"), [("many steps", 0), ("one step", 2), ("tiny steps", 2)]
)
def test_an_import_at_the_size_limit_loads_or_is_refused_by_name(exported, tmp_path, shape, status):
    file, room = json.loads(exported), 64 * 2**20 - 2 * len(exported)
    event = {"kind": "roll", "text": "Zoë 🎲" * 20}
    step = {"summary": "", "inputs": [], "events": [event] * 200}
    copies = room // (len(json.dumps(step, ensure_ascii=False).encode()) + 2)
    if shape == "one step":
        file["steps"].append(step | {"events": [event] * 200 * copies})
    else:
        file["steps"] += [step] * copies if shape == "many steps" else [0] * (room // 3)
    (tmp_path / "game.json").write_text(json.dumps(file, ensure_ascii=False), "utf-8")
    done = starboard("history", "--import", tmp_path / "game.json", preexec_fn=cap_memory)
    assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
    assert ("game.json" in done.stderr) == bool(status)


def test_a_log_has_its_secrets_only_once_the_game_is_over():
    over = bots_play("constellations")
    assert [e["text"] for e in history(1, "--json")["events"]] == [
        e["text"] for e in over["events"]
    ]
    (opening,) = json_lines(starboard("play", "constellations", "--json").stdout)
    public = [event["text"] for event in opening["events"] if event["seats"] is None]
    assert len(public) < len(opening["events"]) and history(2).splitlines()[1:] == public


def test_the_dice_are_those_of_the_log_beside_a_sixth_each():
    rolls = [e["text"].split()[-1] for e in bots_play("blast-off")["events"] if e["kind"] == "roll"]
    faces = history("--dice", "--json")["D6"]
    assert {face["face"]: face["rolled"] for face in faces} == Counter(rolls)
    assert all(f["low"] < f["expected"] == round(len(rolls) / 6, 1) < f["high"] for f in faces)


def test_an_exported_game_goes_on_with_the_same_dice_on_another_box(tmp_path):
    roll, file = '{"do": "answer", "option": "roll"}', tmp_path / "game.json"
    starboard("play", "blast-off", "--json")
    done = starboard("history", 1, "--export", file)
    assert done.returncode == 0 and "holds its secrets" in done.stderr
    file.write_bytes(json.dumps(json.loads(file.read_bytes()), indent=1).encode("utf-16"))
    assert history("--import", file, "--json", "--state-dir", tmp_path / "other") == {"id": 1}
    here, there = (
        json_lines(starboard("resume", "--json", *flags, stdin=roll).stdout)[1]
        for flags in ((), ("--state-dir", tmp_path / "other"))
    )
    assert (here["text"], here["options"]) == (there["text"], there["options"])


def test_a_finished_game_exports_without_a_warning(tmp_path):
    bots_play("cosmic-race")
    assert starboard("history", 1, "--export", tmp_path / "game.json").stderr == ""


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    game = find_game("cosmic-race")
    saved = SavedMatch(Match(game, agree(game, seed=1)))
    for _ in range(6):
        saved.match.answer(saved.match.hint())
    with Store(StateFolder(tmp_path_factory.mktemp("state")), "a test") as store:
        store.save(saved)
        return export_game(store.games, saved.id)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "steps": "of a new kind"}, "needs a newer Starboard"),
        ({"format": 10**40}, "format"),
        ({"starboard": "pack"}, "starboard"),
        ({"step": 7}, "ends before that"),
        ({"steps": [{"summary": "", "inputs": [], "events": []}], "step": 0}, "no checkpoint"),
    ],
)
def test_a_file_that_cannot_be_played_is_refused_by_name(exported, tmp_path, change, message):
    (tmp_path / "game.json").write_text(json.dumps(json.loads(exported) | change))
    done = starboard("history", "--import", tmp_path / "game.json")
    assert done.returncode == 2 and message in done.stderr and history("--json") == []


def places(value, path=()):
    inner = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    return [path, *(place for key, item in inner for place in places(item, (*path, key)))]


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    where=st.integers(0, 10**6),
    junk=st.sampled_from([None, -1, 0, 99, 10**30, "", "\x1b", [], {}, [[]], 1.5, True]),
)
def test_a_file_with_any_value_changed_is_refused_by_name_or_saved_as_it_came(
    exported, tmp_path, where, junk
):
    file = json.loads(exported)
    file["steps"] = [{**step, "events": step["events"][:1]} for step in file["steps"][-2:]]
    file["step"] = 1
    paths = places(file)[1:]
    *above, key = paths[where % len(paths)]
    holder = file
    for step in above:
        holder = holder[step]
    holder[key] = junk
    (tmp_path / "game.json").write_text(json.dumps(file))
    try:
        match = import_game(tmp_path / "game.json")
    except BadFile as refusal:
        assert "game.json" in str(refusal)
    else:
        with Store(StateFolder(Path(tempfile.mkdtemp(dir=tmp_path))), "a test") as store:
            saved = store.load(add_game(match, store)[0]).match
            assert (saved.step, saved.view(), store.rescues) == (match.step, match.view(), 0)
            assert (saved.settings.seed, saved.dice) == (file["settings"]["seed"], match.dice)
