"""What assist mode shows: the gear, everyone's gears and skips, the last roll, the NPCs' table."""

from rules_core.engine import Roster, Row, Text, Widget, counted
from rules_core.games.kobold_racing.assist.pit_board import PitBoard
from rules_core.games.kobold_racing.contest import NPC_PACES, Cart
from rules_core.games.kobold_racing.pack import MOST_PLAYERS
from rules_core.games.kobold_racing.rolls import RollOff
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
        *_gears(board, abreast=4 if fresh_roll else 1 + (board.setup.players > 4)),
        _standings(board),
        *([] if fresh_roll and board.last_throw else _last_roll(board)),
        *([_npc_table(glance=False)] if board.npcs else []),
    ]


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


def _gears(board: PitBoard, abreast: int) -> list[Text]:
    def whole(player: Cart) -> str:
        gear = f"{player.mention}: gear {player.gear}"
        return f"{gear}, skips a turn" if player.skips else gear

    def brief(player: Cart) -> str:
        token = board.setup.tokens[player.number]
        return f"{token}{':' * token.isdigit()}{player.gear}{'z' * player.skips}"

    gears = list(map(brief, board.players))
    lines = [" ".join(gears[first : first + abreast]) for first in range(0, len(gears), abreast)]
    short = Text(lines, title="Gears")
    everyone = Text(list(map(whole, board.players)), title="Gears", glance=True, short=short)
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


def _npc_table(*, glance: bool) -> Roster:
    rows, short_rows = [], []
    for counts, pace in NPC_PACES.items():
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
        short_rows.append(Row(f"{short_players} ahead", values))
    short = Roster(["Spd", "Swv"], short_rows, title="Rivals' moves")
    return Roster(["Speed", "Swerves"], rows, title="Rivals' moves", glance=glance, short=short)
