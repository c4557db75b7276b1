"""Who wins Deadly Kobold Racing between normal bots: by first-round place, by lane, or an NPC.

python -m tests.benchmarks.kobold_starts --games 1000 --seed 2026
"""

from collections import Counter

import click

from rules_core.engine import DiceSource
from rules_core.engine.runner import OneWayRunner
from rules_core.games.kobold_racing import GAME
from rules_core.games.kobold_racing.contest import order_of_play
from tests.benchmarks.opponents import Share, experiment, timed_answers


def races(trial, games):
    """The lanes and the order that each began with, and its winners."""
    rules, setup = GAME.modes[trial.settings.mode], trial.settings.setup(GAME)
    for number in range(games):
        runner, start = OneWayRunner(rules, setup, trial.seed_of(number), DiceSource.BOX), None
        for _ in timed_answers(runner, trial.max_steps):
            if not start and (order := order_of_play(runner.state)):
                start = [player.square.lane for player in runner.state.players], order
        yield *start, runner.result.winners


def times_fair(wins, starts, players):
    shares = [Share(wins[key] / starts[key], starts[key]) for key in sorted(starts)]
    figures = " ".join(f"{share.part * players:.2f}" for share in shares)
    return f"{figures}, each ± {max(share.error for share in shares) * players:.2f} or less"


def report(trial, games):
    players, npc_wins = len(trial.settings.names), 0
    places, place_wins, lanes, lane_wins = Counter(), Counter(), Counter(), Counter()
    for lane_of, order, winners in races(trial, games):
        npc_wins += not winners
        for winner in winners:
            places.update(range(players))
            lanes.update(lane_of)
            place_wins[order.index(winner)] += 1
            lane_wins[lane_of[winner]] += 1
    print(f"{players} at the table: NPCs won {Share(npc_wins / games, games)}")
    if players > 1:
        print(f"  of a fair share, by place: {times_fair(place_wins, places, players)}")
        print(f"  by lane: {times_fair(lane_wins, lanes, players)}", flush=True)


@click.command(help=__doc__)
@click.option("--games", default=1000, show_default=True)
@click.option("--players", type=int, multiple=True, default=(1, 2, 3, 4))
@click.option("--preset", default="evening", show_default=True, help="Or none.")
@click.option("--seed", default=1, show_default=True)
def main(games, players, preset, seed):
    for count in players:
        report(
            experiment(GAME, count, seed=seed, preset=None if preset == "none" else preset), games
        )


if __name__ == "__main__":
    main()
