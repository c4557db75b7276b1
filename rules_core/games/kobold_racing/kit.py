"""Deadly Kobold Racing on paper: the rooms, the sheets, the item cards and the carts."""

from collections.abc import Iterator

from rules_core.engine import (
    Board,
    Cut,
    Deck,
    Face,
    Grid,
    Handout,
    Icon,
    Kit,
    Meter,
    Piece,
    Roster,
    Row,
    Setup,
    Text,
    seat_faces,
)
from rules_core.games.kobold_racing.contest import NPC_DEFENCE, SPIN_OUT_DAMAGE, npc_paces
from rules_core.games.kobold_racing.effects import Shield, Trap
from rules_core.games.kobold_racing.pack import Item, Kobold, KoboldPack
from rules_core.games.kobold_racing.sheets import full_action_words
from rules_core.games.kobold_racing.track import Ground

_SQUARE_MM = 16
_WHEN = {Shield: "Works by itself, once", Trap: "Springs when drawn"}


def kit(setup: Setup[KoboldPack]) -> Kit:
    pack = setup.pack
    most_hp = max(kobold.hp for kobold in pack.kobolds)
    return Kit(
        [_laying_out(pack)],
        [
            *_rooms(pack),
            Deck("Carts and barrels", Cut.TOKEN, _tokens(setup)),
            Deck("Items", Cut.SMALL_CARD, list(map(_item, pack.items))),
            *map(_sheet, pack.kobolds),
            _npc_sheet(setup),
            *(Handout(name, [Meter(most_hp, most_hp, title="Health")]) for name in setup.names),
            Deck("Health markers", Cut.COUNTER, [Face("", icon=Icon.HEART, copies=setup.players)]),
        ],
    )


def _rooms(pack: KoboldPack) -> Iterator[Board]:
    """The last room has the finish line too."""
    track, first = pack.track, 1
    for room in pack.rooms:
        lines = range(first, first + room.length + (room is pack.rooms[-1]))
        pieces = [
            Piece(square.line - first, square.lane - 1, icon)
            for square, ground in track.ground.items()
            if square.line in lines
            and (icon := Icon.FLAG if square.line == track.finish else _icon(ground))
        ]
        x_labels, y_labels = list(map(str, lines)), list(map(str, track.lanes))
        grid = Grid(len(lines), len(y_labels), pieces, None, x_labels, y_labels, title=room.name)
        yield Board(grid, _SQUARE_MM)
        first = lines.stop


def _icon(ground: Ground) -> Icon | None:
    return None if ground is Ground.FLOOR else Icon[ground.name]


def _tokens(setup: Setup[KoboldPack]) -> list[Face]:
    return [
        *seat_faces(setup.tokens, setup.names),
        *(Face(npc.name, ["Rival"]) for npc in setup.pack.npcs),
        Face("", ["Smashed barrel"], copies=len(setup.pack.track.barrels)),
    ]


def _item(item: Item) -> Face:
    when = _WHEN.get(type(item.effect), "Play it as your action")
    return Face(item.name, [item.effect.words.capitalize(), when], Icon.ITEM, item.copies)


def _sheet(kobold: Kobold) -> Handout:
    figures = [
        f"Health {kobold.hp}, weight {kobold.weight}",
        f"Defence: physical {kobold.physical}, magic {kobold.magic}",
        f"Action, {kobold.action.name}: {kobold.action.effect.words}",
    ]
    gears = [
        Row(f"Gear {gear}", [*map(str, pace), full_action_words(kobold, gear)])
        for gear, pace in enumerate(kobold.gears, 1)
    ]
    columns = ["Speed", "Swerves", f"Full action: {kobold.full_action.name}"]
    return Handout(kobold.name, [Text([". ".join(figures)]), Roster(columns, gears)], wide=True)


def _npc_sheet(setup: Setup[KoboldPack]) -> Handout:
    rules = [
        "A rival takes the shortest free way to the finish, rams a player straight ahead if it has "
        "speed left, then attacks. It takes no items and has no health. Its defences are "
        f"{NPC_DEFENCE}, and {SPIN_OUT_DAMAGE} damage from one roll makes it skip a turn."
    ]
    paces = [
        Row(", ".join(map(str, ahead)), list(map(str, pace)))
        for ahead, pace in npc_paces(setup).items()
    ]
    npcs = [Row(n.name, [str(n.gear), str(n.weight), n.attack.words]) for n in setup.pack.npcs]
    tables = [
        Roster(["Speed", "Swerves"], paces, title="By the number of players ahead"),
        Roster(["Gear", "Weight", "Attack"], npcs),
    ]
    return Handout("The rivals", [Text(rules), *tables], wide=True)


def _laying_out(pack: KoboldPack) -> Text:
    lines = [
        "Lay the rooms from left to right: lines are numbered along the top, and lanes down the "
        f"side. Dark squares are walls, and the flags are on line {pack.track.finish}.",
        "To follow a refereed race on paper, copy the screen's map. Racers, under Look, has each "
        "cart's line.",
    ]
    return Text(lines, title="Laying out the kit")
