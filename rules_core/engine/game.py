"""How a game describes itself to the engine."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from importlib.resources.abc import Traversable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from rules_core.engine.corrections import Field
from rules_core.engine.draws import Draws
from rules_core.engine.events import Event
from rules_core.engine.guide import Guide, Lesson
from rules_core.engine.kit import Kit
from rules_core.engine.migrations import Migration
from rules_core.engine.overview import Overview
from rules_core.engine.packs import Pack
from rules_core.engine.requests import Flow, Option
from rules_core.engine.widgets import Widget

S = TypeVar("S")
P_co = TypeVar("P_co", bound=Pack, covariant=True)

COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "White", "Teal")
OFF_ON = ("off", "on")


class Mode(StrEnum):
    """Whether people keep the board and the box helps, or the box keeps it all."""

    ASSIST = "assist"
    REFEREE = "referee"


class Kind(StrEnum):
    """A game with rules of its own, or a tool for playing any other, which its pack names."""

    GAME = "game"
    TOOL = "tool"


class Level(StrEnum):
    """How well a bot plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Setup(Generic[P_co]):
    """What stays the same all game. A state keeps it in a field, which snapshots leave out."""

    def __init__(
        self,
        pack: P_co,
        names: Sequence[str],
        options: Mapping[str, str],
        bots: Iterable[int] = (),
        title: str = "",
        levels: Mapping[int, Level] | None = None,
    ) -> None:
        self.title = title
        """What is being played."""
        self.pack = pack
        self.names = tuple(names)
        self.options = options
        self.bots = frozenset(bots)
        self.levels = levels or {}
        """Of the bots that are not normal."""
        self.players = len(names)
        self.seats = range(self.players)
        self.people = [seat for seat in self.seats if seat not in self.bots]
        self.tokens = _tokens(names)
        """One character for each seat, to stand for it on a board."""

    def is_on(self, option: str) -> bool:
        return self.options[option] == "on"


def _tokens(names: Sequence[str]) -> tuple[str, ...]:
    initials = tuple(name[0].upper() for name in names)
    if len(set(initials)) == len(names) and all(i.isascii() and i.isalpha() for i in initials):
        return initials
    return tuple(str(seat + 1) for seat in range(len(names)))


class Result(Struct, frozen=True):
    """How a game ended: a score for each seat, and the seats that won, if any did."""

    scores: list[int]
    winners: list[int]
    ranking: list[int]
    """Every seat, best first."""
    unit: str = "points"
    headline: str = ""
    """A few words, where "Red wins" is not the story."""
    lowest_wins: bool = False
    """So that records know which score is a player's best."""

    def place_of(self, seat: int) -> int:
        """From 1. The winners share a place, and so do others who are level on score."""

        def standing(seat: int) -> int | None:
            return None if seat in self.winners else self.scores[seat]

        return [standing(other) for other in self.ranking].index(standing(seat)) + 1

    def fits(self, players: int) -> bool:
        """It has a score and a place for each seat, with the winners first."""
        best = self.ranking[: len(self.winners)]
        seats_are_right = (
            sorted(self.ranking) == list(range(players)) and len(self.scores) == players
        )
        return seats_are_right and sorted(best) == sorted(self.winners)


@dataclass(frozen=True)
class BotSeat(Generic[S]):
    """All that a bot knows when it is asked."""

    state: S
    """Masked for its seat."""
    seat: int | None
    ask: str
    options: Sequence[Option[Any]]
    memory: Iterable[Event]
    """Its seat's past events, newest first, fetched only as far as they are read."""
    draws: Draws


class Advice(NamedTuple):
    """A bot's answer with its reason in a few words, which a hint shows."""

    option: str
    why: str = ""


def _no_set_up(state: object) -> Flow[None]:
    yield from ()


