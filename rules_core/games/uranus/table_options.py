"""The switches that a table sets before the game."""

from typing import Any

from rules_core.engine import Mode, Setup, TableOption

MARKET = TableOption(
    "market", "Market", ("round", "turn"), "One market a round, or one before every turn."
)
PLAY_LIMIT = TableOption(
    "play-limit",
    "Play limit",
    ("roomy", "strict"),
    "Cards a turn: the purple die plus the pack's allowance, or the purple die alone.",
    lambda players, mode: mode is Mode.REFEREE,
)
FIRST_PLAYER = TableOption(
    "first-player",
    "First player",
    ("fixed", "moving"),
    "The first player stays, or moves on one seat each round, which is fairer.",
)
COMETS = TableOption(
    "comets", "Comets", ("each", "one"), "Between turns: a comet for each player, or one in all."
)
DESTRUCTION = TableOption(
    "destruction", "Destruction", ("full", "mild"), "With mild, a lost ship keeps its augments."
)
GOAL = TableOption("goal", "Points to win", ("20", "12"), "The terra points that win the game.")
COUNTERS = TableOption(
    "counters",
    "Counters",
    ("steps", "numbers"),
    "With numbers, any counter can also be set by entering its new value.",
    lambda players, mode: mode is Mode.ASSIST,
)

OPTIONS = (MARKET, PLAY_LIMIT, FIRST_PLAYER, COMETS, DESTRUCTION, GOAL, COUNTERS)


def varies(setup: Setup[Any], option: TableOption) -> bool:
    """Whether the table chose the option's second value."""
    return setup.options[option.id] != option.values[0]


def goal(setup: Setup[Any]) -> int:
    return int(setup.options[GOAL.id])
