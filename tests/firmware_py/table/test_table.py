"""The table's two doors: who may act, what is stale, and what is secret."""

import json

import msgspec
import pytest

from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from firmware_py.table import actions
from firmware_py.table.actions import THE_BOX, Actor, Answer, Role
from firmware_py.table.page import Viewer
from firmware_py.table.seating import phone_id
from firmware_py.table.table import Table
from rules_core import catalog
from rules_core.engine import (
    Cover,
    Event,
    Match,
    Option,
    Refusal,
    choose,
    mention,
    settings_for,
)
from tests.rules_core import pig

SHARED, TV = Actor(Role.SHARED, "shared"), Actor(Role.WATCHER)
ADA, BO = (Actor(Role.PHONE, phone_id(token)) for token in "ab")


@pytest.fixture
def table(tmp_path):
    with Store(StateFolder(tmp_path), "a test") as store:
        yield Table(store)


def begin(table, game, *phones, **settings):
    settings = settings_for(catalog.find_game(game), seed=1, **settings)
    table.perform(SHARED, actions.Begin(settings, keeps_its_seed=True))
    for seat, phone in enumerate(phones):
        table.perform(phone, actions.AskToJoin(["Ada", "Bo"][seat]))
        table.perform(SHARED, actions.Admit(phone.id, seat))
    table.perform(THE_BOX, actions.PhonesPresent(frozenset(phone.id for phone in phones)))
    return settings


def game_for(table, actor, **how):
    return table.page_for(Viewer(actor, **how)).game


def refusal(table, actor, action):
    before = table.version, game_for(table, TV).position
    with pytest.raises(Refusal) as raised:
        table.perform(actor, action)
    assert (table.version, game_for(table, TV).position) == before
    return raised.value.code


def test_only_a_seat_that_is_asked_can_answer(table):
    begin(table, "blast-off", ADA)
    assert game_for(table, TV).turn == 1
    assert refusal(table, ADA, Answer("roll")) == "illegal-option"
    assert refusal(table, BO, actions.Undo()) == "no-seat"
    assert refusal(table, TV, Answer("roll")) == "not-allowed"
    assert refusal(table, ADA, actions.Delete(1)) == "not-allowed"
    table.perform(SHARED, Answer("roll"))


def test_a_move_for_a_position_that_has_gone_is_stale_even_in_the_next_game(table):
    begin(table, "blast-off")
    seen = game_for(table, SHARED).position
    table.perform(SHARED, Answer("roll", at=seen))
    assert refusal(table, SHARED, actions.Undo(at=seen)) == "stale"
    begin(table, "blast-off")
    assert refusal(table, SHARED, Answer("roll", at=seen)) == "stale"


def plug_in(monkeypatch, turn):
    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": pig.pig_with(turn=turn)})


def test_a_question_is_known_by_its_asking_and_not_by_its_words(table, monkeypatch):
    def tally(state):
        adds = [Option(f"add:{seat}", "Add", 1, seat=seat) for seat in (0, 1)]
        state.pot += yield from choose(
            None, "tally", f"At {state.pot}", [Option("on", "On", 0), *adds]
        )

    plug_in(monkeypatch, tally)
    begin(table, "pig", ADA, BO)
    first = game_for(table, BO)
    table.perform(ADA, Answer("add:0", at=first.position))
    table.perform(BO, Answer("add:1", at=first.position))
    second = game_for(table, BO)
    assert (second.headline, second.question.id) == ("At 2", first.question.id)
    assert refusal(table, BO, Answer("add:1", at=first.position)) == "stale"
    table.perform(ADA, Answer("on"))
    third = game_for(table, BO)
    assert third.headline == second.headline and third.question.id != second.question.id
    assert refusal(table, BO, Answer("add:1", at=second.position)) == "stale"


def all_in(game):
    shown = [
        game.turn,
        game.headline,
        game.undo,
        game.curtain_for,
        game.widgets(),
        list(game.log()),
    ]
    return json.loads(msgspec.json.encode([*shown, game.question and game.question.ask]))


def test_a_covered_question_looks_to_the_others_like_the_one_that_covers_it(table, monkeypatch):
    def turn(has_the_card, state):
        go = [Option("go", "Go", 0), Option("stay", "Stay", 0)]
        if has_the_card:
            yield from choose(1, "card", "Use the card?", go, cover=Cover(0, f"{mention(0)} moves"))
        yield from choose(0, "move", f"{mention(0)} moves", go)

    seen = []
    for has_the_card in (False, True):
        plug_in(monkeypatch, lambda state, has=has_the_card: turn(has, state))
        begin(table, "pig", ADA, BO)
        seen.append(all_in(game_for(table, TV)))
    assert seen[0] == seen[1] and game_for(table, BO).headline == "Use the card?"
    assert (game_for(table, SHARED).turn, game_for(table, ADA).turn) == (0, 0)


def test_a_shared_screen_has_a_secret_only_behind_the_curtain_and_then_is_told_it_once(table):
    begin(table, "constellations")
    before = game_for(table, SHARED)
    assert before.question is None and before.widgets() == game_for(table, TV).widgets()
    assert refusal(table, SHARED, Answer("draw")) == "illegal-option"
    table.perform(SHARED, actions.LiftCurtain())
    seat = before.curtain_for
    while (game := game_for(table, SHARED)).secrets_of == seat:
        assert game.widgets() != before.widgets() or game.step
        seen = table.version
        table.perform(SHARED, Answer(game.question.hint().id))
    told = {actor: table.page_for(Viewer(actor, seen)).news for actor in (SHARED, TV)}
    assert all(event.seats is None for event in [*told[TV], *game.log()])
    assert {event.seats for event in told[SHARED]} <= {None, (seat,)}


