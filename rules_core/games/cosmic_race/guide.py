"""How to play Cosmic Race, at one table."""

from rules_core.engine import (
    Card,
    Cards,
    Dial,
    Event,
    Grid,
    Guide,
    Icon,
    Lesson,
    Piece,
    Setup,
    Tone,
    counted,
    listed,
    mention,
)
from rules_core.games.cosmic_race.bonuses import effect_of
from rules_core.games.cosmic_race.components import STARS, TILES_IN_A_RACE, TOP_SPEED, Bonus, Tile
from rules_core.games.cosmic_race.options import head_start, loses_stars_for_good
from rules_core.games.cosmic_race.pack import RacePack
from rules_core.games.cosmic_race.race import Steering
from rules_core.games.cosmic_race.views import LOST_STAR, TILE_ICONS, rival_token, steering_cards

Table = Setup[RacePack]

STEERING = {
    Tile.FORWARD: "Fly straight ahead",
    Tile.DIAGONAL: "Fly ahead on a slant, up or down",
    Tile.SIDEWAYS: "Fly across the lanes, up or down",
    Tile.SPEED: f"Go one faster or slower, from 1 to {TOP_SPEED}",
    Tile.RACETRACK: "Push an obstacle ship or rival ahead of you one space, across or forward",
}

_LEGEND = {
    Icon.STAR: "Star: fly onto it for points",
    Icon.ROCK: "Asteroid: do not hit it",
    Icon.DRONE: "Obstacle ship: do not hit it",
    Icon.FUEL: "Fuel Station: bonuses",
    Icon.FLAG: "Finish Line",
    Icon.TROPHY: "Trophy, for finishing",
    **{icon: f"{tile.label} tile" for tile, icon in TILE_ICONS.items()},
}

_FIRST_PLAYER = {"first-player": "Pick who flies first. Turns then go clockwise."}
_ASSIST_TIPS = {
    **_FIRST_PLAYER,
    "turn": "Play your tiles. Enter Speed tiles, then Stop or Crash.",
    "stars": "Look at your stars, and count those of each worth.",
}
_REFEREE_TIPS = {
    **_FIRST_PLAYER,
    "start-lane": "Ships fly to the right. Pick a lane with room and stars.",
    "rival-start": "The rival starts beside you. Pick the side.",
    "steer": 'Flip and learn tiles, then Stop. "2/8 crash" is a blind flip\'s odds.',
    "side": "This tile goes up or down. The square is where you end.",
    "speed": "Speed is how many spaces each tile flies you.",
    "push-ship": "A Racetrack tile! Push an obstacle ship or a rival that is ahead.",
    "push-to": "Push it one space: out of your way, or into a rival's.",
    "shield": "Your Shield can cancel this accident, once.",
    "youngest": "On the same row, the youngest picks a bonus first.",
    "bonus": "Take a bonus. Play it once, on any turn of yours.",
    "blast-off": "Pick a racer, and land right behind them.",
    "telescope": "Pick a tile to peek at. It stays face down.",
    "telescope-done": "Remember these tiles. Nobody else sees them.",
    "smoke-screen": "Pick three tiles. Each moves to the next one's place.",
    "rival-swerve": "The rival's way is blocked. Pick where it swerves.",
    "rival-shove": "The rival shoves this ship aside. Pick the side.",
    "stall": "Nobody is getting further. You may end the race here.",
}


def assist_guide(setup: Table) -> Guide:
    set_up = [
        f"Lay the Start, {TILES_IN_A_RACE} random track tiles and the Finish. The Fuel Station "
        "goes before the last tile.",
        "Put face-down stars and obstacle ships on their pictures.",
        "Mix the steering tiles and lay them face down, three by three.",
        "Each ship takes a lane on the Start, at speed 1.",
    ]
    telling = [
        "The box is your speed dial. At a Speed tile, pick Faster or Slower.",
        "End your turn with Stop or Crash.",
        "When a ship finishes, pick it under More. At the end, enter your stars.",
    ]
    lessons = [
        _goal(setup),
        Lesson("Set-up", set_up),
        *_flying(setup),
        _bonuses(setup, *(f"{bonus.label}: {effect_of(bonus, setup)}." for bonus in Bonus)),
        *_rival(setup),
        Lesson("Telling the box", telling, Dial(2, TOP_SPEED, title="Speed")),
        _end(setup),
    ]
    return Guide(lessons, _LEGEND, _ASSIST_TIPS)


def referee_guide(setup: Table) -> Guide:
    set_up = [
        "The box lays the track and hides the tiles. You need nothing else.",
        f"Pick a lane to start in, at speed 1. {mention(0)}'s ship is {setup.tokens[0]}.",
    ]
    odds = [
        '"2/8 crash" is the odds of a blind flip: 2 of the 8 face-down tiles would crash.',
        "It shows when they are poor, and Stop is then offered first.",
    ]
    lessons = [_goal(setup), Lesson("Set-up", set_up), *_flying(setup), Lesson("The odds", odds)]
    # The box says what each bonus does when it is on offer.
    lessons += [_bonuses(setup), *_rival(setup), _end(setup)]
    lost = {LOST_STAR: "A star you dropped: not for you"} if loses_stars_for_good(setup) else {}
    return Guide(lessons, _LEGEND | lost, _REFEREE_TIPS)


