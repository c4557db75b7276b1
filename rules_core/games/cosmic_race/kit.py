"""Cosmic Race on paper: track tiles, steering tiles and the tokens. The box is the dials."""

from rules_core.engine import (
    Board,
    Cut,
    Deck,
    Face,
    Grid,
    Icon,
    Kit,
    Piece,
    Setup,
    Text,
    seat_faces,
)
from rules_core.games.cosmic_race.bonuses import effect_of
from rules_core.games.cosmic_race.components import (
    DRONES,
    STARS,
    TROPHIES,
    Bonus,
)
from rules_core.games.cosmic_race.guide import STEERING
from rules_core.games.cosmic_race.maps import ASTEROID, DRONE, STAR
from rules_core.games.cosmic_race.pack import STATION, RacePack, Stretch
from rules_core.games.cosmic_race.views import TILE_ICONS

_SYMBOLS = {ASTEROID: Icon.ROCK, STAR: Icon.STAR, DRONE: Icon.DRONE}
_ON_PAPER = Text(
    [
        "Ships fly from left to right. Lay the row numbers alongside, with 0 at the Start. Shaded "
        "spaces are asteroids. The box is the speed dials.",
        "To follow a refereed race, lay the track tiles that the box names as it begins. They are "
        "also under Look, as Tiles to lay.",
    ],
    title="The paper track",
)


def kit(setup: Setup[RacePack]) -> Kit:
    pack = setup.pack
    return Kit(
        [_ON_PAPER],
        [
            *_track(pack),
            Deck("Steering tiles", Cut.TILE, _steering_tiles(pack)),
            Deck("Bonuses", Cut.TILE, [Face(b.label, [effect_of(b, setup)]) for b in Bonus]),
            Deck("Ships, stars and trophies", Cut.TOKEN, _tokens(setup)),
        ],
    )


def _track(pack: RacePack) -> list[Board]:
    lanes = range(pack.lanes)
    start = Grid(1, pack.lanes, [Piece(0, y, token=str(y + 1)) for y in lanes], title="Start")
    finish = Grid(1, pack.lanes, [Piece(0, y, Icon.FLAG) for y in lanes], title="Finish")
    rows = range(pack.most_in_a_race(lambda stretch: len(stretch.rows)) + 2)
    tiles = pack.course(pack.sides)
    station = tiles.pop(STATION)
    ruler = Grid(len(rows), 1, [Piece(row, 0, token=str(row)) for row in rows], title="Rows")
    return [
        Board(start, captions={(0, y): "Lane" for y in lanes}),
        *(_tile(tile, name) for name, tile in tiles.items()),
        _tile(station, STATION, ground=Icon.FUEL),
        Board(finish),
        Board(ruler),
    ]


def _tile(tile: Stretch, title: str, ground: Icon | None = None) -> Board:
    pieces = [
        Piece(x, y, _SYMBOLS.get(symbol, ground))
        for x, row in enumerate(tile.rows)
        for y, symbol in enumerate(row)
    ]
    asteroids = [(piece.x, piece.y) for piece in pieces if piece.icon is Icon.ROCK]
    return Board(Grid(len(tile.rows), len(tile.lanes), pieces, title=title), shaded=asteroids)


def _steering_tiles(pack: RacePack) -> list[Face]:
    return [Face(tile.label, [STEERING[tile]], TILE_ICONS[tile]) for tile in pack.steering.tiles]


def _tokens(setup: Setup[RacePack]) -> list[Face]:
    return [
        *seat_faces(setup.tokens, setup.names),
        Face("Rival", icon=Icon.FORWARD),
        *(Face("", [name], Icon.DRONE) for name in DRONES),
        *(Face(str(points), icon=Icon.STAR, copies=count) for points, count in STARS.items()),
        *(Face("", [trophy.capitalize()], Icon.TROPHY) for trophy in TROPHIES),
    ]
