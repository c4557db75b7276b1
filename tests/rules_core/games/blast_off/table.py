"""A Blast-Off! table, arranged in the board's own terms: orbits 1-16 or "M", spokes 1-24."""

from rules_core.engine import Mode
from rules_core.games.blast_off import GAME
from rules_core.games.blast_off.moves import Fly
from rules_core.games.blast_off.sky import Heading
from tests.rules_core.scene import Scene

RED, BLUE, GREEN, YELLOW = range(4)
PLANETS = ["Venus", "Mercury", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune", "Pluto"]


class Table(Scene):
    """Red is about to play. Each arranging method begins the turn again."""

    def __init__(self, *rules, mode, players=2, **settings):
        options = dict.fromkeys(rules, "on")
        super().__init__(GAME, mode=mode, players=players, options=options, **settings)

    @property
    def labels(self):
        return {option.id: option.label for option in self.prompt.options}

    @property
    def details(self):
        return {option.id: option.detail for option in self.prompt.options}

    def needs(self, seat, goal):
        logbook = self.state.logbooks[seat]
        logbook.visited = PLANETS[: [*PLANETS, "Earth"].index(goal)]
        logbook.last_planet = logbook.visited[-1] if logbook.visited else None
        self.begin_turn()

    def correct(self, field, value):
        self.runner.correct(field, value)

    def choices(self, field):
        return next(list(found.choices) for found in self.runner.fields() if found.id == field)


class Scorepad(Table):
    def __init__(self, *rules, **settings):
        super().__init__(*rules, mode=Mode.ASSIST, **settings)
        self.state.order.mover = self.state.order.next_regular = RED
        self.begin_turn()

    def play(self, *presses, pips=3):
        """The next player rolls, and then presses these."""
        self.answer("roll", pips, *presses)


class Board(Table):
    """The Moon starts out of the way, on spoke 14."""

    def __init__(self, *rules, moon=14, **settings):
        super().__init__(*rules, mode=Mode.REFEREE, **settings)
        self.state.order.taken = [int(seat == RED) for seat in self.state.setup.seats]
        self.state.place_moon(self.space("M", moon))
        self.give_turn(RED)

    def space(self, orbit, spoke):
        sky = self.state.sky
        return sky.rings[sky.ring_names.index(str(orbit))][spoke - 1]

    def address(self, space):
        orbit = self.state.sky.ring_names[space.ring]
        return orbit if orbit == "M" else int(orbit), space.spoke + 1

    def give_turn(self, seat):
        self.state.order.give_regular_turn(seat)
        self.begin_turn()

    def fly(self, seat, orbit, spoke, *, needs="Venus", facing="along"):
        self.state.fleet[seat].fly_to(self.space(orbit, spoke), Heading(facing))
        self.needs(seat, needs)

    def set_down(self, seat, body, *, needs="Venus"):
        space = self.state.moon if body == "Moon" else self.state.sky.spaces_of[body][0]
        self.state.fleet[seat].land(body, space)
        self.needs(seat, needs)

    def roll(self, pips):
        self.answer(*([pips] if self.prompt.chance else ["roll", pips]))

    def play(self, pips=1):
        """Any ordinary turn: the mover rolls, and takes the first plain flight."""
        self.roll(pips)
        if self.prompt.ask == "move":
            self.answer(next(o.id for o in self.prompt.options if isinstance(o.value, Fly)))

    def where(self, seat):
        craft = self.state.fleet[seat]
        return craft.landed_on or self.address(craft.space)

    @property
    def moon(self):
        return self.state.moon.spoke + 1

    @property
    def plans(self):
        """With the table's dice, a lone Roll is not asked."""
        return ["roll"] if self.prompt.chance else self.options

    @property
    def marks(self):
        return {option.id: self.address(option.mark) for option in self.prompt.options}

    def movers(self, turns):
        """Who plays each of the next turns."""
        seats = []
        for _ in range(turns):
            seats.append(self.prompt.seat)
            self.play(3)
        return seats
