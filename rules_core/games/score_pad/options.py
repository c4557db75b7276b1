"""What a table settles before it keeps score. A sheet gives each a value to start from."""

from rules_core.engine import Setup, TableOption
from rules_core.games.score_pad.pack import LARGEST, MOST_ROUNDS, Sheet

_NONE = "none"

OPTIONS = (
    TableOption("wins", "Who wins", ("highest", "lowest"), "The total that wins"),
    TableOption(
        "target",
        "Target",
        (_NONE, "10", "21", "50", "100", "200", "500", "1000", "5000", "10000"),
        "It ends when a total reaches this",
        number=(1, LARGEST),
    ),
    TableOption(
        "rounds",
        "Rounds",
        (_NONE, *map(str, range(1, 14))),
        "It ends after so many rounds",
        number=(1, MOST_ROUNDS),
    ),
    TableOption(
        "teams",
        "Teams",
        (_NONE, "2", "3", "4"),
        "Seats join the teams in turn",
        matters=lambda players, mode: players > 2,
    ),
)


def options_of(sheet: Sheet) -> dict[str, str]:
    return {option.id: str(getattr(sheet, option.id) or _NONE) for option in OPTIONS}


def lowest_wins(setup: Setup[Sheet]) -> bool:
    return setup.options["wins"] == "lowest"


def target(setup: Setup[Sheet]) -> int | None:
    return _number(setup, "target")


def last_round(setup: Setup[Sheet]) -> int | None:
    return _number(setup, "rounds") if setup.pack.scores else None


def teams(setup: Setup[Sheet]) -> int | None:
    """None where there would be nobody to team up with."""
    count = _number(setup, "teams")
    return count if count and count < setup.players else None


def _number(setup: Setup[Sheet], option: str) -> int | None:
    return None if setup.options[option] == _NONE else int(setup.options[option])
