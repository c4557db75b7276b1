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
    "Cards a turn: the purple die plus the pack's allowance, or the purple die alone.",
    _is_refereed,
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

PACE = TableOption(
    "pace",
    "Pace",
    ("steps", "quick"),
    "With quick, one answer can make a whole purchase, or use all your dice.",
    _is_refereed,
)
RESPONSES = TableOption(
    "responses",
    "Responses",
    ("all", "threats"),
    "With threats, a rival's card asks you only if it would set you back.",
    _is_refereed,
)
START = TableOption(
    "start", "Start", ("basic", "ahead"), "With ahead, all begin with civilization and antitoxin."
)
ENDING = TableOption(
    "ending", "Ending", ("at-once", "round"), "With round, all get as many turns. Most points win."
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
    "With none, exchanges and a Resupply Depot work again and again.",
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
    "The belt stops the ship's gear, or every civ tech as well.",
    _is_refereed,
)

OPTIONS = (
    *(MARKET, PLAY_LIMIT, FIRST_PLAYER, COMETS, DESTRUCTION, GOAL, COUNTERS),
    *(PACE, RESPONSES, START, ENDING),
    *(GATES, LOOT, LIMITS, CONTACT, ALTER_DICE, SCRAMBLING),
)


def _all_varied(*options: TableOption) -> dict[str, str]:
    return {option.id: option.values[1] for option in options}


PRESETS = (
    Preset(
        "evening",
        "House rules: a head start, fewer questions, equal turns",
        _all_varied(PACE, RESPONSES, START, ENDING),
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
