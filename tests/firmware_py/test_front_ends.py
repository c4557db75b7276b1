"""One game through every front end. Each must be shown the same question, and end the same."""

from contextlib import ExitStack
from unittest.mock import patch

import pytest

from firmware_py.screens.fonts import REGULAR
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from firmware_py.table.actions import Begin
from firmware_py.web import clients
from rules_core.catalog import find_game
from rules_core.engine import Match, settings_for
from tests.firmware_py.box import Box
from tests.firmware_py.web.party import party_at
from tests.tools import Running, starboard

GAME = find_game("kobold-racing")
SETTINGS = settings_for(GAME, seed=3, names=["Ro", "Al"], bots=[1])
FLAGS = ["play", GAME.id, "--seed", 3, "--name", "Ro", "--name", "Al", "--bot", 1]
UNDO_AT = 5


def the_game():
    """Each question with its answer; once, that is None, for an undo."""
    match, undone = Match(GAME, SETTINGS), False
    moves = []
    while prompt := match.prompt:
        if match.step == UNDO_AT and not undone:
            moves.append((prompt, None))
            match.undo()
            undone = True
        else:
            moves.append((prompt, prompt.option(match.hint())))
            match.answer(moves[-1][1].id)
    return moves, match


def on_the_panel(folder, moves):
    with Box(folder) as box:
        box.perform(Begin(SETTINGS, keeps_its_seed=True))
        for prompt, option in moves:
            # The name is on a tab, which stands for the colon.
            assert box.text[0] == REGULAR.spell(prompt.short or prompt.text).replace("Ro:", "Ro")
            box.answer(option) if option else box.press("back", "ok")


def on_a_phone_beside_a_tv(folder, moves):
    with ExitStack() as running:
        box = running.enter_context(Box(folder))
        box.perform(Begin(SETTINGS, keeps_its_seed=True))
        # A fast machine taps through this game in under a second.
        running.enter_context(patch.object(clients, "MOST_MESSAGES_A_SECOND", len(moves) * 2))
        party = running.enter_context(party_at(box))
        phone, tv = party.seat("Ro", "Yes, as Ro"), party.connect("table")
        for rev, (prompt, option) in enumerate(moves):
            party.until(lambda rev=rev: phone.state["rev"] == rev and phone.state["options"])
            party.until(lambda prompt=prompt: tv.state["headline"] == prompt.text)
            offered = [
                (o["id"], o["label"]) for o in phone.state["options"] if not o["unavailable"]
            ]
            assert offered == [(o.id, o.label) for o in prompt.options]
            assert phone.state["headline"] == prompt.text and "options" not in tv.state
            phone.tap(option.id) if option else phone.send(
                do="undo", game=phone.state["game"], rev=rev
            )
        party.until(lambda: "scores" in tv.state)


def in_a_terminal(folder, moves):
    def typed(prompt, option):
        return (
            ["undo"]
            if option is None
            else [*option.group, option.label]
            if option.id.isdecimal()
            else [option.id]
        )

    lines = [line for move in moves for line in typed(*move)]
    printed = starboard(*FLAGS, "--state-dir", folder, stdin="\n".join(lines)).stdout
    rest = iter(printed.splitlines())
    assert all(prompt.text in rest for prompt, _ in moves)


def by_a_script(folder, moves):
    with Running(*FLAGS, "--json", "--state-dir", folder) as game:
        reply = game.opening
        for prompt, option in moves:
            offered = [(o["id"], o["label"]) for o in reply["options"]]
            assert (reply["text"], offered) == (
                prompt.text,
                [(o.id, o.label) for o in prompt.options],
            )
            reply = game.send({"do": "answer", "option": option.id} if option else {"do": "undo"})


@pytest.mark.parametrize("play", [on_the_panel, on_a_phone_beside_a_tv, in_a_terminal, by_a_script])
def test_each_front_end_leaves_the_same_game_on_the_disk(play, tmp_path):
    moves, expected = the_game()
    play(tmp_path, moves)
    with Store(StateFolder(tmp_path), "a test") as store:
        saved = store.load().match
        assert (saved.result, saved.rev) == (expected.result, expected.rev)
        steps = range(expected.step + 1)
        assert [saved.journal[n] for n in steps] == [expected.journal[n] for n in steps]
