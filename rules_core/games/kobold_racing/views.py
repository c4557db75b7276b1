"""What the table sees of a refereed race, and the gear dial that both modes show."""

from rules_core.engine import Dial, Grid, Icon, Piece, Roster, Row, Text, Widget
from rules_core.games.kobold_racing.contest import Cart
from rules_core.games.kobold_racing.pack import Kobold, Pace
from rules_core.games.kobold_racing.race import Race, Racer
from rules_core.games.kobold_racing.track import Ground, Square

_ICONS = {Ground.WALL: Icon.WALL, Ground.BARREL: Icon.BARREL, Ground.ITEM: Icon.ITEM}


def gear_dial(cart: Cart, *, glance: bool = True) -> Dial:
    return Dial(cart.gear, cart.top_gear, title="Gear", glance=glance)


def race_view(race: Race, seat: int | None) -> list[Widget]:
    if not race.order:
        return [_track_grid(race, Square(1, 1), glance=len(race.carts) < race.setup.players)]
    cart = race.cart if seat is None else race.carts[seat]
    widgets: list[Widget] = [_track_grid(race, race.cart.square), gear_dial(cart), _standings(race)]
    return widgets if cart.is_npc else [*widgets, _sheet_page(race, cart)]


def _token(race: Race, cart: Cart) -> str:
    """NPCs are numbered where the players have letters, and the other way about."""
    tokens = race.setup.tokens
    if not cart.is_npc:
        return tokens[cart.number]
    return ("1234" if tokens[0].isalpha() else "ABCD")[cart.number - len(tokens)]


def _track_grid(race: Race, focus: Square, *, glance: bool = True) -> Grid:
    track = race.track
    pieces = [
        *(
            Piece(*square.place, _ICONS[ground])
            for square, ground in track.ground.items()
            if ground in _ICONS and square not in race.smashed
        ),
        *(Piece(*square.place, Icon.FLAG) for square in track.open_squares(track.finish)),
        *(Piece(*cart.square.place, token=_token(race, cart)) for cart in race.carts),
    ]
    title = _room_at(race, focus.line)
    lines, lanes = (list(map(str, range(1, n + 1))) for n in (track.finish, len(track.lanes)))
    return Grid(
        len(lines), len(lanes), pieces, focus.place, lines, lanes, title=title, glance=glance
    )


def _room_at(race: Race, line: int) -> str:
    for room in race.setup.pack.rooms:
        if (line := line - room.length) <= 0:
            return room.name
    return "Finish"


def _standings(race: Race) -> Roster:
    def row(cart: Racer) -> Row:
        health = "out" if cart.skips else "-" if cart.is_npc else str(cart.hp)
        values = [str(cart.square.line), str(cart.gear), health]
        return Row(f"{_token(race, cart)} {cart.name}", values, current=cart is race.cart)

    leaders = sorted(race.carts, key=lambda cart: -cart.square.line)
    return Roster(["Line", "Gear", "HP"], list(map(row, leaders)), title="Racers")


def _sheet_page(race: Race, player: Racer) -> Text:
    sheet = race.sheet(player)
    lines = [
        *_statistics(sheet),
        f"{sheet.action.name}: {', '.join(sheet.action.effect.lines)}",
        f"{sheet.full_action.name}: {', '.join(full_action_lines(sheet, player.gear))}",
        *(f"{item.name}: {', '.join(item.effect.lines)}" for item in race.hand(player)),
    ]
    return Text(lines, title=f"{player.name}'s {sheet.name}")


def sheet_preview(sheet: Kobold) -> list[Widget]:
    moves = f"{sheet.action.name}, {sheet.full_action.name}"
    return [Text([*_statistics(sheet), moves], glance=True)]


def _statistics(sheet: Kobold) -> list[str]:
    return [
        f"HP {sheet.hp}, weight {sheet.weight}",
        f"Phys {sheet.physical}, magic {sheet.magic}",
        " ".join(str(Pace(*gear)) for gear in sheet.gears),
    ]


def full_action_lines(sheet: Kobold, gear: int) -> list[str]:
    action = sheet.full_action
    pace = action.pace(sheet.pace(gear))
    return [
        f"Jump {gear} ahead" if action.jump else f"Speed {pace.speed}, swerve {pace.swerves}",
        *([f"Ram +{action.collision_dice} dice"] if action.collision_dice else []),
        *(action.then.lines if action.then else []),
    ]
