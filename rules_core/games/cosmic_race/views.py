"""What the table sees of a race."""

from collections.abc import Iterator
from itertools import cycle

from msgspec.structs import replace

from rules_core.engine import (
    Area,
    Card,
    Cards,
    Counter,
    Counters,
    Dial,
    Grid,
    Icon,
    Piece,
    Roster,
    Row,
    Setup,
    Text,
    Tint,
    Widget,
    counted,
    mention,
)
from rules_core.games.cosmic_race.components import PLACES, TOP_SPEED, Tile
from rules_core.games.cosmic_race.contest import RIVAL, RIVAL_NAME, Contest, Pilot, final_result
from rules_core.games.cosmic_race.pack import RacePack
from rules_core.games.cosmic_race.race import CloseUp, Race, Steering, tile_id
from rules_core.games.cosmic_race.track import Ship, Space

TILE_ICONS = {
    Tile.FORWARD: Icon.FORWARD,
    Tile.DIAGONAL: Icon.DIAGONAL,
    Tile.SIDEWAYS: Icon.SIDEWAYS,
    Tile.SPEED: Icon.SPEED,
    Tile.RACETRACK: Icon.PUSH,
}
LOST_STAR = Icon.HAZE
_ROWS_AROUND = 4
_TILE_BACKS = {place: Card(str(place), face_down=True, id=tile_id(place)) for place in PLACES}
_SHORT_COLUMNS = {"Head start": "Start", "Trophy": "Cup", "Total": "Sum"}


def race_view(race: Race, seat: int | None) -> list[Widget]:
    is_lined_up = len(race.track.racers) + len(race.finishers) >= race.setup.players
    # Between its turns, a seat's own panel is its control panel: the dial and the stars.
    waits = is_lined_up and seat not in (None, race.seat)
    # Nobody reads a bot's questions, so its whole turn is watched on the track and the tiles.
    close_up = None if race.is_bots_turn else race.close_up
    changes_speed = close_up is CloseUp.DIAL and not waits
    shows_tiles = close_up in (None, CloseUp.TILES)
    track = track_grid(race, seat, glance=close_up is not CloseUp.TILES and not waits)
    tiles = steering_cards(race.steering, glance=is_lined_up and shows_tiles and not waits)
    widgets: list[Widget] = [
        # Whoever waits has the tiles to learn, as another player turns them over.
        replace(track, glance_if_room=waits),
        replace(tiles, glance_if_room=waits),
        dial(race, seat, glance=changes_speed or waits),
        _standings(race),
    ]
    if is_lined_up and not race.is_over and (extras := _extra_points(race)).rows:
        widgets.append(extras)
    if seat is not None:
        widgets.append(
            _own_stars(race.pilots[seat], race.head_start_of(seat) * is_lined_up, glance=waits)
        )
    if race.is_over and not race.is_lost:
        widgets.append(score_sheet(race))
    if race.course:
        widgets.append(_tiles_to_lay(race))
    if (drones := _obstacle_ships(race)).rows:
        widgets.append(drones)
    return widgets


def _tiles(race: Race) -> Iterator[tuple[str, int, int]]:
    """From the Starting Line on: each one's name in the printed kit, first row and length."""
    if not race.course:
        return
    row = 1
    for name, tile in race.setup.pack.course(race.course).items():
        yield name, row, len(tile.rows)
        row += len(tile.rows)


def _tiles_to_lay(race: Race) -> Roster:
    rows = [Row(name, [f"{row} to {row + length - 1}"]) for name, row, length in _tiles(race)]
    return Roster(["Rows"], rows, title="Tiles to lay")


def _obstacle_ships(race: Race) -> Roster:
    drones = (ship for ship in race.track.ships if ship.racer is None)
    rows = [Row(ship.name, [str(ship.space.row), str(ship.space.lane)]) for ship in drones]
    return Roster(["Row", "Lane"], rows, title="Obstacle ships")


def dial(contest: Contest, seat: int | None, *, glance: bool) -> Dial:
    """A seat's own dial. The table sees the mover's."""
    pilot = contest.pilot if seat is None else contest.pilots[seat]
    title = "Speed" if pilot is contest.pilot else "Your speed"
    return Dial(pilot.speed, TOP_SPEED, title=title, glance=glance)


def steering_cards(steering: Steering, *, glance: bool = False) -> Cards:
    cards = dict(_TILE_BACKS)
    for place in steering.face_up + steering.in_telescope:
        tile = steering.tiles[place]
        cards[place] = Card(tile.label, TILE_ICONS[tile], id=tile_id(place))
    return Cards(list(cards.values()), columns=3, title="Steering", glance=glance)


def track_grid(race: Race, seat: int | None = None, *, glance: bool) -> Grid:
    """The table sees as the mover does."""
    track, pieces = race.track, _pieces(race, race.seat if seat is None else seat)
    focus = _centre_of_attention(race).square
    rows = [str(row) for row in range(track.finish_row + 1)]
    lanes = [str(lane + 1) for lane in range(track.lanes)]
    areas = list(_track_areas(race))
    return Grid(
        len(rows), len(lanes), pieces, focus, rows, lanes, areas, title="Track", glance=glance
    )


def track_around(race: Race, ship: Ship) -> Grid:
    """A few rows, as the picture of what has just happened to a ship."""
    track, reach = race.track, _ROWS_AROUND
    rows = range(max(ship.space.row - reach, 0), min(ship.space.row + reach, track.finish_row) + 1)
    near = (piece for piece in _pieces(race, race.seat) if piece.x in rows)
    return Grid(len(rows), track.lanes, [replace(piece, x=piece.x - rows.start) for piece in near])


