"""One whole game of each, written out for people to read. `make playthroughs` records them."""

from pathlib import Path

from rules_core.catalog import built_in_games
from rules_core.engine import Match, agree
from rules_core.engine.draws import Draws

FOLDER = Path(__file__).parent / "playthroughs"
SEED = 7
MOST_STEPS = 5000


def path_for(game):
    return FOLDER / f"{game.id}.txt"


def transcript(game):
    """Two seats follow the hints. Where a game has no bot, they mostly take the usual option."""
    match = Match(game, agree(game, seed=SEED))
    names, whims = match.setup.names, Draws(SEED)
    lines = [f"{game.title}, {match.settings.mode} mode, seed {SEED}: {' and '.join(names)}", ""]
    while True:
        for event in match.news:
            only = f"(only {', '.join(names[s] for s in event.seats)}) " if event.seats else ""
            lines.append(f"    {only}{event.text}" + (f"  [{event.why}]" if event.why else ""))
        if (prompt := match.prompt) is None:
            break
        assert match.step < MOST_STEPS, f"{game.id} did not end"
        if match.can_hint:
            option = prompt.option(match.hint())
        elif whims.below("stray", 3):
            option = prompt.options[0]
        else:
            option = whims.pick("option", prompt.options)
        lines.append(f"{prompt.text}  ->  {' / '.join([*option.group, option.label])}")
        match.answer(option.id)
    result = match.result
    lines += ["", f"Won by: {', '.join(names[seat] for seat in result.winners) or 'no player'}"]
    lines += [f"{names[seat]}: {result.scores[seat]} {result.unit}" for seat in result.ranking]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for game in built_in_games():
        path_for(game).write_text(transcript(game), "utf-8")
