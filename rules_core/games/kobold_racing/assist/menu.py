"""The two standing questions of assist mode: a player's turn, and the NPCs'."""

from collections.abc import Callable
from functools import partial

from rules_core.engine import Flow, Option, choose, listed
from rules_core.games.kobold_racing.assist import entries
from rules_core.games.kobold_racing.assist.pit_board import PitBoard
from rules_core.games.kobold_racing.contest import SHIFT_RULE, Cart, gear_stick
from rules_core.games.kobold_racing.rolls import WALL_RULE, dice_in_words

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
    """The commonest entries lie on either side of Keep, where the cursor starts."""
    keep, down, up = (
        Option[Entry](
            stick.id,
            stick.label,
            partial(entries.end_turn, gear=stick.value.gear),
            key=stick.key,
            short=stick.short,
            usual=stick.id == "keep",
            unavailable=stick.unavailable,
        )
        for stick in gear_stick(board.cart)
    )
    attack: Option[Entry] = Option(
        "new-roll", "Attack", entries.new_roll, _MORE, detail="Roll any dice, and count hits"
    )
    return [*_same_roll(board), keep, up, down, attack, *_more(board)]


def _same_roll(board: PitBoard) -> list[Option[Entry]]:
    """It stays from a player's first attack on."""
    if not (usual := board.usual_rolls.get(board.mover)):
        return []
    dice, dc = usual
    detail = f"Attack: {dice_in_words(dice)}, {dc} or more hits"
    why = "Your last roll again"
    return [
        Option(
            "same-roll", "Attack again", entries.same_roll, why=why, short="Again", detail=detail
        )
    ]


def _npc_menu(board: PitBoard) -> list[Option[Entry]]:
    attacks = [_npc_attack(board, npc) for npc in board.npcs]
    return [Option("done", "Done", entries.end_npcs_turn), *attacks, *_more(board)]


def _npc_attack(board: PitBoard, npc: Cart) -> Option[Entry]:
    weapon = board.npc_sheet(npc).attack
    return Option(
        f"attack-{board.id_of(npc)}",
        npc.name,
        partial(entries.npc_attack, number=npc.number),
        ("Attack",),
        why=f"{npc.name} rolls {weapon.words}",
        detail=weapon.brief,
        unavailable=f"{npc.name} is spun out" if npc.skips else "",
    )


def _more(board: PitBoard) -> list[Option[Entry]]:
    nobody_rams = board.is_npcs_turn and not entries.running_npcs(board)
    everyone_skips = all(cart.skips for cart in board.carts)
    return [
        Option(
            "collide",
            "Collide",
            entries.collision,
            _MORE,
            why="Both sides roll gear plus weight, and drop a gear",
            detail="Ram a cart or an obstacle",
            unavailable="Every rival is spun out" if nobody_rams else "",
        ),
        Option(
            "wall",
            "Hit a wall",
            entries.wall,
            _MORE,
            why=WALL_RULE,
            short="Wall",
            detail="Roll damage, and go to gear 1",
        ),
        Option(
            "skip",
            "Skip a turn",
            entries.skip_next_turn,
            _MORE,
            short="Skip",
            detail="A wreck or spin-out loses a turn",
            unavailable="Everyone skips already" if everyone_skips else "",
        ),
        Option(
            "set-gear",
            "Set a gear",
            entries.set_gear,
            _MORE,
            short="Gear",
            detail="Set one, for a card or a wreck",
        ),
        Option("finished", "Finish", entries.finished, _MORE, detail="End the race with a winner"),
    ]
