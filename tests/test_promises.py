"""The two promises, held against games that each release itself played and saved."""

import json
import shutil
from functools import cache

import msgspec
import pytest

from firmware_py.history.exchange import add_game, import_game
from firmware_py.script.protocol import ScriptPlayer
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from firmware_py.table.actions import Resume
from firmware_py.table.table import Table
from tests.samples.corpus import each_script, unpack_saves
from tests.samples.record import meaning, moves_and_dice
from tests.tools import json_lines, scaled, starboard

LINES_PLAYED_ON = 40


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    @cache
    def migrate(release):
        folder = StateFolder(unpack_saves(release, tmp_path_factory.mktemp("corpus")))
        with Store(folder, "a test") as store:
            assert not store.rescues
        return folder.database

    return migrate


def sender(store, id):
    script = ScriptPlayer(Table(store, is_live=False), Resume(id))

    def send(request):
        reply = json.loads(msgspec.json.encode(script.reply_to(json.dumps(request).encode())))
        assert "restart" not in [event["kind"] for event in reply.get("events", ())]
        return meaning(reply)

    return send


def but_for_rev(reply):
    return {key: value for key, value in reply.items() if key != "rev"}


def assert_whole(send, script, save):
    """At the same question, undone through every earlier one, redone, and played on."""
    assert but_for_rev(send({"do": "prompt"})) == but_for_rev(save["prompt"])
    assert send({"do": "fields"})["fields"] == save["fields"]
    replies = [script["opening"], *(reply for _, reply in script["lines"][: save["lines"]])]
    stood_at = {reply["step"]: but_for_rev(reply) for reply in replies if "step" in reply}
    steps = range(save["prompt"]["step"])
    assert [but_for_rev(send({"do": "undo"})) for _ in steps] == [stood_at[n] for n in steps][::-1]
    assert [but_for_rev(send({"do": "redo"})) for _ in steps] == [stood_at[n + 1] for n in steps]
    for request, reply in script["lines"][save["lines"] :][:LINES_PLAYED_ON]:
        assert but_for_rev(send(request)) == but_for_rev(reply)


@each_script
def test_a_script_meets_the_same_questions_dice_bots_and_result(script, tmp_path):
    (tmp_path / "pack.toml").write_text(script["pack"] or "")
    arguments = [tmp_path / "pack.toml" if word == "PACK" else word for word in script["arguments"]]
    done = starboard(*arguments, stdin="\n".join(json.dumps(line) for line, _ in script["lines"]))
    opening, *replies = map(meaning, json_lines(done.stdout))
    assert opening == script["opening"]
    for (request, recorded), reply in zip(script["lines"], replies, strict=True):
        assert reply == recorded, request
    starboard("history", 1, "--export", tmp_path / "game.json")
    assert moves_and_dice(json.loads((tmp_path / "game.json").read_text())) == script["steps"]


@each_script
def test_each_save_opens_at_its_question_undoes_to_its_start_and_plays_on(
    script, migrated, tmp_path
):
    shutil.copy(migrated(script["folder"]), tmp_path)
    with Store(StateFolder(tmp_path), "a test") as store:
        store.games.connection.execute("PRAGMA synchronous = OFF")
        for save in script["saves"].values():
            assert store.load(save["id"]).match.rev == save["prompt"]["rev"]
            assert_whole(sender(store, save["id"]), script, save)
        assert not store.rescues


def with_keys(order, value):
    if isinstance(value, dict):
        return {key: with_keys(order, value[key]) for key in order(value)}
    return [with_keys(order, item) for item in value] if isinstance(value, list) else value


@pytest.mark.soak
@each_script
@pytest.mark.parametrize("order", scaled([sorted], [list, sorted, reversed]))
def test_an_export_does_the_same_in_any_order_of_its_keys(script, order, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(with_keys(order, script["exported"])))
    with Store(StateFolder(tmp_path / "state"), "a test") as store:
        store.games.connection.execute("PRAGMA synchronous = OFF")
        id, _ = add_game(import_game(tmp_path / "game.json"), store)
        assert_whole(sender(store, id), script, script["saves"]["middle"])
