"""The little that the box knows of a race on the table, and how it learns it."""

from collections.abc import Iterable

from msgspec import field
from msgspec.structs import replace

from rules_core.engine import Field, Flow, Result, Setup, choose, mention, number_options
from rules_core.games.kobold_racing.contest import ALL_NPCS, Cart, Contest, result_of
from rules_core.games.kobold_racing.corrections import (
    gear_fields,
    mover_fields,
    number_field,
    skip_fields,
)
from rules_core.games.kobold_racing.effects import MOST_DICE
from rules_core.games.kobold_racing.initiative import roll_initiative
from rules_core.games.kobold_racing.pack import DCS, MOST_GEARS, MOST_WEIGHT, Initiative, KoboldPack
from rules_core.games.kobold_racing.rolls import RollOff, Throw

DICE = range(1, MOST_DICE + 1)

_WEIGHTS = range(MOST_WEIGHT + 1)
_TOP_GEARS = range(2, MOST_GEARS + 1)


class PitBoard(Contest[Cart], kw_only=True):
    usual_rolls: dict[int, tuple[int, int]] = field(default_factory=dict)
    """The dice and DC that each player last asked for."""
    last_throw: Throw | None = None
    last_roll_off: RollOff | None = None
    roll_is_fresh: bool = False
    """Nothing has been entered since."""
    out_this_round: list[int] = field(default_factory=list)
    """The NPCs that were already spun out when their shared turn began."""

    @property
    def is_npcs_turn(self) -> bool:
        return self.mover == ALL_NPCS

    @property
    def asked(self) -> int | None:
        return None if self.is_npcs_turn else self.mover

    def mention_of(self, throw: Throw) -> str:
        """A kept roll has its roller's name."""
        carts = (cart.mention for cart in self.carts if cart.name == throw.name)
        return next(carts, throw.name)

    def open_turn(self) -> None:
        self.out_this_round = [npc.number for npc in self.npcs if npc.skips]

    def note(self, roll: Throw | RollOff) -> None:
        self.roll_is_fresh = True
        self.last_throw = roll if isinstance(roll, Throw) else None
        self.last_roll_off = roll if isinstance(roll, RollOff) else None


def start(setup: Setup[KoboldPack]) -> PitBoard:
    return PitBoard(setup=setup)


def ask_number(
    seat: int | None, ask: str, text: str, numbers: Iterable[int], usual: int
) -> Flow[int]:
    options = [replace(option, usual=option.value == usual) for option in number_options(numbers)]
    return choose(seat, ask, text, options)


def set_up(board: PitBoard) -> Flow[None]:
    for seat in board.setup.seats:
        board.carts.append((yield from _read_sheet(board, seat)))
    board.carts += [Cart.for_npc(number, npc) for number, npc in board.npc_sheets.items()]
    card = board.setup.pack.initiative
    if board.setup.players > 1:
        text = "Rolling to go first: how many dice?"
        dice = yield from ask_number(None, "initiative-dice", text, DICE, card.dice)
        text = "Rolling to go first: lowest number that hits?"
        dc = yield from ask_number(None, "initiative-dc", text, DCS, card.dc)
        card = Initiative(dice, dc)
    yield from roll_initiative(board, card, [ALL_NPCS] if board.npcs else [])


def _read_sheet(board: PitBoard, seat: int) -> Flow[Cart]:
    name, usual = mention(seat), board.setup.pack.kobolds[0]
    weight = yield from ask_number(seat, "weight", f"{name}: your weight?", _WEIGHTS, usual.weight)
    text = f"{name}: your physical defence?"
    physical = yield from ask_number(seat, "defence", text, DCS, usual.physical)
    text = f"{name}: your top gear?"
    top_gear = yield from ask_number(seat, "top-gear", text, _TOP_GEARS, len(usual.gears))
    own_name = board.setup.names[seat]
    return Cart(number=seat, name=own_name, top_gear=top_gear, weight=weight, physical=physical)


def result(board: PitBoard) -> Result | None:
    return result_of(board, lambda player: int(player.number == board.winner), "wins")


def fields(board: PitBoard) -> list[Field]:
    found = [
        *mover_fields(board, board.open_turn),
        *gear_fields(board),
        *skip_fields(board, board.carts),
    ]
    for player in board.players:
        top_gears = range(max(player.gear, _TOP_GEARS[0]), _TOP_GEARS.stop)
        found += [
            number_field(board, player, "weight", "weight", _WEIGHTS),
            number_field(board, player, "physical", "defence", DCS),
            number_field(board, player, "top_gear", "top gear", top_gears),
        ]
    return found
