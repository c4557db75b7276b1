"""Presses a turn on a panel of four keys, against the release's own code given the same answers.

Curtains and results that wait are counted, and so is the set-up. First-time tips are not.
One game alone: `python -m tests.benchmarks presses:uranus`; one mode: `presses:uranus:assist`.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import four_keys
from tests.benchmarks.figures import Figure
from tests.benchmarks.saves import RELEASE
from tests.samples.record import Release

TABLES = ((2, 1), (3, 2), (4, 3))
"""Players and seed."""
MOST_ANSWERS = {"referee": 500, "assist": 120}


class Habits(NamedTuple):
    """How a game is played, and what counts as a turn of it."""

    turn_asks: set[str]
    """Refereed, a turn is a run of these questions to one seat."""
    weights: dict[str, float]
    """In assist mode, how often people pick an option whose id matches. Invented, not observed."""
    turn_ends: str
    """In assist mode, the ids of which a turn has one."""
    at_most: float | None = None
    """The target when refereed."""
    in_an_evening: float | None = None
    """The most presses a turn with the preset `evening`, which the release lacks."""


GAMES = {
    "cosmic-race": Habits(
        {"steer"}, {"stop": 6, "faster|slower": 3, "crash": 2}, "stop|crash", at_most=2 / 3
    ),
    "blast-off": Habits({"turn"}, {"roll": 12, "landed": 2, "on-moon": 0.2}, "roll"),
    "kobold-racing": Habits(
        {"move"},
        {"keep|done": 6, "shift-up": 4, "shift-down|collide|same-roll": 1, "new-roll|wall": 0.5},
        "keep|shift-up|shift-down",
        at_most=2 / 3,
    ),
    "constellations": Habits({"turn"}, {r"claim-\d-(\d)-\1": 6, r"claim-.*": 1}, "claim-.*"),
    "uranus": Habits(
        {"move", "produce"},
        {
            "end-turn|done|next-round": 8,
            r"(fuel|scraps|dust|ore)[+-]1:\d": 2,
            r"points\+1:\d|advance:.*": 1,
        },
        "end-turn",
        at_most=3 / 4,
        in_an_evening=45,
    ),
}


def plausible(prompt, weights, chaos):
    """By the weights, for the seat whose turn it is. Otherwise the usual or just after it."""
    options = [o for o in prompt.options if prompt.owner is None or o.seat in (None, prompt.owner)]
    mine = [option.id for option in options]
    odds = [next((w for ids, w in weights.items() if re.fullmatch(ids, id)), 0) for id in mine]
    if any(odds):
        return chaos.choices(mine, odds)[0]
    usual = next((place for place, option in enumerate(options) if option.usual), 0)
    return chaos.choice((mine[usual:] + mine[:usual])[:3])


def script(game, mode, players, seed, preset=None):
    """A table with its answers, and how many turns they make."""
    table, habits, chaos = (game, mode, players, seed, preset), GAMES[game], random.Random(seed)
    match, answers, seats = four_keys.new_match(*table), [], []
    while (prompt := match.prompt) and len(answers) < MOST_ANSWERS[mode]:
        is_refereed = mode == "referee"
        answers.append(match.hint() if is_refereed else plausible(prompt, habits.weights, chaos))
        seats += [prompt.seat] * (prompt.ask in habits.turn_asks)
        match.answer(answers[-1])
    if mode == "referee":
        return (table, answers), len(list(groupby(seats)))
    return (table, answers), sum(bool(re.fullmatch(habits.turn_ends, id)) for id in answers)


def with_straight_runs(table, answers):
    """Kobold's bot takes every step singly. A person drives straight on where that is the same."""
    match, left, shorter = four_keys.new_match(*table), list(answers), []
    while left:
        runs = [o.value.squares for o in match.prompt.options if o.id == "straight-on"]
        is_a_run = runs and left[: runs[0]] == ["forward"] * runs[0]
        shorter.append("straight-on" if is_a_run else left[0])
        del left[: runs[0] if is_a_run else 1]
        match.answer(shorter[-1])
    return table, shorter


def in_the_release(scripts):
    with tempfile.TemporaryDirectory() as scratch:
        how = Release(RELEASE, Path(scratch)).how
        command = [sys.executable, "-P", four_keys.__file__]
        return json.loads(
            subprocess.check_output(command, input=json.dumps(scripts).encode(), **how)
        )


def in_this_checkout(scripts):
    return [four_keys.presses_by_ask(*script) for script in scripts]


def presses_a_turn(measure, scripts, turns, target=None):
    ours, released = (
        sum(sum(by_ask.values()) for by_ask in play(scripts)) / sum(turns)
        for play in (in_this_checkout, in_the_release)
    )
    return Figure(measure, ours, released, "presses", target)


def figures_of(game, mode):
    scripts, turns = zip(*(script(game, mode, *table) for table in TABLES), strict=True)
    title, is_refereed = f"a turn of {game}, {mode}", mode == "referee"
    yield presses_a_turn(title, scripts, turns, GAMES[game].at_most if is_refereed else None)
    if (most := GAMES[game].in_an_evening) and is_refereed:
        evenings, lengths = zip(*(script(game, mode, *t, "evening") for t in TABLES), strict=True)
        presses = sum(by_ask.total() for by_ask in in_this_checkout(evenings))
        yield Figure(f"{title}, evening", presses / sum(lengths), None, "presses", most)
    if game == "kobold-racing" and is_refereed:
        scripts = [with_straight_runs(*each) for each in scripts]
        yield presses_a_turn(f"{title}, using Go", scripts, turns)


def measure(game=None, mode=None):
    for id in [game] if game else GAMES:
        for each in [mode] if mode else MOST_ANSWERS:
            yield from figures_of(id, each)
