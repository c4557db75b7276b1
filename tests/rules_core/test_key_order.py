"""JSON's keys have no order, so no meaning may hang on the order of a state's dictionaries."""

import json
import random

import msgspec
import pytest
from msgspec.structs import replace

from rules_core.catalog import all_games
from rules_core.engine import Match, agree
from tests.tools import scaled

MOST_STEPS = scaled(150, 400)


def shuffled(value, chaos):
    if isinstance(value, dict):
        return {key: shuffled(value[key], chaos) for key in chaos.sample(list(value), len(value))}
    return [shuffled(item, chaos) for item in value] if isinstance(value, list) else value


def reopened_with_shuffled_keys(match, chaos):
    step = match.journal[match.step]
    if step.checkpoint is None:
        return match
    state = json.dumps(shuffled(json.loads(bytes(step.checkpoint.state)), chaos)).encode()
    checkpoint = replace(step.checkpoint, state=msgspec.Raw(state))
    match.journal.write(match.step, replace(step, checkpoint=checkpoint))
    return Match(match.game, match.settings, match.journal)


def all_that_shows(match):
    options = [(o.id, o.label, o.group) for o in match.prompt.options] if match.prompt else []
    fields = [(field.id, field.value, list(field.choices)) for field in match.fields()]
    hint = match.hint() if match.can_hint else None
    return options, hint, fields, match.view(0), match.journal[match.step].events, match.result


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(scaled(1, 12)))
@pytest.mark.parametrize(
    ("game", "mode"),
    [(game, mode) for game in all_games() for mode in game.modes],
    ids=lambda value: getattr(value, "id", None),
)
def test_a_game_goes_the_same_with_its_keys_shuffled_at_every_turn(game, mode, seed):
    chaos = random.Random(seed)
    options = {option.id: chaos.choice(option.values) for option in game.options}
    bots = [1] * bool(game.modes[mode].bot)
    settings = agree(game, seed=seed, players=3, mode=mode, options=options, bots=bots)
    plain, other = Match(game, settings), Match(game, settings)
    while plain.prompt and plain.step < MOST_STEPS:
        is_sensible = plain.can_hint and chaos.random() < 0.85
        answer = plain.hint() if is_sensible else chaos.choice(plain.prompt.options).id
        takes = plain.prompt.option(answer).number
        for match in (plain, other):
            match.answer(answer, value=takes and takes.usual)
        other = reopened_with_shuffled_keys(other, chaos)
        assert all_that_shows(other) == all_that_shows(plain)
