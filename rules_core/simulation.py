"""Games that nobody plays, and the count of how they went."""

from collections import Counter
from enum import StrEnum
from math import sqrt
from typing import Any

from msgspec import Struct, field

from rules_core.catalog import find_game
from rules_core.engine.bots import ask_bot, seated_moment
from rules_core.engine.draws import Draws
from rules_core.engine.runner import OneWayRunner, Runner
from rules_core.engine.settings import DiceSource, Settings

MOST_UNFINISHED_LISTED = 100

_Z_95 = 1.959964


class Policy(StrEnum):
    BOT = "bot"
    RANDOM = "random"
    DUEL = "duel"
    """One bot against random players. It moves on a seat with each game."""


class Unfinished(Struct, frozen=True, order=True):
    number: int
    seed: int
    reason: str


class Tally(Struct):
    """Its size does not depend on how many games it counts, and the order of adding is free."""

    games: int = 0
    steps: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    """By seat. A shared win counts for each of its winners."""
    wins_by_turn_order: Counter[int] = field(default_factory=Counter)
    """By place in the first round, from 0."""
    lone_bot_wins: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """Finished games, by the number of choices answered in them."""
    events: Counter[str] = field(default_factory=Counter)
    unfinished: list[Unfinished] = []

    @property
    def finished(self) -> int:
        return self.lengths.total()

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.steps += other.steps
        self.lone_bot_wins += other.lone_bot_wins
        self.wins += other.wins
        self.wins_by_turn_order += other.wins_by_turn_order
        self.lengths += other.lengths
        self.events += other.events
        self.unfinished = sorted(self.unfinished + other.unfinished)[:MOST_UNFINISHED_LISTED]

    def length_at(self, share: float) -> int | None:
        """The length that this share of the finished games did not exceed."""
        counted = 0
        for length in sorted(self.lengths):
            counted += self.lengths[length]
            if counted >= share * self.finished:
                return length
        return None


class Experiment(Struct, frozen=True):
    settings: Settings
    """With a bot in every seat."""
    policy: Policy = Policy.BOT
    max_steps: int = 50_000

    def seed_of(self, number: int) -> int:
        """The first game has the seed itself, so that any one game can be run again alone."""
        seed = self.settings.seed
        return Draws(seed).below(f"game:{number}", 2**53) if number else seed

    def run(self, numbers: range) -> Tally:
        game = find_game(self.settings.game)
        rules, setup = game.modes[self.settings.mode], self.settings.setup(game)
        tally = Tally()
        for number in numbers:
            runner = OneWayRunner(rules, setup, self.seed_of(number), DiceSource.BOX)
            self._play(runner, number, tally)
        return tally

    def _play(self, runner: Runner[Any], number: int, tally: Tally) -> None:
        lone_bot = number % runner.setup.players
        whims = Draws(runner.seed).stream("random player")
        all_bots, duel = self.policy is Policy.BOT, self.policy is Policy.DUEL
        answers, most = 0, self.max_steps
        reason = f"given up after {most} steps"
        order: list[int] = []
        try:
            runner.start()
            while (prompt := runner.prompt) and answers + runner.chances < most:
                if len(order) < runner.setup.players:
                    order = _order_so_far(runner, order, prompt.seat)
                if all_bots or (duel and prompt.seat == lone_bot):
                    option = ask_bot(runner, reversed(runner.events), seated_moment(0, answers))
                else:
                    option = prompt.options[next(whims) % len(prompt.options)]
                runner.answer(option)
                answers += 1
            result = runner.result
        except Exception as error:
            # A designer wants the seed of a game that breaks, and the count of those that do not.
            result, reason = None, repr(error)
        tally.games += 1
        tally.steps += answers + runner.chances
        tally.events.update([event.kind for event in runner.events])
        if result:
            tally.wins.update(result.winners)
            order += [seat for seat in runner.setup.seats if seat not in order]
            tally.wins_by_turn_order.update(map(order.index, result.winners))
            tally.lengths[answers] += 1
            tally.lone_bot_wins += lone_bot in result.winners
        elif len(tally.unfinished) < MOST_UNFINISHED_LISTED:
            tally.unfinished.append(Unfinished(number, runner.seed, reason))


def _order_so_far(runner: Runner[Any], order: list[int], asked: int | None) -> list[int]:
    if order_of_play := runner.rules.order_of_play:
        return list(order_of_play(runner.state))
    return order if asked is None or asked in order else [*order, asked]


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    if not games:
        return 0.0, 1.0
    share, spread = wins / games, _Z_95**2 / games
    middle = (share + spread / 2) / (1 + spread)
    reach = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)
