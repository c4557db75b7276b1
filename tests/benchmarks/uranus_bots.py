"""Bot games of Terraforming Uranus: how many end, how long they take, and which cards take effect.

Run it with `python -m tests.benchmarks.uranus_bots --games 200`.
"""

import argparse
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from rules_core.engine import BotSeat, DiceSource, Mode, agree
from rules_core.engine.draws import Draws
from rules_core.engine.runner import Runner
from rules_core.games.uranus import GAME
from rules_core.games.uranus.referee.state import Stage

MOST_ROUNDS = 60
# Bringing a card into play names it too, but is no effect of it.
NOT_AN_EFFECT = {"launch", "improve", "satellite"}


@dataclass
class Record:
    rounds: int = 0
    winner: int | None = None
    """The winner's place in the first round's turn order."""
    turns: int = 0
    answers: Counter = field(default_factory=Counter)
    destructions: int = 0
    cards: set = field(default_factory=set)


def play(players, seed, options=None):
    """One game in which the bot answers each question that a person would be asked."""
    rules, record = GAME.modes[Mode.REFEREE], Record()
    setup = agree(GAME, seed=seed, players=players, options=options).setup(GAME)
    runner, whims = Runner(rules, setup, seed, DiceSource.BOX), Draws(-seed - 1)
    runner.start()
    first = runner.state.round.first
    while (prompt := runner.prompt) and runner.state.round.number <= MOST_ROUNDS:
        record.answers["market" if runner.state.stage is Stage.MARKET else "turn"] += 1
        seat = BotSeat(
            runner.masked(prompt.seat), prompt.seat, prompt.ask, prompt.options, (), whims
        )
        runner.answer(prompt.option(rules.bot(seat)))
    # An event's reasons begin with the name of each card that had a part in it.
    credit = re.compile(f"({'|'.join(map(re.escape, setup.pack.cards))}): ")
    for event in runner.events:
        record.turns += event.kind == "turn"
        record.destructions += event.kind == "destroyed"
        if event.kind not in NOT_AN_EFFECT:
            record.cards.update(credit.findall(event.why))
    record.rounds = runner.state.round.number
    if runner.result:
        record.winner = (runner.result.winners[0] - first) % players
    return record


def presses_a_turn(players, seed):
    """The bot's choices entered on the basic panel, with the turn's share of the market."""
    from tests.firmware_py.box import Box
    from tests.firmware_py.games.test_uranus import play_as_the_bot_would

    with TemporaryDirectory() as folder, Box(Path(folder), seed=seed) as box:
        box.start("uranus", players=players)
        play_as_the_bot_would(box)
        return box.presses / sum(event.kind == "turn" for event in box.match.past_events())


def report(players, records):
    won = [record for record in records if record.winner is not None]
    rounds = sorted(record.rounds for record in won)
    wins = Counter(record.winner for record in won)

    def a_turn(part):
        return median(record.answers[part] / record.turns for record in records)

    print(f"{players} players: {len(won)} of {len(records)} won within {MOST_ROUNDS} rounds")
    print(f"  rounds: median {median(rounds):g}, from {rounds[0]} to {rounds[-1]}")
    print(f"  answers a turn: {a_turn('turn'):.1f}, and {a_turn('market'):.1f} in the market")
    destructions = [record.destructions for record in records]
    print(f"  destructions a game: median {median(destructions):g}, mean {mean(destructions):.2f}")
    shares = " ".join(f"{wins[place] / len(won):.0%}" for place in range(players))
    print(f"  wins in turn order: {shares}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each player count")
    parser.add_argument("--players", type=int, nargs="+", default=list(GAME.player_counts))
    parser.add_argument("--on-the-box", type=int, default=3, help="games in which to count presses")
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    given = parser.parse_args()
    options = dict(option.split("=") for option in given.option)
    games_with = Counter(dict.fromkeys(agree(GAME, seed=0).setup(GAME).pack.cards, 0))
    for players in given.players:
        records = [play(players, players * 10_000 + n, options) for n in range(given.games)]
        report(players, records)
        if presses := [presses_a_turn(players, seed) for seed in range(given.on_the_box)]:
            print(f"  key presses a turn: {median(presses):.0f}")
        for record in records:
            games_with.update(record.cards)
    print(f"{sum(map(bool, games_with.values()))} of {len(games_with)} cards took effect")
    rarest = reversed(games_with.most_common()[-12:])
    print(f"  in the fewest games: {', '.join(f'{name} {games}' for name, games in rarest)}")


if __name__ == "__main__":
    main()
