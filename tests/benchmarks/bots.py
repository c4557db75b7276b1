"""That the four smaller games' bots finish, and beat a random player. Uranus has uranus_bots.py."""

from firmware_py.workbench import pool
from rules_core.catalog import built_in_games
from rules_core.engine import agree
from rules_core.simulation import Experiment, Policy
from tests.benchmarks.figures import Figure

GAMES = 1000


def tally(game, players, policy):
    settings = agree(game, seed=1, players=players, bots=range(players))
    return pool.run(Experiment(settings, policy), GAMES, pool.usable_cores(), lambda done: None)[0]


def measure():
    for game in (game for game in built_in_games() if game.id != "uranus"):
        fewest = min(tally(game, players, Policy.BOT).finished for players in game.player_counts)
        wins = tally(game, 2, Policy.DUEL).lone_bot_wins
        yield Figure(f"{game.title}, finished at its worst count", fewest, GAMES, "games", None, 1)
        yield Figure(f"{game.title}, won against random", wins, GAMES, "games", at_least=0.7)
