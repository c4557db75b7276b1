"""The table view and the replay in a real browser."""

from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe

from firmware_py.table.actions import Answer
from rules_core import catalog
from rules_core.catalog import all_games
from rules_core.engine import Event, Kind, Option, Tone, choose
from tests.firmware_py.web.tv import LONG_NAMES, catch_up, misfits, play
from tests.rules_core import pig
from tests.tools import scaled

SIZES = [{"width": 1280, "height": 720}, {"width": 1920, "height": 1080}]
ANSWERS_BETWEEN_LOOKS = scaled([5, 9], [0, 5, 9, 20, 40, 70, 100, 150, 300])


@pytest.mark.soak
@pytest.mark.parametrize(
    "games", scaled([all_games()], [[game] for game in all_games()]), ids=lambda games: games[0].id
)
def test_every_game_fits_the_screen(room, games):
    """With the most players and long names. In a soak, also at every count, and on one page."""
    table, faults = room.table_view(), []
    room.box.watchful = False
    for game in games:
        counts = scaled([], [{"players": players} for players in game.player_counts])
        for mode, seated in product(
            game.modes, [{"names": LONG_NAMES[: game.players[1]]}, *counts]
        ):
            room.begin(
                game.id, mode=mode, preset=next((p.id for p in game.presets), None), **seated
            )
            for look, answers in enumerate(ANSWERS_BETWEEN_LOOKS):
                play(room, answers)
                table.page.set_viewport_size(SIZES[look % 2])
                catch_up(table)
                found = misfits(table.page)
                if seated in counts and game.kind is Kind.GAME:
                    found += table.page.locator(".page-number").all_inner_texts()
                faults += [f"{game.id} {mode} {seated}, look {look}: {fault}" for fault in found]
                if room.box.match.result:
                    break
    assert not faults, "\n".join(faults)


def test_a_long_sheet_takes_turns_and_loses_no_round(room):
    room.begin("score-pad", players=1)
    for points in range(60):
        room.box.perform(Answer("score:0", points))
    table = room.table_view()
    table.page.clock.install()
    table.page.reload()
    table.sees("Round 60")
    rounds = []
    while "Round 1" not in rounds:
        assert misfits(table.page) == [] and len(rounds) < 60
        rounds += table.page.locator("tbody th").all_inner_texts()
        table.page.clock.run_for(8000)
    assert rounds == [f"Round {number}" for number in range(60, 0, -1)]


def test_it_shows_whose_turn_it_is_who_leads_and_the_seats_colours(room):
    table = room.table_view()
    table.sees("Pick a game on the box")
    room.begin("score-pad", names=["Ada", "Bo"], options={"wins": "lowest"})
    catch_up(table)
    assert "Leads" not in table.words()
    room.box.perform(Answer("score:0", 7))
    table.sees("Leads", "#players > li:nth-child(2)")
    assert "Bo to play" in table.words("#turn") and "Ada scores 7" in table.words("#log")

    # Two players sit at the blue and the green sector.
    room.begin("uranus", names=["Ada", "Bo"])
    while not room.box.match.by_seat.overview().board:
        play(room, 1)
    catch_up(table)
    for token, colour in (("A", "blue"), ("B", "green")):
        assert table.page.locator(f'[data-piece="{token}"] .disc.{colour}').count() == 1
    for colour in ("blue", "red", "green", "yellow"):
        assert table.page.locator(f".tag.{colour}").all_text_contents() == list("1234567")
    assert Axe().run(table.page).response["violations"] == []


def test_the_loudest_of_the_latest_events_leads_the_news(room, monkeypatch):
    def turn(state):
        yield from choose(0, "act", "Go on?", [Option("go", "Go", None)], wait=True)
        yield Event("crash", "A crash", tone=Tone.LOUD)
        yield Event("order", "A new order")

    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": pig.pig_with(turn=turn)})
    room.begin("pig")
    table = room.table_view()
    catch_up(table)
    room.box.perform(Answer("go"))
    table.sees("A crash A new order", "#log")


def test_a_finished_game_is_replayed_and_its_pieces_slide(room):
    room.begin("blast-off", players=1)
    play(room, 2000)
    moves, table = room.box.match.step, room.table_view()
    table.page.click("text=Past games")
    table.page.click("text=Replay")
    table.sees(f"Move 0 of {moves}")
    assert "0 of 8 planets" in table.words("#players")
    table.page.evaluate(
        "slid = []; Element.prototype.animate = function () { slid.push(this.dataset.piece) }; 0"
    )
    for move in range(1, 4):
        table.page.click("#next")
        table.sees(f"Move {move} of")
    assert "R" in table.page.evaluate("slid") and table.page.locator(".trail").count() == 1
    table.page.keyboard.press("End")
    table.sees(f"Move {moves} of {moves}")
    assert "The game is over" in table.words("#turn") and misfits(table.page) == []
    assert Axe().run(table.page).response["violations"] == []
