"""What a turn yields: a choice for a seat, a chance, or an event to tell."""

from collections.abc import Callable, Generator, MutableSequence, Sequence
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from rules_core.engine.die import Die
from rules_core.engine.events import Event
from rules_core.engine.widgets import Counter, Widget

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Shortcut: TypeAlias = Literal["1", "2", "3"]
"""A key of the speed dial."""
SHORTCUTS: tuple[Shortcut, ...] = ("1", "2", "3")

Mark: TypeAlias = tuple[int, int] | str
"""A grid's (x, y), an orbit's (ring, spoke), or a card's id."""

Explanation: TypeAlias = str | Callable[[], str]
"""A few words, or a function that works them out when someone asks why."""


class Number(Struct, Generic[T_co], frozen=True):
    """The whole number that an option takes, from `least` to `most`."""

    least: int
    most: int
    read: Callable[[int], T_co]
    """From the number to what `choose` returns."""
    usual: int = 0
    """What an entry offers first, such as the last one made. Bots give this."""
    step: int = 1
    """Its multiples are the likely ones, and the quickest to enter. Any other is taken too."""


class Option(Struct, Generic[T_co], frozen=True):
    """One answer to a choice. A panel's cursor starts on the `usual` one, or else on the first."""

    id: str
    label: str
    value: T_co
    """What `choose` returns. Bots see it, so it is immutable and holds no secret."""
    group: tuple[str, ...] = ()
    """The submenus that lead to it."""
    seat: int | None = None
    """Whose option it is, in a choice that is open to several seats."""
    key: Shortcut | None = None
    """Its key on the speed dial; on any panel it stays in sight while the others scroll.

    With no key in a list, the first three entries get one.
    """
    mark: Mark | None = None
    """What to point at in the view while the cursor is on it."""
    why: Explanation = ""
    stay: bool = False
    """Its submenu stays open after the answer and the cursor on it, as for stepping a counter."""
    rolls: bool = False
    """It throws dice. Alone it still waits for its press, unless the table throws them."""
    preview: Callable[[], list[Widget]] | None = None
    """What to show in place of the glance while the cursor is on it."""
    short: str = ""
    """Its label on a small screen, where the whole one would not fit."""
    cost: Sequence[Counter] = ()
    """What its player pays for it."""
    detail: str = ""
    """What it will do, in a sentence, where its label does not say."""
    usual: bool = False
    """The cursor starts here, so that a sensible move need not change places to be first."""
    unavailable: str = ""
    """Why it cannot be picked now. People see it in its place; bots and scripts never meet it."""
    number: Number[T_co] | None = None
    """It is answered with a number, and `choose` returns what that reads as, not `value`."""
    only_for: int | None = None
    """Of the players' own screens, only this seat's has it. Scripts meet it as anyone's."""
    leads_to: Callable[[], Mark | None] | None = None
    """In place of a `mark` that costs too much to work out unasked: where a phone's tap goes."""
    short_cost: str = ""
    """Its cost on a small screen, where the whole one would crowd out the view."""

    def path(self, names: Sequence[str]) -> tuple[str, ...]:
        """The submenus that lead to it where all seats share one list."""
        return self.group if self.seat is None else (names[self.seat], *self.group)


Options: TypeAlias = Sequence[Option[T]] | Callable[[], Sequence[Option[T]]]


class Cover(Struct, frozen=True):
    """What the other players are shown in place of a question that would give a secret away."""

    seat: int | None
    """Whose turn it seems to be."""
    text: str


LayOut: TypeAlias = Callable[[list[Option[Any]]], list[Option[Any]]]


class Choice(Struct, frozen=True, gc=False):
    """What `choose` yields. A game meets one only if it drives a flow itself, to look ahead."""

    seat: int | None
    ask: str
    text: str
    options: Options[Any]
    wait: bool = False
    secret: bool = False
    why: Explanation = ""
    short: str = ""
    owner: int | None = None
    cover: Cover | None = None
    lay_out: LayOut | None = None


class Roll(Struct, frozen=True):
    """Dice that the table may throw itself. Either way the reply is the same kind of value."""

    purpose: str
    seat: int | None
    text: str
    die: Die
    count: int
    read: Callable[[bytes], Any]
    """From the box's faces, counted from 0, to the outcome."""
    entries: Callable[[], Sequence[Option[Any]]]
    """The outcomes that the table can enter."""
    why: Explanation = ""


class Shuffle(Struct, frozen=True):
    purpose: str
    items: MutableSequence[Any]


class Pick(Struct, frozen=True):
    purpose: str
    items: Sequence[Any]


class WhoRolls(Struct, frozen=True):
    pass


Request: TypeAlias = Choice | Roll | Shuffle | Pick | WhoRolls | Event
Flow: TypeAlias = Generator[Request, Any, T]
"""A stretch of play, written as a generator, that ends in a `T`."""


def choose(
    seat: int | None,
    ask: str,
    text: str,
    options: Options[T],
    *,
    wait: bool = False,
    secret: bool = False,
    why: Explanation = "",
    short: str = "",
    owner: int | None = None,
    cover: Cover | None = None,
    lay_out: LayOut | None = None,
) -> Flow[T]:
    """Ask a seat (None: anyone), and return the value of the option picked.

    A lone option is taken without asking, unless `wait` says that the press is the point.
    Options given as a function are built again after a correction, which lets the table correct
    mid-turn fields here. A `secret` choice is for that seat's eyes only. One with a
    `cover` is secret too, and so is the fact that it is being asked.

    Begin `text` with a `mention` of the player. `short` is the text for a small screen, and `owner`
    says whose turn it is in a question that anyone may answer.

    `lay_out` gives the same options as people should see them. A replay passes it by.
    """
    is_secret = secret or cover is not None
    choice = Choice(seat, ask, text, options, wait, is_secret, why, short, owner, cover, lay_out)
    value: T = yield choice
    return value


def shuffle(purpose: str, items: MutableSequence[Any]) -> Flow[None]:
    """Shuffle in place. The box does this even when the table throws the dice."""
    yield Shuffle(purpose, items)


def pick(purpose: str, items: Sequence[T]) -> Flow[T]:
    """One of the items, at random. The box does this even when the table throws the dice."""
    item: T = yield Pick(purpose, items)
    return item


def table_rolls() -> Flow[bool]:
    """Whether the table throws its own dice now: for rolls whose faces the box has no use for."""
    return bool((yield WhoRolls()))


def key_for(number: int) -> Shortcut | None:
    """The key that has this number on it, if one does."""
    return SHORTCUTS[number - 1] if 1 <= number <= len(SHORTCUTS) else None


def explain(why: Explanation) -> str:
    return why if isinstance(why, str) else why()
