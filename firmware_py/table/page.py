"""All that one viewer may know and do now. What is secret from that viewer is not in it.

Texts mention players by seat: `with_names` puts in whichever names suit the display.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from firmware_py.table.actions import Actor, Position
from firmware_py.table.clock import ClockPage
from firmware_py.table.consent import UndoRequest
from firmware_py.table.library import Library, Progress
from firmware_py.table.news import Notice
from firmware_py.table.tray import TrayPage
from rules_core.engine import (
    DiceSource,
    Event,
    Field,
    Guide,
    Kind,
    Mode,
    Option,
    Overview,
    Result,
    Tone,
    Widget,
    mention,
)
from rules_core.engine.requests import Mark

Submenu: TypeAlias = tuple[str, ...]
"""The labels that lead to it."""

_LATELY = 150
"""Events. A round of the longest game has fewer."""


class Viewer(NamedTuple):
    actor: Actor
    seen: int | None = None
    """The `version` of the last page that it took in. With None, it wants no news."""
    peeking: int | None = None
    """The seat that has asked for its own secrets on a shared screen."""


class Reason(NamedTuple):
    about: str
    why: str


@dataclass(frozen=True)
class Question:
    """The open question, with the options that are this viewer's to pick."""

    id: Position
    """The same while several seats answer at once, and their options come and go."""
    seat: int | None
    ask: str
    options: Sequence[Option[Any]]
    listed: Sequence[Option[Any]]
    """The same, with the unavailable ones in their places."""
    owner: int | None
    """Whose turn it is, where several seats may answer."""
    tip: str
    """What this kind of question means."""
    chance: bool
    secret: bool
    lists_every_seat: bool
    why: Callable[[Option[Any] | None], str]
    """The rule behind an option, or with None behind the question."""
    preview: Callable[[Option[Any]], list[Widget]]
    mark_of: Callable[[Option[Any]], Mark | None]
    """Where on the board it leads, even if that has to be worked out."""
    hint: Callable[[], Option[Any]]
    """Raises a Refusal that says why, unless `has_hint`."""
    advice: Callable[[], tuple[Option[Any], str]]
    """The same from the hard bot, with its reason. People get this, and scripts the other."""
    has_hint: bool

    def path_to(self, option: Option[Any]) -> Submenu:
        """On a shared screen a seat's own options are under its name, unless it is its turn."""
        is_anothers = self.lists_every_seat and option.seat not in (None, self.owner)
        if option.number and sum(other.seat == option.seat for other in self.listed) == 1:
            # Entering the number is a screen of its own, which names the player.
            return option.group
        return (mention(option.seat or 0), *option.group) if is_anothers else option.group

    def entries_at(self, path: Submenu) -> Iterator[Option[Any] | Submenu]:
        """What a submenu lists, each once."""
        listed: set[Submenu] = set()
        for option in self.listed:
            groups = self.path_to(option)
            if groups == path:
                yield option
            elif groups[: len(path)] == path and (inner := groups[: len(path) + 1]) not in listed:
                listed.add(inner)
                yield inner


@dataclass(frozen=True)
class GamePage:
    title: str
    kind: Kind
    mode: Mode
    values: str | None
    """The name of its pack; None for the house values."""
    saved_as: int | None
    position: Position
    step: int
    dice: DiceSource
    names: Sequence[str]
    tokens: Sequence[str]
    colours: Sequence[str]
    """The seats' own, whatever the players are called."""
    people: Sequence[int]

    seat: int | None
    """The viewer's own, if it is one player's panel or phone."""
    secrets_of: int | None
    """The seat whose secrets are in this page."""
    free_seats: Sequence[int]
    """Those with no panel or phone of their own."""
    open_seats: Sequence[int]
    """Those that are nobody's yet: still called by a colour, and held for no panel or phone."""
    may_peek: Sequence[int] | None
    """The seats that can ask for their secrets here; None where that has no use."""

    turn: int | None
    """Whose it is, as far as this viewer may know."""
    headline: str
    short_headline: str
    question: Question | None
    curtain_for: int | None
    """The seat that this screen has to be passed to before it shows more."""
    bot_is_playing: bool
    result: Result | None
    undo: str | None
    """What it would take back."""
    redo: Callable[[], str | None]
    may_undo: Callable[[], bool]
    """Without asking anyone."""
    may_redo: Callable[[], bool]
    undo_request: UndoRequest | None
    want_another: Sequence[int]
    """The seats that have asked to play again."""

    guide: Callable[[], Guide]
    widgets: Callable[[], list[Widget]]
    public_widgets: Callable[[], list[Widget]]
    """What someone with no seat sees."""
    overview: Callable[[], Overview]
    """The same for every viewer."""
    fields: Callable[[], list[Field]]
    log: Callable[[], Iterator[Event]]
    """Newest first, and read only as far as it is wanted."""
    since_own_move: Callable[[], Iterator[Event]]
    """The same, back to the last move of the viewer's seat."""

    def lasting(self) -> list[Event]:
        """What was lately to be copied to a real board: the latest of each kind, newest first."""
        latest: dict[str, Event] = {}
        for event in islice(self.log(), _LATELY):
            if event.tone is Tone.LASTING:
                latest.setdefault(event.kind, event)
        return list(latest.values())

    def reasons(self, options: Sequence[Option[Any]], most_events: int) -> list[Reason]:
        """For these options and the question, and then for the latest results."""
        question, now = self.question, []
        if question:
            now = [Reason(option.label, question.why(option)) for option in options]
            now.append(Reason(self.headline, question.why(None)))
        told = (Reason(event.text, event.why) for event in self.log() if event.why)
        return [*(reason for reason in now if reason.why), *islice(told, most_events)]


@dataclass(frozen=True)
class Page:
    version: int
    game: GamePage | None
    news: Sequence[Event]
    """What has happened since the viewer last looked."""
    was_hurried: bool
    """Someone has asked not to watch that."""
    unsaved: bool
    progress: Progress | None
    tray: TrayPage | None
    """This viewer's own."""
    clock: ClockPage
    guests: Mapping[str, str]
    """The names of the phones that have been let in. A phone is told only its own."""
    knocking: Mapping[str, str]
    """The same, of those that are asking."""
    names_on_phones: Sequence[str]
    names_held: Mapping[str, str]
    """For every panel and phone, even one that is away. A phone is told only its own."""
    host: str | None
    would_host: Mapping[str, str]
    """The phones that are asking to be the host. Of these and the host, a phone knows itself."""
    notice: Notice | None
    """The last thing that the box itself said."""
    seat_panels: Sequence[str]
    library: Library | None
    """For those who may start and resume games."""

    @property
    def game_in_play(self) -> GamePage | None:
        """The game on the table, unless it has finished."""
        return self.game if self.game and self.game.result is None else None
