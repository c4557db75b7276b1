"""All that can be done at the table, and by whom, as plain data."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from firmware_py.table.clock import ClockAction
from firmware_py.table.tray import TrayAction
from rules_core.engine import DiceSource, Settings


class Role(Enum):
    SHARED = auto()
    """The panel or the keyboard that everyone passes round."""
    PANEL = auto()
    """A panel that one player can claim."""
    PHONE = auto()
    SCRIPT = auto()
    """It answers for every seat, and is told every secret."""
    WATCHER = auto()
    """A TV or a loudspeaker."""
    BOX = auto()
    """The daemon, for the bots and for what is plugged in."""


class Actor(NamedTuple):
    """It says who it is. Which seat it has is the table's to know."""

    role: Role
    id: str = ""


THE_BOX = Actor(Role.BOX)


class Position(NamedTuple):
    """Where a game stood on the page that someone acted on."""

    game: int
    """Counts the games that have been on this table."""
    rev: int


class _Action(Struct, frozen=True):
    pass


class _Move(_Action, frozen=True, kw_only=True):
    at: Position | None = None
    """With None, it is meant for wherever the game stands."""


class Answer(_Move, frozen=True):
    option: str
    value: object = None
    """For an option that takes a number."""


class Undo(_Move, frozen=True):
    pass


class Redo(_Move, frozen=True):
    pass


class Correct(_Move, frozen=True):
    field: str
    value: int | str


class SwitchDice(_Move, frozen=True):
    dice: DiceSource


class AskToUndo(_Move, frozen=True):
    """For a move that is not the asker's. Whoever may take it back agrees by an `Undo`."""


class RefuseUndo(_Move, frozen=True):
    pass


class PlayAgain(_Move, frozen=True):
    """The same table and settings, with new dice. From a phone, it waits for the other players."""


class LiftCurtain(_Move, frozen=True):
    """The player whose secrets are next has this screen now."""


class LetBotPlay(_Move, frozen=True):
    """As far as the next thing that there is to watch."""


class HurryBot(_Move, frozen=True):
    """To the end of its turn."""


class Begin(_Action, frozen=True):
    settings: Settings
    keeps_its_seed: bool = False


class Resume(_Action, frozen=True):
    id: int | None
    """With None, the last game played."""


class Delete(_Action, frozen=True):
    id: int


class SaveEverything(_Action, frozen=True):
    """Refused while any move is only in memory."""


class Remember(_Action, frozen=True):
    preference: str
    value: object


class AddName(_Action, frozen=True):
    """To those that the box offers for its seats."""

    name: str


class RemoveName(_Action, frozen=True):
    name: str


class SavePack(_Action, frozen=True):
    game: str
    text: str
    over: str = ""
    """The owner's pack that it replaces. With none, it gets a file of its own."""


class TakeBackup(_Action, frozen=True):
    """A backup holds every secret, so the table is told."""


class ClaimSeat(_Action, frozen=True):
    seat: int


class FreeSeats(_Action, frozen=True):
    holders: tuple[str, ...]
    """The panels or phones that give theirs up."""


class AskToJoin(_Action, frozen=True):
    name: str


class Admit(_Action, frozen=True):
    phone: str
    seat: int | None
    """None between games, or to be let in without one."""
    takes_the_name: bool = False
    """With no seat: whoever holds the phone's name gives it up. Otherwise it gets a number."""


class AskToHost(_Action, frozen=True):
    pass


class NameHost(_Action, frozen=True):
    phone: str
    is_host: bool = True


class TurnAway(_Action, frozen=True):
    phone: str
    shuts_the_door: bool = False
    """Then no other phone can interrupt the game by asking."""


class OpenDoor(_Action, frozen=True):
    pass


class PanelsPresent(_Action, frozen=True):
    """These are all the seat panels that are plugged in now."""

    ids: frozenset[str]


class PhonesPresent(_Action, frozen=True):
    """These are all the phones that are connected now."""

    ids: frozenset[str]


Change: TypeAlias = Answer | Undo | Redo | Correct | SwitchDice | LetBotPlay | HurryBot
"""Of the match itself."""
Move: TypeAlias = Change | AskToUndo | RefuseUndo | PlayAgain | LiftCurtain
_DoorAction: TypeAlias = AskToJoin | Admit | TurnAway | OpenDoor | AskToHost | NameHost
_FileAction: TypeAlias = AddName | RemoveName | SavePack | TakeBackup
SeatAction: TypeAlias = ClaimSeat | FreeSeats | PanelsPresent | PhonesPresent | _DoorAction
BoxAction: TypeAlias = Begin | Resume | Delete | SaveEverything | Remember | _FileAction
Action: TypeAlias = Move | SeatAction | BoxAction | TrayAction | ClockAction
