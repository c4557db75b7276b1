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
    mode_sections,
    seat_faces,
)
from rules_core.games.cosmic_race.bonuses import EFFECTS
from rules_core.games.cosmic_race.components import (
    DRONES,
    PLACES,
    STARS,
    TILES_IN_A_RACE,
    TOP_SPEED,
    TROPHIES,
    Tile,
)
from rules_core.games.cosmic_race.maps import ASTEROID, DRONE, STAR
from rules_core.games.cosmic_race.pack import RacePack, TrackTile
from rules_core.games.cosmic_race.race import Steering
from rules_core.games.cosmic_race.views import steering_cards

_SYMBOLS = {ASTEROID: Icon.ROCK, STAR: Icon.STAR, DRONE: Icon.DRONE}
_STEERING = {
    Tile.FORWARD: "Fly your speed straight ahead",
    Tile.DIAGONAL: "Fly your speed along either forward diagonal",
    Tile.SIDEWAYS: "Fly your speed to one side",
    Tile.SPEED: f"Go one faster or slower, from 1 to {TOP_SPEED}",
    Tile.RACETRACK: "Push a ship that is ahead of you one space, sideways or forward",
}


def kit(setup: Setup[RacePack]) -> Kit:
    pack = setup.pack
    return Kit(
        _guide(),
        [
            *_track(pack),
            Deck("Steering tiles", Cut.TILE, _steering_tiles(pack)),
            Deck("Bonuses", Cut.TILE, [Face(b.label, [does]) for b, does in EFFECTS.items()]),
            Deck("Ships, stars and trophies", Cut.TOKEN, _tokens(setup)),
        ],
    )


def _track(pack: RacePack) -> list[Board]:
    lanes = range(pack.lanes)
    start = Grid(1, pack.lanes, [Piece(0, y, token=str(y + 1)) for y in lanes], title="Start")
    finish = Grid(1, pack.lanes, [Piece(0, y, Icon.FLAG) for y in lanes], title="Finish")
    longest = sorted(len(tile.rows) for tile in pack.tiles)[-TILES_IN_A_RACE:]
    rows = range(sum(longest) + len(pack.fuel_station.rows) + 2)
    ruler = Grid(len(rows), 1, [Piece(row, 0, token=str(row)) for row in rows], title="Rows")
    return [
        Board(start, captions={(0, y): "Lane" for y in lanes}),
        *(_tile(tile, f"Track tile {number}") for number, tile in enumerate(pack.tiles, 1)),
        _tile(pack.fuel_station, "Fuel Station", ground=Icon.FUEL),
        Board(finish),
        Board(ruler),
    ]


def _tile(tile: TrackTile, title: str, ground: Icon | None = None) -> Board:
    pieces = [
        Piece(x, y, _SYMBOLS.get(symbol, ground))
        for x, row in enumerate(tile.rows)
        for y, symbol in enumerate(row)
    ]
    asteroids = [(piece.x, piece.y) for piece in pieces if piece.icon is Icon.ROCK]
    return Board(Grid(len(tile.rows), len(tile.lanes), pieces, title=title), shaded=asteroids)


def _steering_tiles(pack: RacePack) -> list[Face]:
    tiles = pack.steering.tiles
    shown = steering_cards(Steering(tiles=dict(zip(PLACES, tiles, strict=True)), face_up=[*PLACES]))
    return [
        Face(card.label, [_STEERING[tile]], card.icon)
        for tile, card in zip(tiles, shown.cards, strict=True)
    ]


def _tokens(setup: Setup[RacePack]) -> list[Face]:
    return [
        *seat_faces(setup.tokens, setup.names),
        Face("Rival", icon=Icon.FORWARD),
        *(Face("", [name], Icon.DRONE) for name in DRONES),
        *(Face(str(points), icon=Icon.STAR, copies=count) for points, count in STARS.items()),
        *(Face("", [trophy.capitalize()], Icon.TROPHY) for trophy in TROPHIES),
    ]


def _guide() -> list[Text]:
    aim = [
        "Gather the most points in stars. Ships finish for trophies, which break ties.",
        f"From left to right, lay the Start, {TILES_IN_A_RACE} random track tiles and the Finish, "
        "with the Fuel Station before the last tile. Lay the row numbers alongside, with 0 at the "
        "Start. Put a face-down star token on each star, and an Obstacle Spaceship on each "
        "picture of one. Shaded spaces are asteroids.",
        "Shuffle the steering tiles into a face-down grid of three by three. Everyone picks a "
        "lane on the Start, at speed 1.",
    ]
    turn = [
        "Turn over steering tiles one at a time and obey each, until you choose to stop. Then "
        "turn them face down where they lie: remembering them is the game. Take every star on "
        "the spaces that you enter, and keep their points secret.",
        "Flying into an asteroid, a ship or the track's edge is an accident. Stop short of it, go "
        "to speed 1, drop a random star on the first free space behind you, and end your turn.",
        "When the first ship reaches the Fuel Station, each other player picks a bonus, from the "
        "hindmost forward. It works once, on your own turn.",
        "Alone, race the rival: it flies 3 spaces after each of your turns, shoving Obstacle "
        "Spaceships aside and slanting round asteroids. You must finish first.",
    ]
    assist = [
        "You keep the track and tiles; the box keeps speeds, turns and trophies. Press OK when "
        "you stop, 1 or 2 for a Speed tile, and 3 for an accident. A ship that finishes is under "
        "More. At the end, enter your stars."
    ]
    referee = [
        "The box plays the whole game, steering tiles included. OK reveals the tile under the "
        "cursor, 1 stops and 2 plays your bonus. To follow on paper, lay the tiles that match "
        "Track, under Look."
    ]
    return [
        Text(aim, title="The race"),
        Text(turn, title="A turn"),
        *mode_sections(assist, referee),
    ]
