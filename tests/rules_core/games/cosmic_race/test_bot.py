from collections import Counter

import pytest

from rules_core.engine import BotSeat, Event, Match, Tone, agree
from rules_core.engine.draws import Draws
from rules_core.games.cosmic_race import GAME
from rules_core.games.cosmic_race.bot import answer
from rules_core.games.cosmic_race.memory import recall
from tests.rules_core.games.cosmic_race.table import BLUE, RED, Table

TURN_OVER = Event("turn-over", "")


def seat_at(table, past=(), seed=0):
    prompt = table.prompt
    memory = [event for event in reversed(past) if event.visible_to(prompt.seat)]
    state = table.runner.masked(prompt.seat)
    return BotSeat(state, prompt.seat, prompt.ask, prompt.options, memory, Draws(seed))


def recollections(table, past):
    """How often, in 100 tries, the asked seat recalls each (place, tile)."""
    return Counter(pair for n in range(100) for pair in recall(seat_at(table, past, n)).items())


def test_the_bot_beats_a_random_player_in_nine_games_of_ten():
    wins = 0
    for seed in range(30):
        match, whims = Match(GAME, agree(GAME, seed=seed, bots=[seed % 2])), Draws(seed)
        while match.prompt:
            match.answer(whims.pick("option", match.prompt.options).id)
        wins += match.result.winners == [seed % 2]
    assert wins >= 27


@pytest.mark.parametrize("players", GAME.player_counts)
def test_hints_alone_finish_a_game(players):
    match = Match(GAME, agree(GAME, seed=players, players=players))
    while match.prompt and match.step < 2000:
        match.answer(match.hint())
    assert match.result


def test_a_hint_stops_short_of_a_likely_crash_but_goes_on_in_the_open():
    walled = Table((5, 1), held=[3], face_up=[7], asteroids=[(6, 1), (6, 2)])
    clear = Table((5, 1), held=[3], face_up=[7])
    assert answer(seat_at(walled)) == "stop"
    assert answer(seat_at(clear)).startswith("tile-")


def test_a_hint_steers_for_the_star():
    table = Table((5, 2), stars=[(6, 3)])
    table.reveal("diagonal")
    assert answer(seat_at(table)) == "right"


def test_the_bot_picks_the_tile_it_saw_another_player_reveal():
    table = Table((5, 1), (9, 1), stars=[(9, 2)], asteroids=[(10, 1), (10, 2)])
    table.reveal("sideways", "right", "stop")
    picks = Counter(answer(seat_at(table, table.events, seed)) for seed in range(40))
    assert picks["tile-6"] > 20


def test_memory_is_imperfect_and_fades():
    table = Table((5, 1))
    table.reveal("forward", "stop")
    fresh, old, gone = (
        recollections(table, table.events + [TURN_OVER] * turns)[1, "forward"]
        for turns in (0, 3, 10)
    )
    assert 100 > fresh > old > gone == 0


def test_only_its_owner_can_follow_tiles_through_a_smoke_screen():
    table = Table((5, 1), bonus="smoke-screen")
    table.answer("tile-1", "stop", "stop", "smoke-screen", "tile-1", "tile-6", "tile-9")
    past = table.events
    assert set(recollections(table, past)) == {(6, "forward")}
    table.answer("stop")
    assert not recollections(table, past + table.events)


def test_a_telescopes_sightings_are_its_owners_alone():
    table = Table((5, 1), bonus="telescope")
    table.answer("telescope", "tile-1", "tile-6", "tile-7", "done")
    past = table.events
    assert set(recollections(table, past)) == {(1, "forward"), (6, "sideways"), (7, "speed")}
    table.answer("stop")
    assert not recollections(table, past + table.events)


@pytest.mark.parametrize("seed", range(5))
def test_people_see_the_tiles_that_a_bot_revealed(seed):
    match = Match(GAME, agree(GAME, seed=seed, bots=[BLUE]))
    for option in (f"seat-{RED}", "lane-1", "stop"):
        match.answer(option)
    revealed = {event.facts[0] for event in match.news if event.kind == "reveal"}
    ending = [event for event in match.news if event.kind in ("stop", "move")][-1]
    shown = {place for place, card in enumerate(ending.show.cards, 1) if not card.face_down}
    assert (ending.tone, shown) == (Tone.LOUD, revealed)
