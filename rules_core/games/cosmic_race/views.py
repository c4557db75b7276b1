"""What the table sees of a race."""

from rules_core.engine import (
    Card,
    Cards,
    Dial,
    Grid,
    Icon,
    Piece,
    Roster,
    Row,
    Text,
    Widget,
    counted,
)
from rules_core.games.cosmic_race.components import PLACES, TOP_SPEED, Tile
from rules_core.games.cosmic_race.contest import RIVAL, Contest, Pilot
from rules_core.games.cosmic_race.race import CloseUp, Race, Steering, tile_id
from rules_core.games.cosmic_race.track import Ship, Space

_TILE_ICONS = {
    Tile.FORWARD: Icon.FORWARD,
    Tile.DIAGONAL: Icon.DIAGONAL,
    Tile.SIDEWAYS: Icon.SIDEWAYS,
    Tile.SPEED: Icon.SPEED,
    Tile.RACETRACK: Icon.PUSH,
}
_FACE_DOWN = {place: Card(str(place), face_down=True, id=tile_id(place)) for place in PLACES}
_FACE_UP = {
    (place, tile): Card(tile.label, icon, id=tile_id(place))
    for place in PLACES
    for tile, icon in _TILE_ICONS.items()
}


def race_view(race: Race, seat: int | None) -> list[Widget]:
    is_lined_up = len(race.track.racers) + len(race.finishers) >= race.setup.players
    # Between its turns, a seat's own panel is its control panel: the dial and the stars.
    waits = is_lined_up and seat not in (None, race.seat)
    changes_speed = race.close_up is CloseUp.DIAL and not waits
    widgets: list[Widget] = [
        _track_grid(race, glance=race.close_up is None and not waits),
        steering_cards(race.steering, glance=is_lined_up and not (changes_speed or waits)),
        dial(race, seat, glance=changes_speed or waits),
        _standings(race),
    ]
    if seat is not None:
        widgets.append(_own_stars(race.pilots[seat], glance=waits))
    return widgets


def dial(contest: Contest, seat: int | None, *, glance: bool) -> Dial:
    """A seat's own dial. The table sees the mover's."""
    pilot = contest.pilot if seat is None else contest.pilots[seat]
    title = "Speed" if pilot is contest.pilot else "Your speed"
    return Dial(pilot.speed, TOP_SPEED, title=title, glance=glance)


def steering_cards(steering: Steering, *, glance: bool = False) -> Cards:
    cards = dict(_FACE_DOWN)
    for place in steering.face_up + steering.in_telescope:
        cards[place] = _FACE_UP[place, steering.tiles[place]]
    return Cards(list(cards.values()), columns=3, title="Steering", glance=glance)


def _track_grid(race: Race, *, glance: bool) -> Grid:
    track = race.track

    def line(row: int, icon: Icon) -> list[Piece]:
        return [Piece(row, y, icon) for y in range(track.lanes)]

    pieces = [
        *([] if race.bonuses_are_dealt else line(track.station_row, Icon.FUEL)),
        *line(track.finish_row, Icon.FLAG),
        *(Piece(*space.square, Icon.ROCK) for space in track.asteroids),
        *(Piece(*star.space.square, Icon.STAR) for star in track.stars),
        *(_ship_piece(race, ship) for ship in track.ships),
    ]
    focus = _centre_of_attention(race).square
    rows = [str(row) for row in range(track.finish_row + 1)]
    lanes = [str(lane + 1) for lane in range(track.lanes)]
    return Grid(len(rows), len(lanes), pieces, focus, rows, lanes, title="Track", glance=glance)


def _centre_of_attention(race: Race) -> Space:
    if ship := race.track.racers.get(race.seat):
        return ship.space
    return Space(race.track.finish_row if race.finishers else 0, 1)


def _ship_piece(race: Race, ship: Ship) -> Piece:
    if ship.racer is None:
        return Piece(*ship.space.square, Icon.DRONE)
    if ship.racer == RIVAL:
        return Piece(*ship.space.square, token="Z" if "X" in race.setup.tokens else "X")
    return Piece(*ship.space.square, token=race.setup.tokens[ship.racer])


def _standings(race: Race) -> Roster:
    ships = race.track.racers

    def row(pilot: Pilot) -> Row:
        seat = pilot.seat
        where = race.trophy_of(seat) or str(ships[seat].space.row if seat in ships else 0)
        bonus = pilot.bonus.short_label if pilot.bonus else "-"
        values = [where, str(pilot.speed), str(len(pilot.stars)), bonus]
        return Row(race.name_of(seat), values, current=seat == race.seat)

    rows = list(map(row, race.pilots))
    if rival := ships.get(RIVAL):
        rows.append(Row(rival.name, [str(rival.space.row), str(race.rival_steps), "-", "-"]))
    return Roster(["Row", "Spd", "Stars", "Bonus"], rows, title="Racers")


def _own_stars(pilot: Pilot, *, glance: bool) -> Text:
    worths = [(pilot.stars.count(points), points) for points in sorted(set(pilot.stars))]
    each = [f"{count} worth {points}" for count, points in reversed(worths)] or ["None yet"]
    lines = [counted(sum(pilot.stars), "point"), *each]
    return Text(lines, large=not glance, title="Your stars", glance=glance)
