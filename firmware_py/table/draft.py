"""A game that is being set up: the choices so far, and where they start from."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from firmware_py.table.actions import Remember
from firmware_py.table.library import PackFile
from firmware_py.table.page import Page
from rules_core.engine import (
    DiceSource,
    Game,
    Level,
    Mode,
    Preset,
    Refusal,
    Settings,
    TableOption,
    settings_for,
)

HOUSE = ""
ORIGINAL = Preset("original", "The rules that the box first came with", {})
MODE_NOTES = {Mode.ASSIST: "You use your own board", Mode.REFEREE: "The box keeps the board"}
DICE_NOTES = {DiceSource.BOX: "The box rolls", DiceSource.TABLE: "You roll real dice"}

_TABLE = "table"


class _Table(Struct, frozen=True):
    """Who played last, whatever the game."""

    players: int
    names: dict[int, str] = {}
    bots: set[int] = set()
    levels: dict[int, Level] = {}


class Choices(Struct, frozen=True):
    players: int
    mode: Mode
    dice: DiceSource = DiceSource.BOX
    names: dict[int, str] = {}
    bots: set[int] = set()
    options: dict[str, str] = {}
    """Only those that someone has changed, since a pack may bring values of its own."""
    pack: str = HOUSE
    title: str = ""
    levels: dict[int, Level] = {}
    preset: str = ""


@dataclass
class Draft:
    game: Game
    choices: Choices
    packs: dict[str, PackFile]

    @property
    def has_bot(self) -> bool:
        return self.game.modes[self.choices.mode].bot is not None

    @property
    def bots(self) -> list[int]:
        bots = [seat for seat in range(self.choices.players) if seat in self.choices.bots]
        # Someone has to be there to press the keys.
        return bots[len(bots) == self.choices.players :] if self.has_bot else []

    @property
    def levels(self) -> dict[int, Level]:
        """For each bot."""
        offered = self.game.modes[self.choices.mode].levels
        wanted = {seat: self.choices.levels.get(seat, Level.NORMAL) for seat in self.bots}
        return {seat: level if level in offered else Level.NORMAL for seat, level in wanted.items()}

    @property
    def presets(self) -> list[Preset]:
        return [*self.game.presets, ORIGINAL]

    @property
    def preset(self) -> Preset:
        return next((p for p in self.presets if p.id == self.choices.preset), self.presets[0])

    def seat_names(self) -> list[str]:
        """The names chosen, and for the other seats a colour that nobody is called."""
        players = self.choices.players
        chosen = {seat: name for seat, name in self.choices.names.items() if seat < players}
        taken = {name.casefold() for name in chosen.values()}
        return [
            chosen.get(seat) or (f"Seat {seat + 1}" if colour.casefold() in taken else colour)
            for seat, colour in enumerate(self.game.colours(players))
        ]

    @property
    def pack(self) -> PackFile | None:
        return self.packs.get(self.choices.pack)

    @property
    def options_that_matter(self) -> list[TableOption]:
        players, mode = self.choices.players, self.choices.mode
        return [
            option
            for option in self.game.options
            if option.matters(players, mode) and (option.seat or 0) < players
        ]

    def settings(self) -> Settings:
        """The table gives it a seed."""
        choices, pack = self.choices, self.pack
        return settings_for(
            self.game,
            seed=0,
            players=choices.players,
            mode=choices.mode,
            dice=choices.dice,
            names=self.seat_names(),
            levels=self.levels,
            options={**self.preset.options, **choices.options},
            pack=pack.text if pack and not pack.problem else None,
            title=choices.title,
        )

    def remembering(self) -> list[Remember]:
        choices = self.choices
        table = _Table(choices.players, choices.names, set(self.bots), choices.levels)
        return [Remember(f"new-game:{self.game.id}", choices), Remember(_TABLE, table)]


def draft_for(game: Game, page: Page) -> Draft:
    """The last choices made for this game, with the people who played last."""
    library = page.library
    assert library is not None
    usual = Choices(len(settings_for(game, seed=0).names), game.default_mode)
    choices = library.preference(f"new-game:{game.id}", Choices, usual)
    if choices.mode not in game.modes or choices.players not in game.player_counts:
        choices = usual
    table = library.preference(_TABLE, _Table, _Table(choices.players, choices.names, choices.bots))
    if game.modes[choices.mode].bot is None:
        table = _without_its_bots(table)
    least, most = game.players
    known, packs = names_on_offer(page), packs_on_offer(game, page)
    choices = replace(
        choices,
        players=min(max(table.players, least), most),
        names={seat: name for seat, name in table.names.items() if name in known},
        bots=table.bots,
        levels=table.levels,
        pack=choices.pack if choices.pack in packs else HOUSE,
        options={id: value for id, value in choices.options.items() if _is_valid(game, id, value)},
    )
    return Draft(game, with_the_phones_seated(choices, page.names_on_phones[:most]), packs)


def packs_on_offer(game: Game, page: Page) -> dict[str, PackFile]:
    return {_key_of(pack): pack for pack in page.library.packs(game)} if page.library else {}


def names_on_offer(page: Page) -> list[str]:
    names = [*(page.library.names()[0] if page.library else ()), *page.names_on_phones]
    return list({name.casefold(): name for name in names}.values())


def _key_of(pack: PackFile) -> str:
    """No file's name has a slash in it."""
    return f"/{pack.name}" if pack.shipped else pack.name


def _is_valid(game: Game, option: str, value: str) -> bool:
    try:
        settings_for(game, seed=0, options={option: value})
    except Refusal:
        return False
    return True


def _without_its_bots(table: _Table) -> _Table:
    people = [seat for seat in range(table.players) if seat not in table.bots]
    names = {place: table.names[seat] for place, seat in enumerate(people) if seat in table.names}
    return _Table(len(people), names) if table.bots else table


def with_the_phones_seated(choices: Choices, phones: Sequence[str]) -> Choices:
    others = {s: n for s, n in choices.names.items() if s >= len(phones) and n not in phones}
    return replace(
        choices,
        players=max(choices.players, len(phones)),
        names=others | dict(enumerate(phones)),
        bots=choices.bots - set(range(len(phones))),
    )
