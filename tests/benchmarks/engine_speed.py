"""Steps a second under random play, against OpenSpiel's Python dominoes."""

import random
import time
from itertools import count

from rules_core.catalog import built_in_games
from rules_core.engine import agree
from rules_core.simulation import Experiment, Policy
from tests.benchmarks.figures import Figure

ROUNDS = 41
SECONDS = 0.15


def dominoes():
    import pyspiel
    from open_spiel.python.games import block_dominoes  # noqa: F401 - importing registers it

    game, chaos = pyspiel.load_game("python_block_dominoes"), random.Random(1)
    while True:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(chaos.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(chaos.choice(state.legal_actions()))
            steps += 1
        yield steps


def random_games(game):
    experiment = Experiment(agree(game, seed=1, bots=[0, 1]), Policy.RANDOM, max_steps=5000)
    return (experiment.run(range(number, number + 1)).steps for number in count())


def steps_a_second(games):
    began, steps = time.process_time(), 0
    while (seconds := time.process_time() - began) < SECONDS:
        steps += next(games)
    return steps / seconds


def measure():
    """The round with the median ratio. Rounds are short, so a busy machine slows both alike."""
    baseline = dominoes()
    for game in built_in_games():
        games = random_games(game)
        rounds = [(steps_a_second(games), steps_a_second(baseline)) for _ in range(ROUNDS)]
        ours, theirs = sorted(rounds, key=lambda pair: pair[0] / pair[1])[ROUNDS // 2]
        target = 1 / 3 if game.id == "uranus" else 1
        yield Figure(f"random play, {game.title}", ours, theirs, "steps/s", at_least=target)
