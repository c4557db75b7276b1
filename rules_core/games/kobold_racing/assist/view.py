"""What assist mode shows: the gear, everyone's gears and skips, the last roll, the NPCs' table."""

from rules_core.engine import Roster, Row, Text, Widget
from rules_core.games.kobold_racing.assist.pit_board import PitBoard
from rules_core.games.kobold_racing.contest import NPC_PACES, Cart
from rules_core.games.kobold_racing.pack import MOST_PLAYERS
from rules_core.games.kobold_racing.views import gear_dial


def view(board: PitBoard, seat: int | None) -> list[Widget]:
    if not board.order:
        return []
    if board.is_npcs_turn:
        own = [] if seat is None else [gear_dial(board.carts[seat], glance=False)]
        return [_npc_table(glance=True), *own, _standings(board), *_last_roll(board)]
    dial = gear_dial(board.cart if seat is None else board.carts[seat])
    fresh_roll = _roll_at_a_glance(board)
    return [
        fresh_roll or dial,
        *_gears_in_brief(board, abreast=4 if fresh_roll else 1 + (board.setup.players > 4)),
        _standings(board),
        *([] if fresh_roll and board.last_throw else _last_roll(board)),
        *([_npc_table(glance=False)] if board.npcs else []),
    ]


def _roll_at_a_glance(board: PitBoard) -> Widget | None:
    """A fresh roll takes the dial's place, as the question names the gear too."""
    if board.roll_is_fresh and board.last_throw and board.last_throw.pool.pips:
        return board.last_throw.pool.widget(glance=True)
    if board.roll_is_fresh and board.last_roll_off:
        return Text([board.last_roll_off.verdict], glance=True)
    return None


def _last_roll(board: PitBoard) -> list[Widget]:
    if board.last_throw and board.last_throw.pool.pips:
        return [board.last_throw.pool.widget(f"{board.last_throw.name}'s roll")]
    return [board.last_roll_off.widget()] if board.last_roll_off else []


def _gears_in_brief(board: PitBoard, abreast: int) -> list[Text]:
    def brief(player: Cart) -> str:
        token = board.setup.tokens[player.number]
        return f"{token}{':' * token.isdigit()}{player.gear}{'z' * player.skips}"

    gears = list(map(brief, board.players))
    lines = [" ".join(gears[first : first + abreast]) for first in range(0, len(gears), abreast)]
    return [Text(lines, title="Gears", glance=True)] if len(gears) > 1 else []


def _standings(board: PitBoard) -> Roster:
    rows = [
        Row(cart.name, [str(cart.gear), "skips" if cart.skips else "-"], cart.number == board.mover)
        for cart in board.carts
    ]
    return Roster(["Gear", "Next turn"], rows, title="Racers")


def _npc_table(*, glance: bool) -> Roster:
    def players_ahead(counts: range) -> str:
        if MOST_PLAYERS in counts:
            return f"{counts[0]}+"
        return "-".join(map(str, counts))

    rows = [
        Row(f"{players_ahead(counts)} ahead", [str(pace.speed), str(pace.swerves)])
        for counts, pace in NPC_PACES.items()
    ]
    return Roster(["Spd", "Swv"], rows, title="NPC moves", glance=glance)
