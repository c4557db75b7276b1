"""The bot's chart: how many turns a body is from each space, in an empty sky."""

from functools import lru_cache
from itertools import zip_longest
from math import inf
from typing import TypeAlias

from rules_core.games.blast_off.moves import must_turn
from rules_core.games.blast_off.sky import CENTRE, HIGHEST_ROLL, Heading, Line, Sky, Space, is_under

Route: TypeAlias = dict[Heading, dict[Space, float]]
"""The turns to expect until landing, by the way a craft faces and where it is."""

_SWEEPS = 4
_SWEEPS_WITH_LAPS = 16
"""Where inward flight is restricted, a miss can cost a lap of the board."""
_FIRST_GUESS_TURNS = 2.0
_FIRST_GUESS_STEPS_A_TURN = 4.0


# A chart costs as much as a thousand decisions, and each decision reads several.
@lru_cache(maxsize=32)
def route_to(sky: Sky, body: str, turning_manoeuvre: bool, inward_to_land: bool) -> Route:
    """Value iteration. Working outward from the body, a few sweeps are enough."""
    steps = sky.steps_to[body]
    spaces = sorted((space for ring in sky.rings for space in ring), key=steps.__getitem__)
    guess = {at: _FIRST_GUESS_TURNS + steps[at] / _FIRST_GUESS_STEPS_A_TURN for at in spaces}
    route = {facing: dict(guess) for facing in Heading}
    lines = _lines_towards(sky, body) if inward_to_land else sky.lines
    for space in [*spaces * (_SWEEPS_WITH_LAPS if inward_to_land else _SWEEPS), CENTRE]:
        after = _after_each_roll(lines[space], route)
        rolling = 1 + sum(after) / HIGHEST_ROLL
        for turns in route.values():
            turns[space] = rolling
        for seen in sky.sightings[space]:
            # A craft that was sent home has to leave Earth before it can land there.
            if seen.body == body and not space == seen.space == CENTRE:
                landing = 1 + sum(after[: max(seen.steps - 1, 0)]) / HIGHEST_ROLL
                for facing, turns in route.items():
                    turn_first = must_turn(seen, facing, turning_manoeuvre)
                    turns[space] = min(rolling, landing + turn_first)
    return route


def _lines_towards(sky: Sky, body: str) -> dict[Space, tuple[Line, ...]]:
    """The lines from each space, without the inward flights that miss the body."""

    def on_course(spaces: tuple[Space, ...]) -> tuple[Space, ...]:
        return tuple(end for end in spaces if any(is_under(at, end) for at in sky.spaces_of[body]))

    return {
        start: tuple(
            (way, on_course(ends) if way is Heading.INWARD else ends) for way, ends in lines
        )
        for start, lines in sky.lines.items()
    }


def _after_each_roll(lines: tuple[Line, ...], route: Route) -> list[float]:
    """The turns still to go after the best flight of 1, 2, 3..."""
    ends = [[route[heading][space] for space in spaces] for heading, spaces in lines]
    return [min(turns) for turns in zip_longest(*ends, fillvalue=inf)]
