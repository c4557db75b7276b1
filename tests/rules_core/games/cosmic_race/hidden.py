"""Cosmic Race's secrets: the points on stars, face-down tiles, and where a Telescope points."""

from rules_core.games.cosmic_race.components import Tile
from rules_core.games.cosmic_race.track import Star


def scramble(race, seat, draws):
    def any_points():
        return draws.pick("points", (1, 2, 3, 5))

    track, steering = race.track, race.steering
    track.stars = [Star(star.space, any_points(), star.lost_by) for star in track.stars]
    track.spare_stars = [any_points() for _ in track.spare_stars]
    for pilot in race.pilots:
        if pilot.seat != seat:
            pilot.stars = [any_points() for _ in pilot.stars]
    if seat != race.seat:
        steering.in_telescope = [draws.pick("place", range(1, 10)) for _ in steering.in_telescope]
    peeked = steering.in_telescope if seat == race.seat else []
    for place in steering.tiles:
        if place not in steering.face_up + peeked:
            steering.tiles[place] = draws.pick("tile", list(Tile))