def _no_fields(state: object) -> list[Field]:
    return []


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[S]):
    """One mode of a game: functions over one plain-data state."""

    state: type[S]
    start: Callable[[Setup[Any]], S]
    """The state before anything is shuffled or asked."""
    set_up: Callable[[S], Flow[None]] = _no_set_up
    turn: Callable[[S], Flow[None]]
    """Any stretch of play after which the state says all. It runs until there is a result."""
    result: Callable[[S], Result | None]
    view: Callable[[S, int | None], list[Widget]]
    """What a seat (None: the whole table) sees. It is given the masked state."""
    overview: Callable[[S], Overview] | None = None
    """What the table view shows, from the state as masked for the table. By default, `view`."""
    mask: Callable[[S, int | None], None] | None = None
    """Blank, in a copy of the state, all that the seat (None: the table) may not know."""
    fields: Callable[[S], list[Field]] = _no_fields
    bot: Callable[[BotSeat[S]], str] | None = None
    """The id of the option that a bot picks."""
    migrations: Sequence[Migration] = ()
    """One for each change of the state's shape, oldest first. Each is given the state's JSON."""
    guide: Callable[[Setup[Any]], Guide] | None = None
    """How to play this mode."""
    other_bots: Mapping[Level, Callable[[BotSeat[S]], str | Advice]] = field(default_factory=dict)
    """The easy and the hard one. `bot` is the normal one."""
    order_of_play: Callable[[S], Sequence[int]] | None = None
    """The seats in the first round's order, once that is settled and until then none.

    Only simulation asks, at each question. Without it, seats count in the order first asked.
    """

    @property
    def levels(self) -> list[Level]:
        offered = {Level.NORMAL, *self.other_bots} if self.bot else set()
        return [level for level in Level if level in offered]


def _always(players: int, mode: Mode) -> bool:
    return True


@dataclass(frozen=True)
class TableOption:
    """A switch chosen before the game. Its first value is the default."""

    id: str
    label: str
    values: tuple[str, ...] = OFF_ON
    about: str = ""
    matters: Callable[[int, Mode], bool] = _always
    """Whether menus offer it for so many players in that mode. It is accepted regardless."""
    seat: int | None = None
    """The player it is set for. Menus put the name before the label."""
    number: tuple[int, int] | None = None
    """Besides its values, it takes any whole number from the first of these to the second."""


@dataclass(frozen=True)
class Preset:
    """A named set of option values. The box offers a game's first."""

    id: str
    about: str
    """How it differs from the others, in a line."""
    options: Mapping[str, str]


def _first_colours(players: int) -> Sequence[str]:
    return COLOURS[:players]


def _no_dice(setup: object) -> Sequence[str]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Game:
    """All that Starboard knows of a game. A plug-in's entry point names one."""

    id: str
    title: str
    about: str
    players: tuple[int, int]
    """The least and the most."""
    modes: Mapping[Mode, Rules[Any]]
    pack: type[Pack]
    house_pack: Traversable
    options: Sequence[TableOption] = ()
    colours: Callable[[int], Sequence[str]] = _first_colours
    """The seats' names at each player count, until players give their own."""
    kit: Callable[[Setup[Any]], Kit] | None = None
    """Its components on paper, for the pack and the players of a setup."""
    kind: Kind = Kind.GAME
    packs: Mapping[str, Traversable] = field(default_factory=dict)
    """Those that it ships besides the house pack, by the id that `--pack` takes."""
    pack_options: Callable[[Any], Mapping[str, str]] | None = None
    """From a pack to the options' values that go with it, unless the table chooses others."""
    tray: Callable[[Setup[Any]], Sequence[str]] = _no_dice
    """The rolls that the dice tray offers first during this game, in dice notation: "5d6"."""
    presets: Sequence[Preset] = ()

    @property
    def default_mode(self) -> Mode:
        return Mode.REFEREE if Mode.REFEREE in self.modes else Mode.ASSIST

    @property
    def player_counts(self) -> range:
        return range(self.players[0], self.players[1] + 1)

    def guide(self, mode: Mode, setup: Setup[Any]) -> Guide:
        """For a mode that has none, the words of its printed kit, or else what it is about."""
        if own := self.modes[mode].guide:
            return own(setup)
        sections = self.kit(setup).guide if self.kit else []
        lessons = [Lesson(section.title, section.lines) for section in sections]
        return Guide(lessons or [Lesson(self.title, [self.about])])

    def house_pack_text(self) -> str:
        return self.house_pack.read_text("utf-8")
