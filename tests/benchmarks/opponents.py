"""Bots against each other: what each level is worth, and what each place in the turn order is.

    python -m tests.benchmarks.opponents blast-off levels --games 400
    python -m tests.benchmarks.opponents blast-off order --players 4 --option moon-hop=on --seed 7

Every share comes with its standard error. `python -m tests.benchmarks opponents:GAME:GAMES` holds
the same figures to their targets.
"""

from collections import Counter
from math import sqrt
from time import process_time
from typing import NamedTuple

import click

from rules_core.catalog import built_in_games, find_game
from rules_core.engine import DiceSource, Level, Refusal, settings_for
from rules_core.engine.bots import ask_bot, seated_moment
from rules_core.engine.runner import OneWayRunner
from rules_core.simulation import Experiment
from tests.benchmarks.figures import Figure

GAMES = 1000
TABLES = (2, 3, 4)
FAIR = (0.75, 1.25)
"""A place's share of the wins, over an equal share."""
MOST_THINKING_MS = 20
DUELS = {Level.HARD: (Level.NORMAL, 0.6), Level.NORMAL: (Level.EASY, 0.65)}
"""Whom each level should beat, and in what share of the decided games."""
MOSTLY_LUCK = {"blast-off"}
"""Games where a duel is reported, and has no target."""


class Share(NamedTuple):
    part: float
    games: int

    @property
    def error(self):
        return sqrt(self.part * (1 - self.part) / max(self.games, 1))

    def __str__(self):
        return f"{100 * self.part:.1f} ± {100 * self.error:.1f}%"


class Duel(NamedTuple):
    won: Share
    """By the stronger level, of the games that one seat won alone."""
    thinking_ms: float
    """Its mean CPU time for an answer, with the masking of the state."""


def experiment(game, players, *, seed=1, preset="evening", **others):
    settings = settings_for(
        game, seed=seed, players=players, bots=range(players), preset=preset, **others
    )
    return Experiment(settings)


def duel(game, stronger, weaker, games, **table):
    """Each seed is played twice with the seats exchanged, which swaps the turn order."""
    wins, answers, seconds = Counter(), Counter(), Counter()
    for seat in (0, 1):
        trial = experiment(game, 2, levels={seat: stronger, 1 - seat: weaker}, **table)
        rules, setup = game.modes[trial.settings.mode], trial.settings.setup(game)
        for number in range(games // 2):
            runner = OneWayRunner(rules, setup, trial.seed_of(number), DiceSource.BOX)
            for asked, spent in timed_answers(runner, trial.max_steps):
                answers[asked == seat] += 1
                seconds[asked == seat] += spent
            if runner.result and len(runner.result.winners) == 1:
                wins[runner.result.winners == [seat]] += 1
    won = Share(wins[True] / max(wins.total(), 1), wins.total())
    return Duel(won, 1000 * seconds[True] / max(answers[True], 1))


def timed_answers(runner, most):
    """Plays the game, and gives the seat and the CPU time of each answer."""
    runner.start()
    for answers in range(most):
        if (prompt := runner.prompt) is None:
            return
        began = process_time()
        option = ask_bot(runner, reversed(runner.events), seated_moment(0, answers))
        yield prompt.seat, process_time() - began
        runner.answer(option)


def shares_by_turn_order(game, players, games, **table):
    """Each place's share of the seats' wins, and the tally of those games."""
    tally = experiment(game, players, **table).run(range(games))
    wins = tally.wins_by_turn_order
    decided = min(wins.total(), tally.finished)
    return [Share(wins[place] / max(wins.total(), 1), decided) for place in range(players)], tally


def figures_of(game, games):
    for stronger, (weaker, least) in DUELS.items():
        won, thinking_ms = duel(game, stronger, weaker, games)
        title = f"{game.title}, {stronger} against {weaker} ({won})"
        yield Figure(title, won.part, None, "won", None, None if game.id in MOSTLY_LUCK else least)
        if stronger is Level.HARD:
            yield Figure(f"{game.title}, hard's answer", thinking_ms, None, "ms", MOST_THINKING_MS)
    for players in TABLES:
        for place, won in enumerate(shares_by_turn_order(game, players, games)[0], 1):
            title = f"{game.title}, place {place} of {players} ({won})"
            yield Figure(title, won.part, 1 / players, "won", FAIR[1], FAIR[0])


def measure(game=None, games=GAMES):
    for each in [find_game(game)] if game else built_in_games():
        if each.presets:
            yield from figures_of(each, int(games))


def print_duel(game, stronger, games, table):
    weaker = DUELS[stronger][0]
    won, thinking_ms = duel(game, stronger, weaker, games, **table)
    outcome = f"{won} of {won.games} decided games, at {thinking_ms:.2f} ms an answer"
    print(f"{stronger} against {weaker}: {outcome}", flush=True)


def print_order(game, players, games, level, table):
    levels = dict.fromkeys(range(players), level)
    shares, tally = shares_by_turn_order(game, players, games, levels=levels, **table)
    times_fair = " ".join(f"{won.part * players:.2f}" for won in shares)
    print(f"{players} players, first to last: {', '.join(map(str, shares))}")
    print(f"  {times_fair} of a fair share, in {tally.finished} finished games", end="")
    print(f" of a median {tally.length_at(0.5)} answers", flush=True)
    for unfinished in tally.unfinished[:1]:
        print(f"  seed {unfinished.seed} did not finish: {unfinished.reason}")


@click.command(help=__doc__)
@click.argument("game")
@click.argument("part", type=click.Choice(["levels", "hard", "normal", "order"]))
@click.option("--games", default=GAMES, show_default=True, help="For each duel or table.")
@click.option("--players", type=int, multiple=True, default=TABLES, help="For `order`.")
@click.option("--level", type=click.Choice([*map(str, Level)]), default="normal", help="Likewise.")
@click.option("--preset", default="evening", show_default=True, help="Or none.")
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE")
@click.option("--seed", default=1, show_default=True)
def main(game, part, games, players, level, preset, options, seed):
    table = {
        "seed": seed,
        "preset": None if preset == "none" else preset,
        "options": dict(option.partition("=")[::2] for option in options),
    }
    try:
        for stronger in DUELS:
            if part in ("levels", stronger):
                print_duel(find_game(game), stronger, games, table)
        for count in players if part == "order" else ():
            print_order(find_game(game), count, games, Level(level), table)
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None


if __name__ == "__main__":
    main()