def opening(setup: Table, finish_row: int) -> Event:
    """How to win, in passing, for a table that has read nothing."""
    text = f"Gather stars on the way to row {finish_row}. The most points win"
    if setup.players == 1:
        text = f"Gather stars, and beat the rival to row {finish_row}"
    why = f"A star is worth {min(STARS)} to {max(STARS)} points"
    return Event("goal", text, why, tone=Tone.LOUD, show=_small_track(setup))


def _goal(setup: Table) -> Lesson:
    aim = (
        "Gather stars, and beat the rival home."
        if setup.players == 1
        else "Race, and gather stars. The most points win."
    )
    return Lesson("The goal", [aim], _small_track(setup))


def _small_track(setup: Table) -> Grid:
    pieces = [
        Piece(0, 1, token=setup.tokens[0]),
        *(Piece(x, y, Icon.STAR) for x, y in [(2, 1), (5, 0), (7, 2)]),
        *(Piece(x, y, Icon.ROCK) for x, y in [(3, 2), (6, 1)]),
        *(Piece(9, y, Icon.FLAG) for y in range(3)),
    ]
    return Grid(10, 3, pieces)


def _flying(setup: Table) -> list[Lesson]:
    *lesser, best = map(str, STARS)
    turn = [
        "Flip the steering tiles, and obey them.",
        "Go on as long as you dare, then stop. The tiles go face down in the same places, so "
        "remember them!",
    ]
    grid = steering_cards(Steering({2: Tile.FORWARD, 4: Tile.SPEED}, face_up=[2, 4]))
    arrows = [
        "These fly you as many spaces as your speed.",
        f"Take every star on the way. Each is worth {', '.join(lesser)} or {best} points, which "
        "you keep secret.",
    ]
    speed = f"{STEERING[Tile.SPEED]}. You have a choice only at speed 2."
    return [
        Lesson("A turn", turn, grid),
        Lesson("Arrow tiles", arrows, _tiles(Tile.FORWARD, Tile.DIAGONAL, Tile.SIDEWAYS)),
        Lesson("Speed tile", [speed], _tiles(Tile.SPEED)),
        Lesson("Racetrack tile", [f"{STEERING[Tile.RACETRACK]}."], _tiles(Tile.RACETRACK)),
        _accidents(setup),
    ]


def _tiles(*tiles: Tile) -> Cards:
    return Cards([Card(tile.label, TILE_ICONS[tile]) for tile in tiles])


def _accidents(setup: Table) -> Lesson:
    lines = [
        "Hit an asteroid, a ship or the edge, and your turn ends just short of it.",
        "You go back to speed 1, and drop a random star on the first free space behind you.",
    ]
    if loses_stars_for_good(setup):
        lines.append("You may not take that star back.")
    else:
        lines.append("Anyone may take that star, you too.")
    if beginners := [mention(seat) for seat in setup.seats if setup.is_on(f"beginner-{seat}")]:
        lines.append(f"Beginners drop no star: {listed(beginners)}.")
    pieces = [Piece(1, 0, Icon.STAR), Piece(2, 0, token=setup.tokens[0]), Piece(3, 0, Icon.ROCK)]
    return Lesson("Accidents", lines, Grid(5, 1, pieces))


def _bonuses(setup: Table, *effects: str) -> Lesson:
    if setup.players == 1:
        lines = ["If the rival gets here first, you pick a bonus to play once, on your turn."]
    else:
        lines = [
            "When one ship gets here, the others pick a bonus.",
            "The last ship picks first. Play yours once, on any turn of your own.",
        ]
    return Lesson("The Fuel Station", [*lines, *effects], Cards([Card("Fuel Station", Icon.FUEL)]))


def _rival(setup: Table) -> list[Lesson]:
    if setup.players > 1:
        return []
    steps = int(setup.options["rival-steps"])
    lines = [
        f"The rival, {rival_token(setup)}, starts beside you. It flies {steps} spaces after each "
        "of your turns.",
        "It shoves obstacle ships aside, slants round the rest, and takes no stars.",
        "Finish before it does, or you lose.",
    ]
    ships = [Piece(0, 0, token=setup.tokens[0]), Piece(0, 1, token=rival_token(setup))]
    trail = [Piece(step + 1, 1, Icon.FORWARD) for step in range(steps)]
    return [Lesson("The rival", lines, Grid(steps + 2, 2, [*ships, *trail]))]


def _end(setup: Table) -> Lesson:
    if setup.players == 1:
        lines = ["The first ship home ends the lap. If it is yours, you score your stars."]
    else:
        lines = [
            "Ships take trophies as they finish. The last racer may end the race early.",
            "The most points win. The better trophy takes a tie.",
        ]
        if setup.is_on("trophy-points"):
            points = [str(points) for points in setup.pack.trophy_points[: setup.players]]
            lines.insert(1, f"Trophies add {listed(points)} points.")
        else:
            lines.insert(1, "A trophy is worth no points.")
        if extra := head_start(setup):
            lines.insert(1, f"House rule: the last player to start gets {counted(extra, 'point')}.")
    return Lesson("The end", lines, Cards([Card("Trophy", Icon.TROPHY)]))
