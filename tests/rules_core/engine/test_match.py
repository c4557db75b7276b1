import pytest

from rules_core.engine import (
    DiceSource,
    GameFault,
    Match,
    Option,
    Refusal,
    agree,
    choose,
    table_rolls,
)
from rules_core.engine.journal import Journal
from tests.rules_core import pig
from tests.rules_core.pig import PIG, pig_with


def table_match(game=PIG, **settings):
    return Match(game, agree(game, seed=1, dice=DiceSource.TABLE, **settings))


def play(match, *options):
    for option in options:
        match.answer(option)
    return match


def options(match):
    return [option.id for option in match.prompt.options]


def pot(match):
    return match.view()[0].lines[0]


def resume(match, game, recalled=None):
    def recall(number):
        if recalled is not None:
            recalled.append(number)
        return match.journal[number]

    journal = Journal(length=match.journal.length, step=match.step, rev=match.rev, recall=recall)
    return Match(game, match.settings, journal)


def test_a_lone_roll_waits_for_its_press_with_box_dice():
    assert options(Match(PIG, agree(PIG, seed=1))) == ["roll"]


def test_with_table_dice_the_face_is_the_only_press():
    match = table_match()
    assert match.prompt.chance
    assert options(match) == ["1", "2", "3", "4", "5", "6"]
    assert pot(play(match, "4")) == "Pot 4"


@pytest.mark.parametrize("seed", range(10))
def test_undo_cannot_re_roll_and_says_that_the_roll_was_seen(seed):
    match = Match(PIG, agree(PIG, seed=seed))
    first = play(match, "roll").news
    match.undo()
    assert [(e.kind, e.seats) for e in match.news] == [("undo", None), ("undo-revealed", None)]
    assert play(match, "roll").news == first


def test_undo_lowers_the_step_and_raises_the_rev():
    match = play(table_match(), "4", "bank")
    match.undo()
    assert (match.step, match.rev, pot(match)) == (1, 3, "Pot 4")
    assert [event.kind for event in match.news] == ["undo"]


def test_a_new_answer_ends_what_could_be_redone():
    match = play(table_match(), "4")
    match.undo()
    play(match, "5")
    with pytest.raises(Refusal, match="nothing to redo"):
        match.redo()


def test_bots_answers_are_undone_with_the_answer_before_them():
    match = play(table_match(bots=[1]), "4", "bank")
    assert match.prompt.seat == 0
    assert any(event.text.startswith("Blue rolls") for event in match.news)
    match.undo()
    assert match.view()[0].lines[:2] == ["Pot 4", "Banked [0, 0]"]


def test_bots_alone_finish_the_game():
    match = table_match(bots=[0, 1])
    assert max(match.result.scores) >= 50
    assert match.step == 0


def test_a_seated_bot_remembers_only_its_own_secrets_and_a_hint_nothing():
    memories = []

    def nosy(seat):
        memories.append([e.seats for e in seat.memory if e.kind == "charm"])
        assert sum(map(bool, seat.state.charms)) == 1
        return "bank"

    match = play(table_match(pig_with(bot=nosy), bots=[1]), "4")
    match.hint()
    assert memories == [[]]
    while len(memories) < 2:
        play(match, options(match)[-1])
    assert memories[1] == [(1,)]


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        (lambda match: match.answer("fly"), "illegal-option"),
        (lambda match: match.answer("bank", rev=0), "stale"),
        (lambda match: match.redo(), "nothing-to-redo"),
        (lambda match: match.view(2), "unknown-seat"),
        (lambda match: match.correct("pot", 200), "illegal-value"),
        (lambda match: match.correct("turn", 1), "unknown-field"),
    ],
)
def test_a_refusal_changes_nothing(request_, code):
    match = play(table_match(), "4")
    with pytest.raises(Refusal) as refusal:
        request_(match)
    assert refusal.value.code == code
    assert (match.rev, match.step, pot(match)) == (1, 1, "Pot 4")


