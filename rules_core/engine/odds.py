"""Exact odds of pools, roll-offs and special dice, and their wording for "why"."""

from fractions import Fraction
from typing import TYPE_CHECKING, TypeVar

from rules_core.engine.dice import is_hit
from rules_core.engine.die import D6, HIT, Die
from rules_core.engine.errors import Refusal

if TYPE_CHECKING:
    # Slow to load on a Pi, so each function imports it when somebody asks for odds.
    import icepool

T = TypeVar("T")

MOST_DICE_FOR_ODDS = 100


def hit_odds(count: int, dc: int) -> dict[int, Fraction]:
    """The chance of each possible number of hits on `count` d6, fewest first."""
    return chances_of(_hits(count, dc))


def margin_odds(count: int, against: int, dc: int) -> dict[int, Fraction]:
    """The chance of each possible margin, lowest first: the first pool's hits less the second's."""
    return chances_of(_hits(count, dc) - _hits(against, dc))


def sum_odds(count: int) -> dict[int, Fraction]:
    """The chance of each sum of `count` d6, lowest first."""
    return chances_of(_pool(count, D6.values))


def face_odds(die: Die) -> dict[str, Fraction]:
    """The chance of each face, in the die's own order."""
    import icepool

    chances: dict[str, Fraction] = chances_of(icepool.Die(die.faces))
    return {face: chances[face] for face in die.outcomes}


def roll_off_why(count: int, against: int, dc: int) -> str:
    """Like "Win 62%, tie 20%, lose 18%", for the side that rolls `count` dice."""
    margins = margin_odds(count, against, dc)
    win = sum((chance for margin, chance in margins.items() if margin > 0), Fraction())
    tie = margins.get(0, Fraction())
    return f"Win {_percent(win)}, tie {_percent(tie)}, lose {_percent(1 - win - tie)}"


def storm_why(die: Die) -> str:
    """Like "Storm 2: hit 50%, miss 50%"."""
    hit = face_odds(die).get(HIT, Fraction())
    return f"{die.label}: hit {_percent(hit)}, miss {_percent(1 - hit)}"


def check_pool(count: int) -> None:
    """Refuse more dice than odds are worked out for."""
    if not 0 <= count <= MOST_DICE_FOR_ODDS:
        raise Refusal("limit", f"odds take pools up to the limit of {MOST_DICE_FOR_ODDS} dice")


def _hits(count: int, dc: int) -> "icepool.Die[int]":
    return _pool(count, [int(is_hit(face, dc)) for face in D6.values])


def _pool(count: int, face_values: list[int]) -> "icepool.Die[int]":
    check_pool(count)
    import icepool

    one_die: icepool.Die[int] = icepool.Die(face_values)
    return count @ one_die


def chances_of(die: "icepool.Die[T]") -> dict[T, Fraction]:
    """In the order of its outcomes."""
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def _percent(chance: Fraction) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    if Fraction(99, 100) < chance < 1:
        return ">99%"
    return f"{round(chance * 100)}%"
