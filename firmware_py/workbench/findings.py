"""What an experiment showed, in the shapes that the terminal, JSON and the report all use."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from rules_core.simulation import Experiment, Policy, Tally, confidence_interval

_MOST_BINS = 14


class Share(NamedTuple):
    label: str
    share: float
    low: float
    high: float

    @property
    def interval(self) -> str:
        return f"{self.low:.1%} to {self.high:.1%}"


@dataclass(frozen=True)
class Findings:
    label: str
    experiment: Experiment
    tally: Tally
    seconds: float

    @property
    def wins(self) -> list[Share]:
        """As shares of the finished games."""
        names, tally = self.experiment.settings.names, self.tally
        counts = [(name, tally.wins[seat]) for seat, name in enumerate(names)]
        if self.experiment.policy is Policy.DUEL:
            counts.append(("The bot, in any seat", tally.lone_bot_wins))
        return [self._share(name, wins) for name, wins in counts]

    @property
    def wins_by_turn_order(self) -> list[Share]:
        wins, places = self.tally.wins_by_turn_order, range(len(self.experiment.settings.names))
        return [self._share(f"Place {place + 1}", wins[place]) for place in places]

    def _share(self, label: str, wins: int) -> Share:
        games = self.tally.finished
        return Share(label, wins / max(games, 1), *confidence_interval(wins, games))

    @property
    def lengths(self) -> dict[str, int | None]:
        marks = {"min": 0, "p10": 0.1, "median": 0.5, "p90": 0.9, "max": 1}
        return {name: self.tally.length_at(share) for name, share in marks.items()}

    def events_a_game(self, kind: str) -> float:
        return self.tally.events[kind] / self.tally.games

    def length_shares(self, bins: list[range]) -> list[float]:
        lengths, finished = self.tally.lengths, max(self.tally.finished, 1)
        return [sum(lengths[length] for length in bin) / finished for bin in bins]

    def as_json(self) -> dict[str, object]:
        tally, seats = self.tally, range(len(self.experiment.settings.names))
        duel = {"bot_wins": tally.lone_bot_wins} if self.experiment.policy is Policy.DUEL else {}
        return {
            "games": tally.games,
            "finished": tally.finished,
            "wins": [tally.wins[seat] for seat in seats],
            "win_intervals": [[round(w.low, 4), round(w.high, 4)] for w in self.wins[: len(seats)]],
            "wins_by_turn_order": [tally.wins_by_turn_order[place] for place in seats],
            **duel,
            "steps": tally.steps,
            "seconds": round(self.seconds, 6),
            "seed": self.experiment.settings.seed,
            "lengths": self.lengths,
            "events": dict(sorted(tally.events.items())),
            "unfinished": [{"seed": game.seed, "reason": game.reason} for game in tally.unfinished],
        }


def length_bins(compared: list[Findings]) -> list[range]:
    """Equal stretches that cover every finished game of all the experiments."""
    lengths = [length for findings in compared for length in findings.tally.lengths]
    if not lengths:
        return []
    width = (max(lengths) - min(lengths)) // _MOST_BINS + 1
    return [range(start, start + width) for start in range(min(lengths), max(lengths) + 1, width)]


def bin_label(bin: range) -> str:
    return f"{bin[0]}-{bin[-1]}" if len(bin) > 1 else str(bin[0])


def event_kinds(compared: list[Findings]) -> list[str]:
    """The commonest first."""
    total: Counter[str] = sum((findings.tally.events for findings in compared), Counter())
    return sorted(total, key=lambda kind: (-total[kind], kind))
