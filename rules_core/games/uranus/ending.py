"""Who wins, and when."""

from typing import Any

from rules_core.engine import Cue, Event, Result, Setup, mention
from rules_core.games.uranus.civilization import Civ
from rules_core.games.uranus.rounds import Round
from rules_core.games.uranus.table_options import ENDING, goal, varies

TIE_RULE = "A tie goes to most resources, and then to the later turn"


def winning_rule(setup: Setup[Any]) -> str:
    if varies(setup, ENDING):
        return (
            f"Once anyone has {goal(setup)} terra points, the round is played out. Most points win"
        )
    return f"The first to {goal(setup)} terra points wins"


def most_points(setup: Setup[Any]) -> int:
    """That the table can enter. A round that is played out goes on past the goal."""
    return goal(setup) * (2 if varies(setup, ENDING) else 1)


def winner(setup: Setup[Any], round: Round, civs: list[Civ], *, round_is_over: bool) -> int | None:
    enough = goal(setup)
    there = [seat for seat, civ in enumerate(civs) if civ.points >= enough]
    if not there:
        return None
    if not varies(setup, ENDING):
        return there[0]

    def standing(seat: int) -> tuple[int, int, int]:
        place = round.order_from(round.first).index(seat)
        return civs[seat].points, sum(civs[seat].stock.values()), place

    return max(there, key=standing) if round_is_over else None


def won(setup: Setup[Any], seat: int) -> Event:
    why = f"{winning_rule(setup)}. {TIE_RULE}" if varies(setup, ENDING) else winning_rule(setup)
    return Event("win", f"{mention(seat)} terraforms Uranus", why, cue=Cue.WIN, owner=seat)


def final_result(civs: list[Civ], winner: int) -> Result:
    points = [civ.points for civ in civs]
    ranking = sorted(range(len(civs)), key=lambda seat: (seat != winner, -points[seat]))
    return Result(points, [winner], ranking, "terra points")
