import json
import random

import pytest

from tests.tools import Running, json_lines, starboard

PLAY = ("play", "blast-off", "--seed", 5, "--json")


def answer(option, **more):
    return {"do": "answer", "option": option, **more}


def position(reply):
    return {key: value for key, value in reply.items() if key not in ("rev", "events")}


def test_a_whole_game_by_hints_is_the_same_byte_for_byte():
    requests = []
    with Running(*PLAY, "--bot", 1) as game:
        reply = game.opening
        while reply["type"] == "prompt":
            requests.append(answer(game.send({"do": "hint"})["option"], rev=reply["rev"]))
            reply = game.send(requests[-1])
    assert reply["step"] == len(requests) and reply["scores"][reply["winners"][0]] == 8
    script = "".join(json.dumps(request) + "\n" for request in requests)
    first, second = (starboard(*PLAY, "--bot", 1, stdin=script) for _ in range(2))
    assert first.returncode == 0 and first.stdout == second.stdout
    assert json_lines(first.stdout)[-1] == reply


def test_undo_redo_and_resume_come_back_to_the_same_prompt_and_views():
    with Running(*PLAY) as game:
        rolled = game.send(answer("roll"))
        view = game.send({"do": "view", "seat": 0})
        assert rolled["ask"] == "move" and rolled["events"][0]["kind"] == "roll"
        undone = game.send({"do": "undo"})
        assert (position(undone), undone["rev"]) == (position(game.opening), 2)
        assert position(game.send({"do": "redo"})) == position(rolled)
    with Running("resume", "--json") as game:
        assert position(game.opening) == position(rolled)
        assert game.send({"do": "view", "seat": 0}) == view


def test_table_dice_and_corrections_are_steps():
    with Running(*PLAY) as game:
        chance = game.send({"do": "dice", "value": "table"})
        assert (chance["chance"], chance["step"]) == (True, 1)
        fields = game.send({"do": "fields"})["fields"]
        turn = next(field for field in fields if field["id"] == "turn")
        assert (turn["value"], turn["choices"]) == (chance["seat"], [0, 1])
        corrected = game.send({"do": "correct", "field": "turn", "value": 1 - chance["seat"]})
        assert (corrected["seat"], corrected["step"]) == (1 - chance["seat"], 2)
        assert game.send(answer("4"))["text"].endswith("rolled 4")


BAD_LINES = [
    (b"", "malformed"),
    (b"{", "malformed"),
    (b"\xff\xfe", "malformed"),
    (b'{"do": "prompt"} trailing', "malformed"),
    (b'{"x": ' + b"[" * 30_000, "malformed"),
    (b'{"do": "answer", "option": "\\ud800"}', "malformed"),
    (b"[]", "bad-request"),
    (b'{"do": "dance"}', "bad-request"),
    (b'{"do": "answer"}', "bad-request"),
    (b'{"do": "view", "seat": true}', "bad-request"),
    (b'{"do": "dice", "value": "cup"}', "bad-request"),
    (b'{"do": "view", "seat": -1}', "unknown-seat"),
    (b'{"do": "answer", "option": "fly"}', "illegal-option"),
    (b'{"do": "answer", "option": "roll", "rev": 7}', "stale"),
    (b'{"do": "undo"}', "nothing-to-undo"),
    (b'{"do": "correct", "field": "luck", "value": 1}', "unknown-field"),
    (b'{"do": "correct", "field": "turn", "value": 9}', "illegal-value"),
    (b" " * 300_000 + b'{"do": "answer", "option": "roll"}', "limit"),
]


def test_each_bad_line_gets_one_error_and_changes_nothing():
    script = b"\n".join(line for line, _ in BAD_LINES) + b'\n\xef\xbb\xbf{"do": "prompt"}\r\n'
    done = starboard(*PLAY, stdin=script)
    opening, *errors, last = json_lines(done.stdout)
    assert [error["code"] for error in errors] == [code for _, code in BAD_LINES]
    assert (position(last), last["rev"], done.returncode) == (position(opening), 0, 0)


@pytest.mark.parametrize("seed", range(3))
def test_killed_in_mid_flow_it_is_at_the_last_prompt_or_the_next_with_the_same_dice(seed):
    with Running(*PLAY) as game:
        line = [game.opening]
        for _ in range(60):
            line.append(game.send(answer(line[-1]["options"][0]["id"])))
    chaos, step = random.Random(seed), 0
    for life in range(4):
        with Running(*(("resume", "--json") if life else PLAY)) as game:
            assert game.opening["step"] in (step, step + 1)
            step = game.opening["step"]
            assert position(game.opening) == position(line[step])
            for prompt in line[step : step + 14]:
                game.write(answer(prompt["options"][0]["id"]))
            shown = [game.process.stdout.readline() for _ in range(chaos.randrange(1, 8))]
            game.process.kill()
            shown += game.process.stdout.readlines()
            replies = json_lines("".join(shown))
            assert replies == line[step + 1 : step + 1 + len(replies)]
            step += len(replies)
