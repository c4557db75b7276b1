"""What assist mode shows: the gear, everyone's gears and skips, the last roll, the NPCs' table."""

from rules_core.engine import Overview, Roster, Row, Standing, Text, Widget
from rules_core.games.kobold_racing.assist.pit_board import PitBoard
from rules_core.games.kobold_racing.contest import Cart
from rules_core.games.kobold_racing.overview import SKIPS
from rules_core.games.kobold_racing.rolls import RollOff
from rules_core.games.kobold_racing.views import gear_dial, npc_table

_MOST_NAMES = 4


def view(board: PitBoard, seat: int | None) -> list[Widget]:
    if not board.order:
        return []
    if board.is_npcs_turn:
        own = [] if seat is None else [gear_dial(board.carts[seat], glance=False)]
        return [npc_table(board.setup, glance=True), *own, _standings(board), *_last_roll(board)]
    dial = gear_dial(board.cart if seat is None else board.carts[seat])
    fresh_roll = _roll_at_a_glance(board)
    return [
        fresh_roll or dial,
        *_gears(board, beside_a_roll=bool(fresh_roll)),
        _standings(board),
        *([] if fresh_roll and board.last_throw else _last_roll(board)),
        *([npc_table(board.setup, glance=False)] if board.npcs else []),
    ]


def overview(board: PitBoard) -> Overview:
    if not board.order:
        return Overview()
    standings = [
        Standing(cart.gear, f"of {cart.top_gear} gears", cart.top_gear, SKIPS * cart.skips)
        for cart in board.players
    ]
    moving = npc_table(board.setup, glance=False) if board.is_npcs_turn else gear_dial(board.cart)
    rows = [Row(npc.name, [str(npc.gear), "skips" if npc.skips else "-"]) for npc in board.npcs]
    rivals = [Roster(["Gear", "Next turn"], rows, title="Rivals")] if rows else []
    return Overview(standings, widgets=[moving, *rivals])


def _roll_at_a_glance(board: PitBoard) -> Widget | None:
    """A fresh roll takes the dial's place, as the question names the gear too."""
    if board.roll_is_fresh and board.last_throw and board.last_throw.pool.pips:
        return board.last_throw.pool.widget(glance=True)
    if board.roll_is_fresh and (roll_off := board.last_roll_off):
        return Text([roll_off.verdict(*_sides(board, roll_off))], glance=True)
    return None


def _last_roll(board: PitBoard) -> list[Widget]:
    if board.last_throw and board.last_throw.pool.pips:
        return [board.last_throw.pool.widget(f"{board.mention_of(board.last_throw)}'s roll")]
    return [roll_off.widget(*_sides(board, roll_off))] if (roll_off := board.last_roll_off) else []


def _sides(board: PitBoard, roll_off: RollOff) -> tuple[str, str]:
    return board.mention_of(roll_off.mover), board.mention_of(roll_off.target)


def _gears(board: PitBoard, *, beside_a_roll: bool) -> list[Text]:
    """A small screen has room for a few players' names, and else for their letters."""

    def whole(player: Cart) -> str:
        gear = f"{player.mention}: gear {player.gear}"
        return f"{gear}, skips a turn" if player.skips else gear

    def brief(player: Cart) -> str:
        name = player.mention if is_few else board.setup.tokens[player.number]
        return f"{name}: {'out' if player.skips else player.gear}"

    is_few = board.setup.players <= _MOST_NAMES
    gears, abreast = list(map(brief, board.players)), 1 if is_few else 2
    lines = [", ".join(gears[first : first + abreast]) for first in range(0, len(gears), abreast)]
    short, glance = Text(lines, title="Gears"), not beside_a_roll
    everyone = Text(list(map(whole, board.players)), title="Gears", glance=glance, short=short)
    return [everyone] if len(gears) > 1 else []


def _standings(board: PitBoard) -> Roster:
    rows = [
        Row(
            cart.mention,
            [str(cart.gear), "skips" if cart.skips else "-"],
            cart.number == board.mover,
        )
        for cart in board.carts
    ]
    return Roster(["Gear", "Next turn"], rows, title="Racers")
