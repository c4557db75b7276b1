"""The two standing questions of assist mode: a player's turn, and the NPCs'."""

from collections.abc import Callable
from functools import partial

from rules_core.engine import Flow, Option, choose, listed
from rules_core.games.kobold_racing.assist import entries
from rules_core.games.kobold_racing.assist.pit_board import PitBoard
from rules_core.games.kobold_racing.contest import SHIFT_RULE, Cart, shift_options
from rules_core.games.kobold_racing.rolls import WALL_RULE, dice_in_words
from rules_core.games.kobold_racing.sheets import action_preview

Entry = Callable[[PitBoard], Flow[None]]

_MORE = ("More",)


def play(board: PitBoard) -> Flow[None]:
    """One entry, so that the table can correct between any two."""
    if board.is_npcs_turn:
        out = [npc.name for npc in board.npcs if npc.skips]
        text = (
            f"Rivals move, then attack. Spun out: {listed(out)}"
            if out
            else "Rivals move, then attack"
        )
        short = f"Rivals. Spun out: {', '.join(out)}" if out else ""
        why = "Each rival goes by how many players are ahead of it, and swerves round obstacles"
        entry = yield from choose(None, "npcs", text, _npc_menu(board), why=why, short=short)
    else:
        text = f"{board.cart.mention} is in gear {board.cart.gear}"
        entry = yield from choose(board.mover, "turn", text, _player_menu(board), why=SHIFT_RULE)
    board.roll_is_fresh = False
    yield from entry(board)


def _player_menu(board: PitBoard) -> list[Option[Entry]]:
    options: list[Option[Entry]] = [
        Option(
            stick.id,
            stick.label,
            partial(entries.end_turn, gear=stick.value.gear),
            key=stick.key,
            short=stick.short,
        )
        for stick in shift_options(board.cart)
    ]
    if usual := board.usual_rolls.get(board.mover):
        # Second in the list, it takes two presses on any panel.
        dice, dc = usual
        label = f"Roll {dice_in_words(dice)} again, hitting on {dc} or more"
        why, short = "Your last roll again", f"{dice}d6 {dc}+"
        options.insert(1, Option("same-roll", label, entries.same_roll, why=why, short=short))
    return [*options, Option("new-roll", "New roll", entries.new_roll, _MORE), *_more(board)]


def _npc_menu(board: PitBoard) -> list[Option[Entry]]:
    attacks = [_npc_attack(board, npc) for npc in entries.running_npcs(board)]
    return [Option("done", "Done", entries.end_npcs_turn), *attacks, *_more(board)]


def _npc_attack(board: PitBoard, npc: Cart) -> Option[Entry]:
    weapon = board.npc_sheet(npc).attack
    return Option(
        f"attack-{board.id_of(npc)}",
        npc.name,
        partial(entries.npc_attack, number=npc.number),
        ("Attack",),
        why=f"{npc.name} rolls {weapon.words}",
        preview=partial(action_preview, weapon),
    )


def _more(board: PitBoard) -> list[Option[Entry]]:
    options: list[Option[Entry]] = []
    if not board.is_npcs_turn or entries.running_npcs(board):
        why = "Both sides roll gear plus weight, and drop a gear"
        options.append(Option("collide", "Collide", entries.collision, _MORE, why=why))
    options.append(Option("wall", "Wall", entries.wall, _MORE, why=WALL_RULE))
    if not all(cart.skips for cart in board.carts):
        options.append(Option("skip", "Skip turn", entries.skip_next_turn, _MORE))
    options.append(Option("set-gear", "Set gear", entries.set_gear, _MORE))
    return [*options, Option("finished", "Finished", entries.finished, _MORE)]
