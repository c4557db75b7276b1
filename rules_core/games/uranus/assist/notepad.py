"""All that assist mode writes down."""

from enum import StrEnum

from msgspec import Struct

from rules_core.engine import STORM_DICE, Field, Result, Setup
from rules_core.games.uranus.board import Side
from rules_core.games.uranus.civilization import HEARTS, Civ, starting_civ
from rules_core.games.uranus.counters import counter_fields
from rules_core.games.uranus.ending import final_result, most_points
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.rounds import Round, turn_field


class Moment(StrEnum):
    """The places where the round waits for a press."""

    MARKET = "market"
    TURN = "turn"
    ROUND_END = "round-end"


class Weather(Struct):
    """The latest rolls. They stay on show until the next ones."""

    asteroids: dict[Side, list[str]] = {}
    own_asteroids: bool = False
    """The table rolls for them itself, and does not say where they fall."""
    comets: list[str] = []
    storm: str = ""
    rare_resources: list[Side] = []
    storm_dice: dict[int, str] = {}
    """By seat, each as `storm_die_record` writes it."""


def storm_die_record(level: int, face: str) -> str:
    return f"S{level} {face.upper()}"


STORM_DIE_RECORDS = {
    storm_die_record(level, face): (level, face)
    for level, die in STORM_DICE.items()
    for face in die.outcomes
}
"""The die and the face that each record stands for."""


class Notepad(Struct):
    setup: Setup[UranusPack]
    round: Round
    civs: list[Civ]
    most_hearts: list[int]
    weather: Weather
    moment: Moment = Moment.MARKET
    rare_resources: bool = False
    section_four: int | None = None
    """The pips in the active player's conversion section, once they have been asked for."""
    converted: int = 0
    winner: int | None = None

    @property
    def in_focus(self) -> int:
        """The seat whose go it is."""
        return self.round.opener if self.moment is Moment.MARKET else self.round.active

    @property
    def conversions_left(self) -> int:
        allowed = self.civs[self.round.active].black + (self.section_four or 0)
        return max(0, allowed - self.converted)


def start(setup: Setup[UranusPack]) -> Notepad:
    civs = [starting_civ(setup) for _ in setup.seats]
    return Notepad(setup, Round(setup.players), civs, [HEARTS] * setup.players, Weather())


def result(pad: Notepad) -> Result | None:
    return None if pad.winner is None else final_result(pad.civs, pad.winner)


def fields(pad: Notepad) -> list[Field]:
    found = [turn_field(pad.round, pad.setup)] if pad.moment is Moment.TURN else []
    for seat in pad.setup.seats:
        found += counter_fields(
            seat,
            pad.civs[seat],
            most_hearts=pad.most_hearts[seat],
            most_points=most_points(pad.setup),
        )
    return found
