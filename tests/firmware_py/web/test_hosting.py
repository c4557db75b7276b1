"""What the host's phone can do, and no other."""

import tomllib
from dataclasses import replace

import pytest

from firmware_py.store.backup import restore
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from firmware_py.web.pack_forms import Edit, edited, pack_form
from rules_core import catalog
from rules_core.engine import Level, Preset, TableOption
from tests.firmware_py.web.party import party_at
from tests.rules_core import pig

ROUTES = ("games", "setup", "start", "resume", "edit", "save", "kit", "backup")
PAD = catalog.find_game("score-pad")


@pytest.fixture
def party(box):
    with party_at(box) as party:
        yield party


@pytest.fixture
def host(party):
    token = party.seat("Ada", "Yes, as host").state["token"]
    return lambda name, **body: party.post(f"host/{name}", token, **body)


def test_only_a_phone_that_the_box_has_confirmed_is_the_host(party):
    bo = party.seat("Bo", "Yes")
    token = bo.state["token"]
    for presses in (["ok"], ["next", "ok"]):
        assert {party.post(f"host/{name}", token)[0] for name in ROUTES} == {403}
        bo.send(do="host")
        party.until(lambda: party.box.shows("Bo asks to host"))
        party.box.settle()
        assert party.box.clipped == []
        party.box.press(*presses)
    party.restart_box()
    assert [party.post("host/games", each)[0] for each in (token, "")] == [200, 403]
    party.box.pick("Phones", "End hosting")
    assert party.post("host/games", token)[0] == 403


def test_set_up_offers_any_games_presets_and_levels(party, host, monkeypatch):
    game = replace(
        pig.pig_with(other_bots={Level.HARD: lambda seat: seat.options[0].id}),
        options=[TableOption("fair", "Fair"), TableOption("long", "Long")],
        presets=[Preset("evening", "Fairer", {"fair": "on"}), Preset("rulebook", "As written", {})],
    )
    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": game})
    form = host("setup", game="pig")[1]
    assert [id for id, _ in form["presets"]] == ["evening", "rulebook", "original"]
    assert (form["preset"], form["levels"]) == ("evening", ["normal", "hard"])
    twins = form["choices"] | {"names": {0: "Ada", 1: "ada"}}
    assert "two players" in host("setup", game="pig", choices=twins)[1]["problem"]
    assert host("start", game="pig", choices=twins)[0] == 422
    assert host("start", game="pig", choices=form["choices"] | {"players": 10**9})[0] == 422
    choices = form["choices"] | {"bots": [1], "levels": {1: "hard"}, "options": {"long": "on"}}
    host("start", game="pig", choices=choices)
    settings = party.box.match.settings
    assert (settings.names[0], settings.levels) == ("Ada", {1: Level.HARD})
    assert settings.options == {"fair": "on", "long": "on"}


def test_a_backup_restores_and_the_table_is_told(party, host, tmp_path):
    party.box.start("constellations")
    tv = party.connect("table")
    (tmp_path / "backup").write_bytes(host("backup")[1])
    party.until(lambda: tv.state["notice"])
    assert tv.state["notice"]["text"] == "Ada takes a backup"
    with Store(StateFolder(tmp_path / "other"), "a test") as store:
        assert restore(tmp_path / "backup", store)[0].games == 1
        assert store.load().match.settings == party.box.match.settings


def test_a_saved_pack_stays_in_its_folder_and_replaces_only_itself(party, host):
    def save(name, more="", **how):
        text = f'game = "score-pad"\nname = "{name}"\n{more}'
        return host("save", game="score-pad", text=text, **how)

    assert save("../../Rummy") == (200, {"pack": "Rummy"})
    assert "another name" in save("rummy")[1]["refused"]
    assert "target" in save("Gin", "target = 0")[1]["refused"]
    assert save("Gin", "#" * 70_000)[0] == 413
    assert save("Rummy", "target = 500", pack="Rummy", is_a_copy=False)[0] == 200
    (path,) = party.box.folder.pack_files()
    assert path.name == "Rummy.toml" and "500" in path.read_text()


def test_a_sheet_is_built_with_the_form_alone_and_keeps_its_comments():
    text = PAD.house_pack_text()
    for edit in (
        Edit("add", ("category",)),
        Edit("set", ("category", 0, "name"), "12"),
        Edit("add", ("category", 0, "table")),
        Edit("add", ("category", 0, "table", "2")),
        Edit("set", ("category", 0, "table", "2"), "5"),
        Edit("add", ("wins",)),
        Edit("set", ("wins",), "lowest"),
        Edit("add", ("category", 1)),
    ):
        text = edited(PAD, text, edit)
    assert pack_form(PAD, text, ())["mistake"]["path"] == ("category", 1, "name")
    text = edited(PAD, text, Edit("remove", ("category", 1)))
    assert pack_form(PAD, text, ())["mistake"] is None and "# The plain pad" in text
    sheet = tomllib.loads(text)
    assert (sheet["wins"], sheet["category"]) == ("lowest", [{"name": "12", "table": {"2": 5}}])


def test_text_that_is_not_toml_is_pointed_at_by_its_line():
    form = pack_form(PAD, 'game = "score-pad"\n\nname = oops\n', ())
    assert form["entries"] is None and form["mistake"]["line"] == 3


def test_a_map_is_typed_line_by_line():
    game, typed = catalog.find_game("cosmic-race"), '..\n."\n.\\\n..\n'
    text = edited(game, game.house_pack_text(), Edit("set", ("fuel-station", "map"), typed))
    assert tomllib.loads(text)["fuel-station"]["map"] == typed
    assert pack_form(game, text, ())["mistake"]["path"] == ("fuel-station", "map")
