"""How each civilization stands, as the table view shows it in either mode."""

from collections.abc import Sequence

from rules_core.engine import Counter, Setup, Standing, leaders
from rules_core.games.uranus.civilization import Civ
from rules_core.games.uranus.counters import antitoxin_counter, hearts_counter, stock_counters
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.table_options import goal


def standing(
    setup: Setup[UranusPack],
    civ: Civ,
    antitoxin: int,
    notes: Sequence[str],
    more: Sequence[Counter],
) -> Standing:
    counters = [hearts_counter(civ), antitoxin_counter(antitoxin), *more]
    note = " · ".join(filter(None, [f"Civilization {civ.step}", *notes]))
    return Standing(civ.points, f"of {goal(setup)} points", goal(setup), note, counters)


def goods_held(civ: Civ) -> list[Counter]:
    return [counter for counter in stock_counters(civ, Resource) if counter.value]


def in_the_lead(civs: Sequence[Civ]) -> list[int]:
    """By the points that stand beside the badge, so nobody leads until someone scores."""
    return leaders([civ.points for civ in civs])
