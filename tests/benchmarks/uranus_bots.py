"""Bot games of Terraforming Uranus: their length and fairness, and which parts of it they use.

Run it with `python -m tests.benchmarks.uranus_bots --preset evening --games 200`.
"""

import argparse
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median, quantiles

from rules_core.engine import DiceSource, Level, Mode, agree
from rules_core.engine.bots import ask_bot, seated_moment
from rules_core.engine.runner import OneWayRunner
from rules_core.games.uranus import GAME
from rules_core.simulation import confidence_interval

MOST_ROUNDS = 60
# Bringing a card into play names it too, but is no effect of it.
NOT_AN_EFFECT = {"launch", "improve", "satellite"}
PARTS = {
    "market": ("place", "buy"),
    "production": ("produce", "convert", "advance", "improve"),
    "tug of war": ("play", "tugged", "damage", "destroyed"),
    "storms": ("storm-push", "storm-die", "push", "resist", "knocked-off"),
    "endgame": ("land", "shift", "points"),
    "other cards": ("use", "launch", "loot", "contract"),
}


@dataclass
class Record:
    rounds: int = 0
    answers: int = 0
    winner: int | None = None
    """The winner's place in the first round's turn order."""
    first_to_land_won: bool = False
    events: Counter = field(default_factory=Counter)
    cards: set = field(default_factory=set)


def play(players, seed, level=Level.NORMAL, **settings):
    """One game between bots of one level."""
    levels = dict.fromkeys(range(players), level)
    setup = agree(GAME, seed=seed, players=players, levels=levels, **settings).setup(GAME)
    runner, record = OneWayRunner(GAME.modes[Mode.REFEREE], setup, seed, DiceSource.BOX), Record()
    runner.start()
    first = runner.state.round.first
    while runner.prompt and runner.state.round.number <= MOST_ROUNDS:
        runner.answer(ask_bot(runner, (), seated_moment(0, record.answers)))
        record.answers += 1
    count_events(record, runner.events, setup.pack)
    record.rounds = runner.state.round.number
    if runner.result:
        (winner,) = runner.result.winners
        record.winner = (winner - first) % players
        record.first_to_land_won = winner == next(
            (event.owner for event in runner.events if event.kind == "land"), None
        )
    return record


def count_events(record, events, pack):
    # An event's reasons begin with the name of each card that had a part in it.
    credit, player = re.compile(f"({'|'.join(map(re.escape, pack.cards))}): "), None
    for event in events:
        record.events[event.kind] += 1
        player = event.owner if event.kind == "turn" else player
        record.events["tugged"] += event.kind == "move" and event.owner != player
        if event.kind not in NOT_AN_EFFECT:
            record.cards.update(credit.findall(event.why))


def report(players, records):
    won = [record for record in records if record.winner is not None]
    rounds, answers = sorted(r.rounds for r in won), [r.answers for r in records]
    wins, (lower, _, upper) = Counter(r.winner for r in won), quantiles(answers)
    a_turn = median(record.answers / record.events["turn"] for record in records)
    print(f"{players} players: {len(won)} of {len(records)} won within {MOST_ROUNDS} rounds")
    print(f"  rounds: median {median(rounds):g}, from {rounds[0]} to {rounds[-1]}")
    print(f"  answers: median {median(answers):g}, quartiles {lower:g} and {upper:g}")
    print(f"  answers a turn, with its share of the market: {a_turn:.1f}")
    for place in range(players):
        low, high = (players * end for end in confidence_interval(wins[place], len(won)))
        share = players * wins[place] / len(won)
        print(f"  place {place + 1} wins {share:.2f} of its fair share ({low:.2f} to {high:.2f})")
    print(f"  the first to land won {mean(record.first_to_land_won for record in won):.0%}")
    for part, kinds in PARTS.items():
        counts = (f"{kind} {mean(r.events[kind] for r in records):.2f}" for kind in kinds)
        print(f"  {part}, events a game: {', '.join(counts)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each player count")
    parser.add_argument("--players", type=int, nargs="+", default=list(GAME.player_counts))
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--level", type=Level, default=Level.NORMAL)
    parser.add_argument("--preset")
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--pack", type=lambda path: Path(path).read_text("utf-8"))
    given = parser.parse_args()
    options = dict(option.split("=") for option in given.option)
    settings = {"preset": given.preset, "options": options, "pack": given.pack}
    games_with = Counter(dict.fromkeys(agree(GAME, seed=0, **settings).setup(GAME).pack.cards, 0))
    for players in given.players:
        seeds = range(given.seed, given.seed + given.games)
        records = [play(players, seed, given.level, **settings) for seed in seeds]
        report(players, records)
        for record in records:
            games_with.update(record.cards)
    print(f"{sum(map(bool, games_with.values()))} of {len(games_with)} cards took effect")
    rarest = reversed(games_with.most_common()[-12:])
    print(f"  in the fewest games: {', '.join(f'{name} {games}' for name, games in rarest)}")


if __name__ == "__main__":
    main()
