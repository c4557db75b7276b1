"""The rules that a table may choose, and the two sets of them that have names."""

from rules_core.engine import Mode, Preset, TableOption

NPC_RACERS = "npcs"
MOVEMENT = "movement"
ITEM_LIMIT = "item-limit"
START = "start"
FASTER_NPCS = "faster-npcs"
NEW_ORDER = "new-order"

UP_TO_SPEED = "up-to-speed"
NPCS_AHEAD, LEVEL, STAGGERED = "rivals-ahead", "level", "staggered"


def _refereed(players: int, mode: Mode) -> bool:
    return mode is Mode.REFEREE


TABLE_OPTIONS = (
    TableOption(
        NPC_RACERS,
        "Rival racers",
        ("four", "none"),
        about="Four rival kobolds. If one wins, you all lose.",
    ),
    TableOption(
        MOVEMENT,
        "Movement",
        ("all-speed", UP_TO_SPEED),
        about="Spend all your speed, or stop when you like.",
        matters=_refereed,
    ),
    TableOption(
        ITEM_LIMIT,
        "Item limit",
        ("on", "off"),
        about="A full hand draws no more cards.",
        matters=_refereed,
    ),
    TableOption(
        START,
        "Start",
        (NPCS_AHEAD, LEVEL, STAGGERED),
        about="Who starts in front. Staggered is a house rule.",
        matters=_refereed,
    ),
    TableOption(FASTER_NPCS, "Faster rivals", about="House rule: 1 more speed and 1 more swerve."),
    TableOption(
        NEW_ORDER,
        "New turn order",
        about="House rule: each round's order is drawn.",
        matters=lambda players, mode: players > 1,
    ),
)

PRESETS = (
    Preset(
        "evening",
        "House rules: a fairer race, and faster rivals",
        {START: STAGGERED, FASTER_NPCS: "on", NEW_ORDER: "on"},
    ),
    Preset(
        "rulebook",
        "As written: stop at will, and hold any cards",
        {MOVEMENT: UP_TO_SPEED, ITEM_LIMIT: "off", START: LEVEL},
    ),
)
