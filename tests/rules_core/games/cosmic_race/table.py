"""A refereed race on an empty track, for a test to arrange. Spaces are (row, lane)."""

from rules_core.games.cosmic_race import GAME
from rules_core.games.cosmic_race.components import Bonus, Tile
from rules_core.games.cosmic_race.contest import RIVAL
from rules_core.games.cosmic_race.track import Ship, Space, Star
from tests.rules_core.scene import Scene

RED, BLUE, GREEN, YELLOW = range(4)
STATION, FINISH = 17, 27
LAYOUT = {
    1: Tile.FORWARD,
    2: Tile.FORWARD,
    3: Tile.FORWARD,
    4: Tile.DIAGONAL,
    5: Tile.DIAGONAL,
    6: Tile.SIDEWAYS,
    7: Tile.SPEED,
    8: Tile.SPEED,
    9: Tile.RACETRACK,
}


class Table(Scene):
    """Red is to move. Give `rival` for the Warm Up Lap; a lone Red otherwise has Blue far behind.

    `stars` are spaces with a 2 on them, or (row, lane, points).
    """

    def __init__(
        self,
        *ships,
        speed=1,
        held=(),
        bonus=None,
        face_up=(),
        asteroids=(),
        drones=(),
        stars=(),
        rival=None,
        **settings,
    ):
        if len(ships) == 1 and not rival:
            ships = (*ships, (0, 4))
        super().__init__(GAME, players=len(ships), **settings)
        self.finish_set_up()
        race, track = self.state, self.state.track
        track.ships = [Ship(race.setup.names[n], Space(*at), n) for n, at in enumerate(ships)]
        track.ships += [Ship("Rival", Space(*rival), RIVAL)] if rival else []
        race.bonuses_are_dealt = any(ship.space.row >= STATION for ship in track.ships)
        track.ships += [Ship(f"Drone {n}", Space(*at)) for n, at in enumerate(drones, 1)]
        track.asteroids = [Space(*at) for at in asteroids]
        track.stars = [Star(Space(row, lane), *points or [2]) for row, lane, *points in stars]
        race.steering.tiles, race.steering.face_up = dict(LAYOUT), list(face_up)
        self.red.speed, self.red.stars, self.red.bonus = speed, list(held), bonus and Bonus(bonus)
        self.begin_turn()

    @property
    def red(self):
        return self.state.pilots[RED]

    @property
    def stars(self):
        return sorted((star.space.row, star.space.lane) for star in self.state.track.stars)

    @property
    def drones(self):
        return [(s.space.row, s.space.lane) for s in self.state.track.ships if s.racer is None]

    @property
    def asked(self):
        return self.prompt.seat, self.prompt.ask

    @property
    def labels(self):
        return [option.label for option in self.prompt.options]

    def at(self, racer):
        space = self.state.track.ship_of(racer).space
        return space.row, space.lane

    def reveal(self, kind, *answers):
        place = next(p for p in self.state.steering.face_down if LAYOUT[p] == kind)
        self.answer(f"tile-{place}", *answers)

    def widget(self, title, seat=None):
        return next(widget for widget in self.view(seat) if widget.title == title)

    def faces(self, seat=None):
        """The steering tiles that a seat can see, by place."""
        cards = self.widget("Steering", seat).cards
        return {place: card.label for place, card in enumerate(cards, 1) if not card.face_down}