def test_nobody_can_peek_at_a_seat_that_has_its_own_screen(table):
    begin(table, "constellations", ADA, players=3)
    assert game_for(table, SHARED, peeking=1).widgets() != game_for(table, SHARED).widgets()
    for actor, seat in ((SHARED, 0), (ADA, 1), (TV, 1)):
        with pytest.raises(Refusal):
            game_for(table, actor, peeking=seat)


def test_an_event_has_its_owners_words_on_the_owners_screen_alone(table, monkeypatch):
    def turn(state):
        yield Event("draw", f"{mention(0)} drew a card", owner=0, to_owner="You drew a card")
        yield from choose(0, "go", "Ready?", [Option("go", "Go", 0)], wait=True)

    plug_in(monkeypatch, turn)
    begin(table, "pig", ADA, BO)
    told = [next(game_for(table, actor).log()).text for actor in (ADA, BO, TV)]
    assert told == ["You drew a card", *[f"{mention(0)} drew a card"] * 2]


@pytest.mark.parametrize("game", catalog.built_in_games(), ids=lambda game: game.id)
def test_bots_that_are_watched_play_the_very_game_that_a_script_meets(table, game):
    twin = Match(game, begin(table, game.id, players=3, bots=[0, 2]))
    for _ in range(12):
        while game_for(table, TV).bot_is_playing:
            table.perform(THE_BOX, actions.LetBotPlay())
        match = table._saving.current.match
        assert match.rev == twin.rev and match.journal[match.step] == twin.journal[twin.step]
        if twin.prompt:
            table.perform(SHARED, Answer(option := twin.hint()))
            twin.answer(option)


def test_a_phone_takes_back_its_own_move_and_asks_for_anothers(table):
    begin(table, "uranus", ADA, BO, mode="assist")
    table.perform(ADA, Answer("fuel+1:0"))
    assert refusal(table, BO, actions.Undo()) == "not-yours"
    table.perform(BO, actions.AskToUndo())
    asked = [game_for(table, actor).undo_request.is_for_the_viewer for actor in (ADA, BO, SHARED)]
    assert asked == [True, False, False]
    assert refusal(table, BO, actions.RefuseUndo()) == "not-yours"
    table.perform(ADA, actions.RefuseUndo())
    assert refusal(table, BO, actions.AskToUndo()) == "refused"
    table.perform(ADA, actions.Undo())
    assert game_for(table, BO).undo_request is None
    assert refusal(table, BO, actions.Redo()) == "not-yours"
    table.perform(ADA, actions.Redo())
    table.perform(SHARED, actions.Undo())


def test_a_move_is_still_its_players_after_a_restart(table):
    begin(table, "uranus", ADA, BO, mode="assist")
    table.perform(BO, Answer("fuel+1:1"))
    table.perform(ADA, Answer("fuel+1:0"))
    restarted = Table(table._store)
    restarted.open_the_last_game()
    for mover, other in ((ADA, BO), (BO, ADA)):
        assert refusal(restarted, other, actions.Undo()) == "not-yours"
        restarted.perform(mover, actions.Undo())


def test_only_the_player_whose_goods_they_are_converts_them(table):
    begin(table, "uranus", ADA, BO, mode="assist")
    table.perform(SHARED, Answer("done"))
    turn = game_for(table, TV).turn
    assert refusal(table, (BO, ADA)[turn], Answer("section-4:0")) == "illegal-option"
    table.perform((ADA, BO)[turn], Answer("section-4:0"))
    assert refusal(table, (BO, ADA)[turn], Answer("convert:ore")) == "illegal-option"
    table.perform((ADA, BO)[turn], Answer("convert:ore"))


def test_two_claims_at_once_both_count(table):
    begin(table, "constellations", ADA, BO, mode="assist")
    while (game := game_for(table, SHARED)).question.ask != "claim":
        table.perform(SHARED, Answer(game.question.options[0].id))
    for phone in (ADA, BO):
        table.perform(
            phone, Answer(game_for(table, phone).question.options[0].id, at=game.position)
        )
    assert game_for(table, TV).step == game.step + 2


def test_the_result_stays_until_every_phone_or_else_the_box_wants_another_game(table):
    begin(table, "score-pad", ADA, BO)
    for last in (BO, SHARED):
        table.perform(ADA, Answer("finish"))
        for _ in range(2):
            table.perform(ADA, actions.PlayAgain())
        assert game_for(table, BO).result and game_for(table, BO).want_another == [0]
        table.perform(last, actions.PlayAgain())
        assert game_for(table, BO).result is None


def test_a_phone_is_told_all_since_its_own_last_move(table):
    begin(table, "uranus", ADA, BO, mode="assist")
    for phone, option in ((BO, "dust+1:1"), (ADA, "fuel+1:0"), (BO, "fuel+1:1"), (BO, "hit:1")):
        table.perform(phone, Answer(option))
    assert [event.owner for event in game_for(table, ADA).since_own_move()] == [1, 1, 0]
    assert [event.kind for event in game_for(table, BO).since_own_move()] == ["damage"]
