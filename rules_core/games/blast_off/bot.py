"""The bot: it takes whatever leaves it the fewest turns from its goal."""

from rules_core.engine import BotSeat
from rules_core.games.blast_off.flight import Flight
from rules_core.games.blast_off.moves import (
    Collide,
    Fly,
    Land,
    Move,
    Plan,
    Ride,
    Roll,
    StayPut,
    Turn,
    Wait,
    moves,
)
from rules_core.games.blast_off.order import TURNS_FOR_A_MOON_LANDING, TURNS_FOR_BEING_CAUGHT
from rules_core.games.blast_off.routes import Route, route_to
from rules_core.games.blast_off.sky import CENTRE, EARTH, MOON, ROLLS, Heading, Space
from rules_core.games.blast_off.variants import (
    CRUSH_LANDING,
    INWARD_TO_LAND,
    RETURN_TO_EARTH,
    TURNING_MANOEUVRE,
)

POINTS_A_TURN = 1.5
"""What a turn is worth in Planet Points: the price of a detour to land again."""

_NEVER = 1000.0


def answer(asked: BotSeat[Flight]) -> str:
    navigator = Navigator(asked.state)
    return min(asked.options, key=lambda option: navigator.cost(option.value)).id


class Navigator:
    """Prices the mover's plans and moves, in turns still to go once this turn is over."""

    def __init__(self, flight: Flight) -> None:
        self.flight = flight
        self.seat = flight.order.mover
        self.rivals = [seat for seat in flight.setup.seats if seat != self.seat]
        self.targets = self._targets()
        """The bodies worth landing on, each with the cost of having landed there."""

    def cost(self, choice: Plan | Move) -> float:
        flight, craft = self.flight, self.flight.craft
        match choice:
            case Roll():
                best = [min(map(self.cost, moves(flight, roll))) for roll in ROLLS]
                return sum(best) / len(best)
            case Fly():
                return self._flying_at(choice.space, choice.heading)
            case Turn():
                return self._flying_at(craft.space, choice.heading)
            case Land() if choice.body == MOON:
                return self._riding_from(flight.moon, TURNS_FOR_A_MOON_LANDING)
            case Land():
                return self.targets.get(choice.body, _NEVER)
            case Ride():
                return self._riding_from(flight.moon, 0)
            case Collide():
                return self._from(CENTRE, Heading.OUTWARD) - self._setback(choice.victim)
            case Wait() | StayPut():
                return self._flying_at(craft.space, craft.facing)

    def _targets(self) -> dict[str, float]:
        flight = self.flight
        goal = self._goal(self.seat)
        onward = self._route(goal)[Heading.ALONG]
        detours = {
            planet: onward[flight.sky.spaces_of[planet][0]] - flight.pays(planet) / POINTS_A_TURN
            for planet in flight.revisits(self.seat)
        }
        if not detours or not self.ends_the_game(goal):
            return {goal: 0.0, **detours}
        # Behind on points, it lands again while it can. Planets close, so the game still ends.
        final_score = flight.score(self.seat) + flight.pays(goal)
        wins = all(final_score >= flight.score(rival) for rival in self.rivals)
        return {goal: 0.0} if wins else detours

    def ends_the_game(self, goal: str) -> bool:
        setup = self.flight.setup
        return goal == (EARTH if setup.is_on(RETURN_TO_EARTH) else setup.pack.planets[-1].name)

    def _goal(self, seat: int) -> str:
        return self.flight.goal(seat) or EARTH

    def _route(self, body: str) -> Route:
        is_on = self.flight.setup.is_on
        return route_to(self.flight.sky, body, is_on(TURNING_MANOEUVRE), is_on(INWARD_TO_LAND))

    def _from(self, space: Space, facing: Heading) -> float:
        return min(self._route(body)[facing][space] + rest for body, rest in self.targets.items())

    def _flying_at(self, space: Space, facing: Heading) -> float:
        """On the Moon's path, the Moon may arrive before the craft's next turn."""
        flight = self.flight
        lead = flight.sky.spokes_between(flight.moon, space)
        if space.ring == flight.moon.ring and 1 <= lead <= self._moon_steps_to_next_turn():
            if flight.setup.is_on(CRUSH_LANDING):
                return self._from(CENTRE, Heading.OUTWARD)
            if all(flight.fleet[rival].landed_on != MOON for rival in self.rivals):
                return self._from(space, Heading.ALONG) - self.worth(TURNS_FOR_BEING_CAUGHT)
        return self._from(space, facing)

    def _riding_from(self, moon: Space, extra_turns: int) -> float:
        steps = 1 if extra_turns else self._moon_steps_to_next_turn()
        leaves_from = self.flight.sky.ahead(moon, steps)
        return self._from(leaves_from, Heading.ALONG) - self.worth(extra_turns)

    def _moon_steps_to_next_turn(self) -> int:
        return 1 if self.seat in self.flight.order.owed else self.flight.setup.players

    def worth(self, extra_turns: int) -> int:
        """Alone, every turn counts against the result, so an extra one gains nothing."""
        return extra_turns if self.rivals else 0

    def _setback(self, victim: int) -> float:
        """The turns that a rammed rival loses. Any other rivals profit as much as the bot does."""
        craft, route = self.flight.fleet[victim], self._route(self._goal(victim))
        lost = route[Heading.OUTWARD][CENTRE] - route[craft.facing][craft.space]
        return lost / len(self.rivals)
