"""A score pad, worked in a player's words."""

from rules_core.catalog import find_game
from rules_core.engine import Match, settings_for

GAME = find_game("score-pad")


def pad(players=2, *, sheet=None, lines=None, **options):
    """With a shipped sheet by its id, or one made of these lines, or neither."""
    pack = GAME.packs[sheet].read_text("utf-8") if sheet else None
    pack = f'game = "score-pad"\n{lines}' if lines else pack
    return Match(GAME, settings_for(GAME, seed=0, players=players, pack=pack, options=options))


def score(match, *rounds):
    """Each round has a number for each seat."""
    for points in rounds:
        for seat, value in enumerate(points):
            match.answer(f"score:{seat}", value=value)


def totals(match):
    return [row.values[-1] for row in match.view()[0].rows]


def offered(match):
    return [option.id for option in match.prompt.options]


def outcome(match):
    return match.result.scores, match.result.winners


def told(match, kind):
    return [event.text for event in match.news if event.kind == kind]
