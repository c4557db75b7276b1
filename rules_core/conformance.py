"""The contract that every game and mode keeps, checked under random play."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from rules_core.engine.draws import Draws
from rules_core.engine.events import Event
from rules_core.engine.game import Game, Mode
from rules_core.engine.journal import Journal, Step
from rules_core.engine.match import Match
from rules_core.engine.requests import Option, explain
from rules_core.engine.runner import Prompt
from rules_core.engine.settings import DiceSource, Settings, settings_for

__all__ = ["BrokenContract", "Draws", "Scramble", "check_game"]

Scramble = Callable[[Any, int | None, Draws], None]
"""Change, in a state, values that the seat (None: the table) may not know.

It states the game's secrets a second time, apart from the game's own mask, to hold that to.
"""

_ODDS_OF_A_CORRECTION = 12
_ODDS_OF_A_DICE_SWITCH = 40
_ODDS_OF_A_LOOK_BACK = 6


class BrokenContract(AssertionError):
    """A game did something that the box cannot rely on. The message says what."""


def check_game(
    game: Game,
    mode: Mode,
    *,
    players: int,
    seed: int,
    steps: int = 200,
    scramble: Scramble | None = None,
) -> Match:
    """Play up to `steps` random steps, with random options, and return the match.

    Raises BrokenContract at the first lapse. A mode with a mask must bring a `scramble`.
    """
    rules = game.modes[mode]
    _require(rules.mask is None or scramble is not None, "a mode with secrets needs a scramble")
    draws = Draws(seed)
    settings = _random_settings(game, mode, players, seed, draws)
    match, twin = Match(game, settings), Match(game, settings)
    seen = _all_that_shows(match)
    while match.prompt and match.step < steps:
        _check_prompt(match, match.prompt)
        if scramble:
            _check_secrets(match, scramble, draws)
            _check_what_is_worked_out_late(match, scramble, draws)
        request = _random_request(match, match.prompt, draws)
        request(match)
        request(twin)
        before, seen = seen, _all_that_shows(match)
        same = match.news == twin.news and seen == _all_that_shows(twin)
        _require(same, "the same seed and answers gave a different game")
        if not draws.below("look back", _ODDS_OF_A_LOOK_BACK) or match.result:
            _check_undo(match, before, seen)
            match = _resumed(match)
            _require(_all_that_shows(match) == seen, "resuming changed the game")
    _check_result(match)
    return match


def _require(kept: bool, lapse: str) -> None:
    if not kept:
        raise BrokenContract(lapse)


def _random_settings(game: Game, mode: Mode, players: int, seed: int, draws: Draws) -> Settings:
    options = {option.id: draws.pick("option", option.values) for option in game.options}
    may_be_bots = range(1, players) if game.modes[mode].bot else ()
    bots = [seat for seat in may_be_bots if not draws.below("bot", 4)]
    dice = draws.pick("dice", list(DiceSource))
    levels = {seat: draws.pick("level", game.modes[mode].levels) for seat in bots}
    return settings_for(
        game, seed=seed, players=players, mode=mode, dice=dice, levels=levels, options=options
    )


def _random_request(match: Match, prompt: Prompt, draws: Draws) -> Callable[[Match], None]:
    if not draws.below("switch", _ODDS_OF_A_DICE_SWITCH):
        dice = draws.pick("dice", list(DiceSource))
        return lambda target: target.switch_dice(dice)
    if not draws.below("correct", _ODDS_OF_A_CORRECTION) and (fields := match.fields()):
        field = draws.pick("field", fields)
        value = draws.pick("value", field.choices)
        return lambda target: target.correct(field.id, value)
    option = draws.pick("answer", prompt.options)
    takes = option.number
    number = takes and takes.least + draws.below("number", takes.most - takes.least + 1)
    return lambda target: target.answer(option.id, value=number)


def _viewers(match: Match) -> list[int | None]:
    return [None, *match.setup.seats]


def _all_that_shows(match: Match) -> bytes:
    prompt = match.prompt
    asked = prompt and (prompt.seat, prompt.ask, prompt.text, prompt.chance, prompt.secret)
    options = prompt and [(o.id, o.label, o.group, o.seat, o.key, o.mark) for o in prompt.options]
    views = [match.by_seat.overview(), *(match.view(seat) for seat in _viewers(match))]
    state = match._runner.snapshot().decode()
    return msgspec.json.encode([match.step, match.dice, asked, options, match.result, views, state])


def _check_prompt(match: Match, prompt: Prompt) -> None:
    where = f"the question {prompt.ask!r}"
    ids = [option.id for option in prompt.listed or prompt.options]
    _require(bool(prompt.text), f"{where} has no text")
    _require(len(set(ids)) == len(ids), f"{where} repeats an option's id")
    _require(not {"undo", "redo"} & set(ids), f"{where} offers undo, which is the engine's")
    _require(prompt.seat in _viewers(match), f"{where} is for a seat that is not in the game")
    _require(not prompt.secret or prompt.seat is not None, f"{where} is secret but has no seat")
    keys = [(option.seat, option.group, option.key) for option in prompt.options if option.key]
    _require(len(set(keys)) == len(keys), f"{where} has two options on one key")
    _worked_out_late(prompt, prompt.options)
    for option in prompt.options:
        _require(bool(option.id and option.label), f"{where} has an option with no id or label")
        try:
            hash(option.value)
        except TypeError:
            raise BrokenContract(f"{where}: the value of {option.id!r} is mutable") from None
    for field in match.fields():
        _require(field.value in field.choices, f"the field {field.id!r} cannot keep its value")
    if match.can_hint:
        before = match._runner.snapshot()
        _require(match.hint() == match.hint(), f"{where} gets a different hint each time")
        _require(match._runner.snapshot() == before, "a hint changed the game")


def _check_secrets(match: Match, scramble: Scramble, draws: Draws) -> None:
    runner = match._runner
    seat = draws.pick("viewer", _viewers(match))

    def known() -> object:
        fields = [(f.id, f.label, f.value, f.choices) for f in runner.rules.fields(runner.state)]
        return runner.masked(seat), match.view(seat), fields

    truth, known_before = runner.state, known()
    runner.state = runner.copy_of_state()
    try:
        scramble(runner.state, seat, draws)
        _require(known() == known_before, f"a value hidden from seat {seat} shows through")
    finally:
        runner.state = truth


def _worked_out_late(prompt: Prompt, options: Sequence[Option[Any]]) -> object:
    extras = [(explain(option.why), option.preview and option.preview()) for option in options]
    return explain(prompt.why), extras


def _check_what_is_worked_out_late(match: Match, scramble: Scramble, draws: Draws) -> None:
    """Previews and reasons read the live state, so a spare copy of the match is scrambled."""
    prompt = match.by_seat.prompt
    assert prompt is not None
    if not callable(prompt.why) and not any(o.preview or callable(o.why) for o in prompt.options):
        return
    runner = _resumed(match)._runner
    assert runner.prompt is not None
    # A question that is not secret may be on the shared screen, for anyone to look into.
    seat = prompt.seat if prompt.secret else None
    before = _worked_out_late(runner.prompt, runner.prompt.options)
    scramble(runner.state, seat, draws)
    same = _worked_out_late(runner.prompt, runner.prompt.options) == before
    _require(same, f"a preview or a reason in {prompt.ask!r} shows what is hidden from seat {seat}")


def _check_undo(match: Match, before: bytes, after: bytes) -> None:
    told: list[Event] = match.news
    match.undo()
    _require(_all_that_shows(match) == before, "undo did not restore the game")
    match.redo()
    _require(_all_that_shows(match) == after and match.news == told, "redo changed the game")


def _resumed(match: Match) -> Match:
    """The match again, from nothing but its record, by way of JSON."""
    old = match.journal

    def recall(number: int) -> Step:
        return msgspec.json.decode(msgspec.json.encode(old[number]), type=Step)

    journal = Journal(length=old.length, step=old.step, rev=old.rev, recall=recall)
    return Match(match.game, match.settings, journal)


def _check_result(match: Match) -> None:
    if result := match.result:
        lapse = "a result needs a score and a place for each seat, with the winners first"
        _require(result.fits(match.setup.players), lapse)