def test_a_correction_in_mid_turn_asks_again_with_fresh_options_and_can_be_undone():
    match = play(table_match(), "4")
    match.correct("pot", 9)
    assert match.prompt.option("bank").label == "Bank 9"
    assert match.news[0].text == "Pot: 4 to 9"
    match.undo()
    assert match.prompt.option("bank").label == "Bank 4"


def test_whose_turn_can_be_corrected_as_a_turn_opens():
    match = table_match()
    match.correct("turn", 1)
    assert (match.prompt.seat, match.news[0].text) == (1, "Turn: Red to Blue")


def test_switching_to_box_dice_rolls_the_die_that_was_asked_for():
    match = table_match()
    match.switch_dice(DiceSource.BOX)
    assert [event.kind for event in match.news] == ["dice", "roll"]
    match.undo()
    assert match.dice is DiceSource.TABLE


def test_a_fault_in_the_rules_leaves_the_last_good_prompt():
    def faulty(state):
        yield from pig.turn(state)
        raise ZeroDivisionError

    match = play(table_match(pig_with(turn=faulty)), "4")
    with pytest.raises(GameFault, match="ZeroDivisionError"):
        match.answer("bank")
    assert (match.step, options(match), pot(match)) == (1, ["roll", "bank"], "Pot 4")


def test_resuming_reads_only_the_current_turn():
    match = play(table_match(), *["1"] * 40, "4", "roll", "5")
    recalled = []
    assert pot(resume(match, PIG, recalled)) == "Pot 9"
    assert sorted(recalled) == [40, 41, 42, 43]


def test_a_turn_that_changed_rules_cannot_replay_starts_again_and_says_so():
    def new_turn(state):
        yield from choose(state.seat, "ready", "Ready?", [Option("go", "Go", None)], wait=True)
        yield from pig.turn(state)

    match = play(table_match(), "4", "bank", "3", "roll", "2")
    resumed = resume(match, pig_with(turn=new_turn))
    assert (resumed.step, resumed.prompt.seat, resumed.prompt.ask) == (2, 1, "ready")
    assert resumed.view()[0].lines[:2] == ["Pot 0", "Banked [4, 0]"]
    assert [event.kind for event in resumed.news] == ["restart"]


def test_a_finished_game_refuses_answers_but_can_be_undone():
    match = play(table_match(), "6")
    match.correct("pot", 50)
    assert play(match, "bank").result.winners == [0]
    with pytest.raises(Refusal, match="over"):
        match.answer("roll")
    match.undo()
    assert match.result is None


def test_a_turn_can_ask_whose_dice_are_in_use():
    def turn(state):
        text = "Roll your own" if (yield from table_rolls()) else "The box rolls"
        yield from choose(0, "go", text, [Option("go", "Go", None)], wait=True)

    match = table_match(pig_with(turn=turn))
    assert match.prompt.text == "Roll your own"
    match.switch_dice(DiceSource.BOX)
    assert play(match, "go").prompt.text == "The box rolls"


def test_a_renamed_seat_keeps_its_game():
    renamed = play(table_match(), "4").renamed(0, "Zoë")
    assert (renamed.prompt.text, pot(renamed), renamed.step) == ("Zoë to roll", "Pot 4", 1)
    with pytest.raises(Refusal, match="two players"):
        renamed.renamed(1, "zoë")


def test_a_replay_lays_out_only_the_question_that_it_stops_at():
    laid_out = []

    def turn(state):
        for ask in ("first", "second", "third", "fourth"):

            def lay_out(options, ask=ask):
                laid_out.append(ask)
                return options[::-1]

            options = [Option("a", "A", 0), Option("b", "B", 1)]
            yield from choose(0, ask, "Which?", options, lay_out=lay_out)

    game = pig_with(turn=turn)
    match = Match(game, agree(game, seed=1))
    for _ in range(3):
        match.answer("a")
    laid_out.clear()
    match.undo()
    assert laid_out == ["third"] and [option.id for option in match.prompt.options] == ["b", "a"]
