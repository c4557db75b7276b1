"""Steps a second, against the release and against OpenSpiel's Python dominoes."""

import json
import random
import tempfile
import time
from itertools import count, product
from pathlib import Path

from rules_core.catalog import built_in_games
from rules_core.engine import agree
from rules_core.simulation import Experiment, Policy
from tests.benchmarks.figures import Figure
from tests.benchmarks.saves import RELEASE
from tests.samples.record import Release
from tests.tools import starboard

ROUNDS = 41
SECONDS = 0.15
GAMES_SIMULATED = {
    "cosmic-race": 40,
    "blast-off": 100,
    "kobold-racing": 100,
    "constellations": 100,
    "uranus": 4,
}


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


def against_openspiel():
    """The round with the median ratio. Rounds are short, so a busy machine slows both alike."""
    baseline = dominoes()
    for game in built_in_games():
        games = random_games(game)
        rounds = [(steps_a_second(games), steps_a_second(baseline)) for _ in range(ROUNDS)]
        ours, theirs = sorted(rounds, key=lambda pair: pair[0] / pair[1])[ROUNDS // 2]
        yield Figure(f"random play, {game.title}, against OpenSpiel", ours, theirs, "steps/s")


def against_the_release():
    """The same games by `simulate`. Each has the best of three turns."""

    def speed(printed):
        report = json.loads(printed)
        return report["steps"] / report["seconds"]

    with tempfile.TemporaryDirectory() as scratch:
        release = Release(RELEASE, Path(scratch))
        for game, policy in product(built_in_games(), ("bot", "random")):
            games = GAMES_SIMULATED[game.id]
            command = f"simulate {game.id} --games {games} --policy {policy} --seed 1 --jobs 1"
            arguments = [*command.split(), "--max-steps", "5000", "--json"]
            turns = [
                (speed(starboard(*arguments).stdout), speed(release.run(*arguments)))
                for _ in range(3)
            ]
            ours, released = map(max, zip(*turns, strict=True))
            name = f"simulate, {game.title}, {policy}, against the release"
            yield Figure(name, ours, released, "steps/s", at_least=0.5)


def measure():
    yield from against_the_release()
    yield from against_openspiel()
