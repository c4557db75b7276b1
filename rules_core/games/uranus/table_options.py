"""The switches that a table sets before the game, and the presets that name sets of them."""

from typing import Any

from rules_core.engine import Mode, Preset, Setup, TableOption
from rules_core.games.uranus.board import SIDES


def _is_refereed(players: int, mode: Mode) -> bool:
    return mode is Mode.REFEREE


MARKET = TableOption(
    "market", "Market", ("round", "turn"), "One market a round, or one before every turn."
)
PLAY_LIMIT = TableOption(
    "play-limit",
    "Play limit",
    ("roomy", "strict"),
    "With strict, the purple die alone is your cards a turn.",
    _is_refereed,
)
FIRST_PLAYER = TableOption(
    "first-player",
    "First player",
    ("fixed", "moving"),
    "It stays, or moves on one seat each round.",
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
    "With numbers, you can enter a counter's new value.",
    lambda players, mode: mode is Mode.ASSIST,
)

PACE = TableOption(
    "pace",
    "Pace",
    ("steps", "quick"),
    "With quick, one answer does a run of chores.",
    _is_refereed,
)
RESPONSES = TableOption(
    "responses",
    "Responses",
    ("all", "threats"),
    "With threats, you are asked only if a card hurts you.",
    _is_refereed,
)
START = TableOption(
    "start", "Start", ("basic", "ahead"), "With ahead, all begin with civilization and antitoxin."
)
ENDING = TableOption(
    "ending", "Ending", ("at-once", "round"), "With round, all get as many turns. Most points win."
)
OPENER = TableOption(
    "opener", "Market opener", ("rotates", "by-lot"), "Who goes first in each round's market."
)

GATES = TableOption(
    "gates",
    "Gates",
    ("own-turn", "any-turn"),
    "When your open gates work.",
    _is_refereed,
)
LOOT = TableOption(
    "loot",
    "Loot",
    ("own-turn", "any-time"),
    "When loot that is no response can be played.",
    _is_refereed,
)
LIMITS = TableOption(
    "limits",
    "Limits",
    ("house", "none"),
    "On exchanges, and on a Resupply Depot's repairs.",
    _is_refereed,
)
CONTACT = TableOption(
    "contact",
    "Contact",
    ("any-base", "players"),
    "Whether an empty seat's base gives knowledge too.",
    lambda players, mode: mode is Mode.REFEREE and players < len(SIDES),
)
ALTER_DICE = TableOption(
    "alter-dice",
    "Alter dice",
    ("own", "any"),
    "God's Hand sets a roll that concerns you, or any roll.",
    _is_refereed,
)
SCRAMBLING = TableOption(
    "scrambling",
    "Scrambling",
    ("ship", "all-tech"),
    "The belt stops ship gear, or all civ tech too.",
    _is_refereed,
)

OPTIONS = (
    *(MARKET, PLAY_LIMIT, FIRST_PLAYER, COMETS, DESTRUCTION, GOAL, COUNTERS),
    *(PACE, RESPONSES, START, ENDING, OPENER),
    *(GATES, LOOT, LIMITS, CONTACT, ALTER_DICE, SCRAMBLING),
)


def _all_varied(*options: TableOption) -> dict[str, str]:
    return {option.id: option.values[1] for option in options}


PRESETS = (
    Preset(
        "evening",
        "House rules: a head start, fewer questions, equal turns",
        _all_varied(PACE, RESPONSES, START, ENDING, OPENER),
    ),
    Preset(
        "rulebook",
        "As written: much longer, and you can act out of turn",
        _all_varied(PLAY_LIMIT, GATES, LOOT, LIMITS, CONTACT, ALTER_DICE, SCRAMBLING),
    ),
)


def varies(setup: Setup[Any], option: TableOption) -> bool:
    """Whether the table chose the option's second value."""
    return setup.options[option.id] != option.values[0]


def goal(setup: Setup[Any]) -> int:
    return int(setup.options[GOAL.id])
