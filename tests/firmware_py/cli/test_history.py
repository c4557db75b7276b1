import csv
import json
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firmware_py.history.exchange import export_game, import_game
from firmware_py.store.folder import StateFolder
from firmware_py.store.games import SavedMatch, Store
from rules_core.catalog import find_game
from rules_core.engine import BadFile, Match, agree
from tests.tools import Running, json_lines, starboard

NAMES = ["<b>Zoë</b>", "=1+1", "Łukasz", "李"]


def history(*arguments):
    done = starboard("history", *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) if "--json" in arguments else done.stdout


def bots_play(game, seed=1):
    flags = [flag for seat, name in enumerate(NAMES) for flag in ("--name", name, "--bot", seat)]
    return json_lines(starboard("play", game, "--seed", seed, *flags, "--json").stdout)[0]


def test_with_no_games_there_is_nothing_and_no_folder_is_made(tmp_path):
    assert history("--json") == [] and "Nothing yet" in history()
    assert not (tmp_path / "state").exists()
    assert starboard("history", 1).returncode == 2


def test_games_and_records_while_another_game_is_being_played():
    results = [bots_play("cosmic-race", seed) for seed in (1, 2)]
    with Running("play", "blast-off", "--json"):
        games, players = history("--json"), history("--players", "--json")
    assert [(game["id"], game["finished"]) for game in games] == [(3, False), (2, True), (1, True)]
    assert (games[2]["names"], games[2]["scores"]) == (NAMES, results[0]["scores"])
    wins = Counter(NAMES[seat] for result in results for seat in result["winners"])
    assert {p["name"]: (p["played"], p["won"]) for p in players} == {n: (2, wins[n]) for n in NAMES}
    assert all(name in history() for name in NAMES)


def test_names_stay_text_in_csv():
    bots_play("cosmic-race")
    (row,) = csv.DictReader(history("--csv").splitlines())
    assert [row[f"name_{n}"] for n in range(1, 5)] == ["<b>Zoë</b>", "'=1+1", "Łukasz", "李"]
    for arguments in ((1,), ("--players",)):
        cells = [
            cell for row in csv.reader(history(*arguments, "--csv").splitlines()) for cell in row
        ]
        assert any("=1+1" in cell for cell in cells) and not any(c.startswith("=") for c in cells)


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
        return export_game(store.shelf, saved.id)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "steps": "of a new kind"}, "needs a newer Starboard"),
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


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    where=st.integers(0, 10**6),
    junk=st.sampled_from([None, -1, 0, 99, 10**30, "", "\x1b", [], {}, [[]], 1.5, True]),
)
def test_a_file_with_any_value_changed_imports_or_is_refused(exported, tmp_path, where, junk):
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
        assert match.prompt or match.result
