"""What the table sees of a refereed race, and the pictures that both modes share."""

from collections.abc import Iterator
from itertools import cycle

from rules_core.engine import (
    Area,
    Counter,
    Counters,
    Dial,
    Grid,
    Icon,
    Piece,
    Roster,
    Row,
    Setup,
    Tint,
    Widget,
    counted,
)
from rules_core.games.kobold_racing.contest import Cart, npc_paces
from rules_core.games.kobold_racing.pack import MOST_PLAYERS, KoboldPack
from rules_core.games.kobold_racing.race import Race, Racer
from rules_core.games.kobold_racing.sheets import sheet_page
from rules_core.games.kobold_racing.track import Ground, Square

_ICONS = {Ground.WALL: Icon.WALL, Ground.BARREL: Icon.BARREL, Ground.ITEM: Icon.ITEM}
_ROOM_TINTS = (Tint.TEAL, Tint.PURPLE, Tint.BLUE, Tint.ORANGE)


def gear_dial(cart: Cart, title: str = "Gear", *, glance: bool = True) -> Dial:
    return Dial(cart.gear, cart.top_gear, title=title, glance=glance)


def npc_table(setup: Setup[KoboldPack], *, glance: bool) -> Roster:
    rows, short_rows = [], []
    for counts, pace in npc_paces(setup).items():
        if MOST_PLAYERS in counts:
            players, short_players = f"{counts[0]} or more players", f"{counts[0]}+"
        elif len(counts) > 1:
            players, short_players = (
                f"{counts[0]} or {counts[-1]} players",
                f"{counts[0]}-{counts[-1]}",
            )
        else:
            players, short_players = counted(counts[0], "player"), str(counts[0])
        values = [str(pace.speed), str(pace.swerves)]
        rows.append(Row(f"{players} ahead", values))
        short_rows.append(Row("", [short_players, *values]))
    short = Roster(["Ahead", "Speed", "Swerve"], short_rows, title="Rivals' moves")
    return Roster(["Speed", "Swerves"], rows, title="Rivals' moves", glance=glance, short=short)


def race_view(race: Race, seat: int | None) -> list[Widget]:
    if not race.order:
        return [track_grid(race, Square(1, 1), glance=len(race.carts) < race.setup.players)]
    cart = race.cart if seat is None else race.carts[seat]
    if cart is race.cart:
        # While a cart moves, the track needs the room and the gear is not in question.
        dial = gear_dial(cart, glance=_is_about_to_shift(race))
    else:
        dial = gear_dial(cart, f"{cart.mention}'s gear")
    widgets: list[Widget] = [track_grid(race, race.cart.square, own=cart), dial, _standings(race)]
    if cart.is_npc:
        return widgets
    sheet = race.sheet(cart)
    page = sheet_page(f"{cart.mention}'s {sheet.name}", sheet, cart.gear, race.hand(cart))
    stocks = stocks_of(race, cart)
    if seat is not None:
        # One line under a phone's track: its question already says what is left of the move.
        stocks = Counters(_holdings(cart), glance_if_room=True, short=stocks)
    return [*widgets, page, stocks]


def _is_about_to_shift(race: Race) -> bool:
    """A bot is never asked, and its dial would be taken for the watcher's own."""
    return race.move is not None and not race.move.speed and race.mover not in race.setup.bots


def npc_tokens(setup: Setup[KoboldPack]) -> str:
    """NPCs are numbered where the players have letters, and the other way about."""
    return "1234" if setup.tokens[0].isalpha() else "ABCD"


def token_of(race: Race, cart: Cart) -> str:
    return (*race.setup.tokens, *npc_tokens(race.setup))[cart.number]


def name_and_token(race: Race, cart: Cart) -> str:
    """Like "Will (rival 4)", since the track shows only the token."""
    return f"{cart.mention} ({'rival ' * cart.is_npc}{token_of(race, cart)})"


def track_grid(race: Race, focus: Square, *, glance: bool = True, own: Cart | None = None) -> Grid:
    """Where the viewer has a cart of their `own`, it stands out from the rest."""
    track = race.track
    pieces = [
        *(
            Piece(*square.place, _ICONS[ground])
            for square, ground in track.ground.items()
            if ground in _ICONS and square not in race.smashed
        ),
        *(
            Piece(*square.place, Icon.FLAG, printed=True)
            for square in track.open_squares(track.finish)
        ),
        *(
            Piece(
                *cart.square.place,
                token=token_of(race, cart),
                out=cart.skips,
                faint=own is not None and cart is not own,
            )
            for cart in race.carts
        ),
    ]
    title = f"Track: {_room_at(race, focus.line)}"
    lines, lanes = (list(map(str, range(1, n + 1))) for n in (track.finish, len(track.lanes)))
    rooms = list(_rooms(race))
    return Grid(
        len(lines), len(lanes), pieces, focus.place, lines, lanes, rooms, title=title, glance=glance
    )


def _rooms(race: Race) -> Iterator[Area]:
    """Each has its name beneath it."""
    x, lanes = 0, len(race.track.lanes)
    for room, tint in zip(race.setup.pack.rooms, cycle(_ROOM_TINTS)):
        yield Area(x, 0, room.length, lanes, tint)
        yield Area(x, lanes, room.length, 1, tint, room.name)
        x += room.length


def _room_at(race: Race, line: int) -> str:
    for room in race.setup.pack.rooms:
        if (line := line - room.length) <= 0:
            return room.name
    return "Finish"


def _standings(race: Race) -> Roster:
    def row(cart: Racer, name: str) -> Row:
        health = "skips" if cart.skips else "-" if cart.is_npc else str(cart.hp)
        line = f"{cart.square.line} of {race.track.finish}"
        return Row(name, [line, str(cart.gear), health], current=cart is race.cart)

    leaders = sorted(race.carts, key=lambda cart: -cart.square.line)
    rows = [row(cart, name_and_token(race, cart)) for cart in leaders]
    short_rows = [row(cart, f"{token_of(race, cart)} {cart.mention}") for cart in leaders]
    short = Roster(["Line", "Gear", "Health"], short_rows, title="Racers")
    return Roster(["Line", "Gear", "Health"], rows, title="Racers", short=short)


def _holdings(player: Racer) -> list[Counter]:
    cards = len(player.items)
    return [
        Counter("health", player.hp, Icon.HEART),
        Counter("item" if cards == 1 else "items", cards, Icon.ITEM),
    ]


def stocks_of(race: Race, player: Racer) -> Counters:
    """The mover also has what is left of its move."""
    stocks = _holdings(player)
    if player is race.cart:
        move = race.move_so_far()
        swerves = move.swerves_shown
        stocks += [
            Counter("speed", move.speed, Icon.SPEED),
            Counter("swerve" if swerves == 1 else "swerves", swerves, Icon.DIAGONAL),
        ]
    return Counters(stocks, owner=player.seat)
