"""The rules that a table may choose, and the presets that name sets of them."""

from rules_core.engine import Mode, Preset, Setup, TableOption
from rules_core.games.cosmic_race.pack import RacePack

MOST_PLAYERS = 4


def _has_opponents(players: int, mode: Mode) -> bool:
    return players > 1


def _beginner_rule(seat: int) -> TableOption:
    return TableOption(
        f"beginner-{seat}",
        "Beginner",
        about="An accident costs this player no star.",
        matters=lambda players, mode: seat < players,
        seat=seat,
    )


OPTIONS = [
    *map(_beginner_rule, range(MOST_PLAYERS)),
    TableOption(
        "trophy-points",
        "Trophy points",
        about="Trophies add to the score, as well as breaking ties.",
        matters=_has_opponents,
    ),
    TableOption(
        "rival-steps",
        "Rival's steps",
        ("3", "4"),
        about="How far the Warm Up Lap's rival moves each turn.",
        matters=lambda players, mode: players == 1,
    ),
    TableOption(
        "head-start",
        "Head start",
        about="House rule: the last to fly starts with points.",
        matters=_has_opponents,
    ),
    TableOption(
        "dropped-star",
        "Lost star",
        ("anyone", "others"),
        about="Who may take a star that you drop.",
    ),
    TableOption(
        "blast-off",
        "Blast Off",
        ("racer", "ship"),
        about="Behind a racer in any lane, or any ship in yours.",
    ),
]

_AS_WRITTEN = {"dropped-star": "others", "blast-off": "ship"}

PRESETS = [
    Preset(
        "evening",
        "As written, but the last to fly starts with points",
        _AS_WRITTEN | {"head-start": "on"},
    ),
    Preset("rulebook", "As written: the last to fly wins less often", _AS_WRITTEN),
]


def loses_stars_for_good(setup: Setup[RacePack]) -> bool:
    return setup.options["dropped-star"] == "others"


def blasts_off_in_lane(setup: Setup[RacePack]) -> bool:
    return setup.options["blast-off"] == "ship"


def head_start(setup: Setup[RacePack]) -> int:
    """The points of the last player in the turn order."""
    if setup.players == 1 or not setup.is_on("head-start"):
        return 0
    return setup.pack.head_start[setup.players - 2]