def _pieces(race: Race, pilot: int) -> list[Piece]:
    """A star that the pilot may not take back is drawn apart."""
    track = race.track

    def line(row: int, icon: Icon) -> list[Piece]:
        return [Piece(row, y, icon, printed=True) for y in range(track.lanes)]

    return [
        *([] if race.bonuses_are_dealt else line(track.station_row, Icon.FUEL)),
        *line(track.finish_row, Icon.FLAG),
        *(Piece(*space.square, Icon.ROCK) for space in track.asteroids),
        *(Piece(*star.space.square, LOST_STAR) for star in track.stars if star.lost_by == pilot),
        *(Piece(*star.space.square, Icon.STAR) for star in track.stars_for(pilot)),
        *(_ship_piece(race, ship) for ship in track.ships),
    ]


def _track_areas(race: Race) -> Iterator[Area]:
    """Each tile has its name from the printed kit beneath it."""
    track = race.track
    yield Area(0, 0, 1, track.lanes, Tint.GREEN)
    for (name, row, length), tint in zip(_tiles(race), cycle((Tint.BLUE, Tint.PURPLE))):
        yield Area(row, 0, length, track.lanes, tint)
        yield Area(row, track.lanes, length, 1, tint, name)
    yield Area(track.station_row, 0, 1, track.lanes, Tint.ORANGE)


def _centre_of_attention(race: Race) -> Space:
    if ship := race.track.racers.get(race.seat):
        return ship.space
    return Space(race.track.finish_row if race.finishers else 0, 1)


def _ship_piece(race: Race, ship: Ship) -> Piece:
    if ship.racer is None:
        return Piece(*ship.space.square, Icon.DRONE, id=ship.name)
    if ship.racer == RIVAL:
        return Piece(*ship.space.square, token=rival_token(race.setup))
    return Piece(*ship.space.square, token=race.setup.tokens[ship.racer])


def rival_token(setup: Setup[RacePack]) -> str:
    return "Z" if "X" in setup.tokens else "X"


def _standings(race: Race) -> Roster:
    ships, last = race.track.racers, race.track.finish_row
    rows, short_rows = [], []
    for seat, pilot in enumerate(race.pilots):
        where = race.trophy_of(seat) or str(ships[seat].space.row if seat in ships else 0)
        values = [where, str(pilot.speed), str(len(pilot.stars))]
        bonus, short = (pilot.bonus.label, pilot.bonus.short_label) if pilot.bonus else ("-", "-")
        rows.append(Row(mention(seat), [*values, bonus], current=seat == race.seat))
        short_rows.append(Row(mention(seat), [*values, short], current=seat == race.seat))
    if rival := ships.get(RIVAL):
        row = Row(RIVAL_NAME, [str(rival.space.row), str(race.rival_steps), "-", "-"])
        rows.append(row)
        short_rows.append(row)
    return Roster(
        ["Row or trophy", "Speed", "Stars", "Bonus"],
        rows,
        title="Racers",
        short=Roster(["Row", "Speed", "Stars", "Bonus"], short_rows, title=f"Race to row {last}"),
    )


def _extra_points(race: Race) -> Roster:
    """Those that are no secret, because they do not come from stars."""
    rows = []
    for seat in race.setup.seats:
        trophy = race.trophy_points_of(seat) if seat in race.finishers else 0
        for reason, points in (("Starting last", race.head_start_of(seat)), ("Trophy", trophy)):
            if points:
                rows.append(Row(mention(seat), [reason, f"+{points}"]))
    return Roster(["For", "Points"], rows, title="Extra points")


def score_sheet(race: Race) -> Roster:
    """How each score adds up, once the race is over."""
    seats, stars = final_result(race).ranking, [pilot.stars for pilot in race.pilots]
    extras = {"Head start": race.head_start_of, "Trophy": race.trophy_points_of}
    extras = {name: points for name, points in extras.items() if any(map(points, seats))}

    def row(seat: int) -> Row:
        values = [str(len(stars[seat])), str(sum(stars[seat]))]
        values += [f"+{points(seat)}" if points(seat) else "-" for points in extras.values()]
        return Row(mention(seat), values + [str(race.score_of(seat))] * bool(extras))

    columns, rows = ["Stars", "Worth", *extras] + ["Total"] * bool(extras), list(map(row, seats))
    short = Roster([_SHORT_COLUMNS.get(name, name) for name in columns], rows, title="Scores")
    return Roster(columns, rows, title="Scores", short=short)


def _own_stars(pilot: Pilot, head_start: int, *, glance: bool) -> Counters:
    total = sum(pilot.stars) + head_start
    held = {points: pilot.stars.count(points) for points in sorted(pilot.stars, reverse=True)}
    points_label = "point" if total == 1 else "points"
    if head_start:
        points_label += f", with {head_start} for starting last" if held else " for starting last"
    items = [Counter(points_label, total)]
    for points, count in held.items():
        label = f"star worth {points}" if count == 1 else f"stars worth {points}"
        items.append(Counter(label, count, Icon.STAR))
    # One icon cannot tell the worths apart, so a small screen gets words.
    each = [f"{count} worth {points}" for points, count in held.items()]
    if head_start:
        each.append(f"Head start {head_start}")
    short = Text(
        [counted(total, "point"), *(each or ["None yet"])], large=not glance, title="Your stars"
    )
    return Counters(items, pilot.seat, title="Your stars", glance=glance, short=short)
