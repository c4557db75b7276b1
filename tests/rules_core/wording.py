"""Walking through all that a game says, and the checks that its words have to pass."""

import re

from msgspec import Struct

from rules_core.engine import Draws, Match, mention, settings_for
from tests.rules_core.scene import Scene

NOT_WORDS = {"id", "value", "kind", "ask", "choices", "apply", "mark"}
NOT_READ = NOT_WORDS | {"short"}
"""On a large screen."""

_ANSWERS = 150


def texts(value, leaving_out):
    """Every text in it, with previews and reasons worked out."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Struct):
        for field in set(value.__struct_fields__) - leaving_out:
            yield from texts(getattr(value, field), leaving_out)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from texts(item, leaving_out)
    elif callable(value):
        yield from texts(value(), leaving_out)


def hinted_game(game, mode, players, seed, names=()):
    """The match after each step of a game, played mostly by the hints where there are any."""
    match = Match(game, settings_for(game, seed=seed, mode=mode, players=players, names=names))
    whims = Draws(seed)
    yield match
    while prompt := match.prompt:
        follows_hint = match.can_hint and whims.below("stray", 4)
        match.answer(match.hint() if follows_hint else whims.pick("option", prompt.options).id)
        yield match


def random_games(game, mode, dice, value_numbers):
    """The runner at each question of random play, between Ro and Al.

    There is a game for each number, in which every table option has its value of that number.
    """
    for seed, number in enumerate(value_numbers):
        options = {option.id: option.values[number] for option in game.options}
        scene = Scene(game, mode=mode, dice=dice, seed=seed, names=["Ro", "Al"], options=options)
        whims = Draws(seed)
        for _ in range(_ANSWERS):
            if scene.prompt is None:
                break
            yield scene.runner
            scene.answer(whims.pick("option", scene.options))


def shown_by_match(match, players):
    """Or by its `by_seat`."""
    views = [match.view(seat) for seat in (None, *range(players))]
    return [match.prompt, match.result, views, match.fields()]


def shown_by_runner(runner):
    views = [runner.rules.view(runner.masked(seat), seat) for seat in (None, 1)]
    return [runner.prompt, runner.events, views, runner.fields()]


def check_that_names_change_no_words(game, mode, players, leaving_out):
    namings = (["Ro", "Al"], ["Rex", "Ann"])
    games = (hinted_game(game, mode, players, 1, names[:players]) for names in namings)
    for pair in zip(*games, strict=True):
        by_seat = [sorted(texts(shown_by_match(m.by_seat, players), leaving_out)) for m in pair]
        assert by_seat[0] == by_seat[1]
        told = [[(e.pattern or e.text, e.short, e.why) for e in m.news] for m in pair]
        assert told[0] == told[1]


def check_that_no_name_is_spelt_out_and_no_mention_saved(runner):
    words = " ".join(texts(shown_by_runner(runner), NOT_WORDS))
    assert not re.search(r"\b(Ro|Al)\b", words)
    assert runner.snapshot().isascii()


def check_that_the_question_and_events_name_their_players(runner):
    prompt = runner.prompt
    if (seat := prompt.owner if prompt.seat is None else prompt.seat) is not None:
        assert prompt.text[0] == (prompt.short or prompt.text)[0] == mention(seat)
    for event in runner.events:
        if event.owner is None:
            assert not event.text.startswith((mention(0), mention(1)))
        else:
            assert mention(event.owner) in event.text


def check_that_the_question_and_news_name_their_players(match, players, of_several=()):
    """`of_several` are the kinds of event that may name players and yet have no owner."""
    if (prompt := match.by_seat.prompt) and prompt.seat is not None:
        assert prompt.text[0] == (prompt.short or prompt.text)[0] == mention(prompt.seat)
    for event in match.news:
        named = [seat for seat in range(players) if mention(seat) in event.pattern]
        is_nobodys = event.owner is None and (not named or event.kind in of_several)
        assert event.owner in named or is_nobodys
        assert not re.search(r"\bYour?\b", event.text)
        assert event.to_owner.startswith("You") == bool(event.seats)
