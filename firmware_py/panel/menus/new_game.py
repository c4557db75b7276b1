"""Setting a game up. It opens on the last choices made for that game, with Start under OK."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from firmware_py.panel.sheets import (
    CLOSE,
    Assign,
    Context,
    Effect,
    Item,
    Open,
    Prepare,
    Read,
    Say,
    Sheet,
    submenu,
)
from firmware_py.table.actions import Begin, Remember
from firmware_py.table.library import PackFile
from rules_core.catalog import find_game
from rules_core.engine import DiceSource, Game, Mode, Settings, TableOption, Text, settings_for

T = TypeVar("T")

MODE_NOTES = {Mode.ASSIST: "You use your own board", Mode.REFEREE: "The box keeps the board"}
DICE_NOTES = {DiceSource.BOX: "The box rolls", DiceSource.TABLE: "You roll real dice"}

_HOUSE = ""


class _Choices(Struct, frozen=True):
    players: int
    mode: Mode
    dice: DiceSource = DiceSource.BOX
    names: dict[int, str] = {}
    bots: set[int] = set()
    options: dict[str, str] = {}
    pack: str = _HOUSE


@dataclass
class _Draft:
    game: Game
    choices: _Choices
    names: list[str]
    packs: dict[str, PackFile]

    @property
    def has_bot(self) -> bool:
        return self.game.modes[self.choices.mode].bot is not None

    @property
    def bots(self) -> list[int]:
        bots = [seat for seat in range(self.choices.players) if seat in self.choices.bots]
        # Someone has to be there to press the keys.
        return bots[len(bots) == self.choices.players :] if self.has_bot else []

    def seat_names(self) -> list[str]:
        """The names chosen, and for the other seats a colour that nobody is called."""
        players = self.choices.players
        chosen = {s: n for s, n in self.choices.names.items() if s < players and n in self.names}
        taken = {name.casefold() for name in chosen.values()}
        return [
            chosen.get(seat) or (f"Seat {seat + 1}" if colour.casefold() in taken else colour)
            for seat, colour in enumerate(self.game.colours(players))
        ]

    def value_of(self, option: TableOption) -> str:
        value = self.choices.options.get(option.id)
        return value if value is not None and value in option.values else option.values[0]

    def choosing(self, **changes: object) -> Assign:
        return Assign(self, "choices", replace(self.choices, **changes))

    def settings(self) -> Settings:
        """The table gives it a seed."""
        choices, pack = self.choices, self.packs.get(self.choices.pack)
        return settings_for(
            self.game,
            seed=0,
            players=choices.players,
            mode=choices.mode,
            dice=choices.dice,
            names=self.seat_names(),
            bots=self.bots,
            options={option.id: self.value_of(option) for option in self.game.options},
            pack=pack.text if pack else None,
        )


def set_up(game_id: str, context: Context) -> list[Effect]:
    game, library = find_game(game_id), context.library
    usual = _Choices(len(settings_for(game, seed=0).names), game.default_mode)
    choices = library.preference(f"new-game:{game.id}", _Choices, usual)
    if choices.mode not in game.modes or choices.players not in game.player_counts:
        choices = usual
    names, problems = library.names()
    phones = context.page.names_on_phones[: game.players[1]]
    names = list({name.casefold(): name for name in [*names, *phones]}.values())
    packs = {pack.name: pack for pack in library.packs(game)}
    if choices.pack not in packs:
        choices = replace(choices, pack=_HOUSE)
    draft = _Draft(game, _with_the_phones_seated(choices, phones), names, packs)
    left_out = Read("Names left out", lambda page: [Text(problems)])
    return [Open(partial(_new_game, draft)), *[left_out] * bool(problems)]


def _with_the_phones_seated(choices: _Choices, phones: Sequence[str]) -> _Choices:
    others = {s: n for s, n in choices.names.items() if s >= len(phones) and n not in phones}
    return replace(
        choices,
        players=max(choices.players, len(phones)),
        names=others | dict(enumerate(phones)),
        bots=choices.bots - set(range(len(phones))),
    )


def _after(current: T, values: Sequence[T]) -> T:
    return values[(values.index(current) + 1) % len(values)]


def _new_game(draft: _Draft, context: Context) -> Sheet:
    game, choices = draft.game, draft.choices

    def switch(label: str, field: str, values: Sequence[object], note: str) -> Item:
        value = getattr(choices, field)
        effect = draft.choosing(**{field: _after(value, values)})
        return Item(label, [effect], value=str(value), note=note)

    options = submenu("Options", partial(_options, draft), note="Optional rules")
    items = [
        Item("Start", [Prepare(partial(_start, draft))]),
        switch("Players", "players", game.player_counts, "OK changes it"),
        switch("Mode", "mode", list(game.modes), MODE_NOTES[choices.mode]),
        submenu("Names and bots", partial(_seats, draft), note="Who sits where"),
        switch("Dice", "dice", list(DiceSource), DICE_NOTES[choices.dice]),
        *[options] * bool(_options_that_matter(draft)),
        submenu(
            "Pack", partial(_packs, draft), choices.pack or "house values", "The game's components"
        ),
    ]
    uses_house = choices.pack == _HOUSE and choices.mode is Mode.REFEREE
    return Sheet(
        game.title, items, note="With house values" if uses_house else "Ready when you are"
    )


def _problem_of(pack: PackFile) -> Read:
    return Read("This pack is broken", lambda page: [Text([pack.problem])])


def _start(draft: _Draft, context: Context) -> list[Effect]:
    if (pack := draft.packs.get(draft.choices.pack)) and pack.problem:
        return [_problem_of(pack)]
    return [Begin(draft.settings()), Remember(f"new-game:{draft.game.id}", draft.choices)]


def _seats(draft: _Draft, context: Context) -> Sheet:
    items = [
        Item(
            f"Seat {seat + 1}",
            [_next_player(draft, seat)],
            value=f"{name} (bot)" if seat in draft.bots else name,
        )
        for seat, name in enumerate(draft.seat_names())
    ]
    return Sheet("Names and bots", items, note="OK changes who plays")


def _next_player(draft: _Draft, seat: int) -> Effect:
    """Round from the seat's colour, through the bot and each name that is free."""
    choices, bots, names = draft.choices, draft.bots, draft.seat_names()
    free = [name for name in draft.names if name == names[seat] or name not in names]
    may_be_bot = seat in bots or (draft.has_bot and len(bots) + 1 < choices.players)
    cycle = [("", False), *[("", True)] * may_be_bot, *((name, False) for name in free)]
    if len(cycle) == 1:
        return Say("Not possible", "Add names to names.txt in the state folder")
    now = (choices.names.get(seat, ""), seat in bots)
    name, is_bot = _after(now if now in cycle else cycle[0], cycle)
    others = set(bots) - {seat}
    return draft.choosing(
        names=choices.names | {seat: name}, bots=others | {seat} if is_bot else others
    )


def _options_that_matter(draft: _Draft) -> list[TableOption]:
    players, mode = draft.choices.players, draft.choices.mode
    return [
        option
        for option in draft.game.options
        if option.matters(players, mode) and (option.seat or 0) < players
    ]


def _options(draft: _Draft, context: Context) -> Sheet:
    def cycled(option: TableOption) -> Assign:
        value = _after(draft.value_of(option), option.values)
        return draft.choosing(options=draft.choices.options | {option.id: value})

    names = draft.seat_names()
    items = [
        Item(
            option.label if option.seat is None else f"{names[option.seat]}: {option.label}",
            [cycled(option)],
            option.id,
            value=draft.value_of(option),
            note=option.about,
        )
        for option in _options_that_matter(draft)
    ]
    return Sheet("Options", items, numbered=False)


def _packs(draft: _Draft, context: Context) -> Sheet:
    note = "Stand-ins, not the real game's"
    items = [Item("House values", [draft.choosing(pack=_HOUSE), CLOSE], "/", note=note)]
    items += [
        Item(pack.name, [_problem_of(pack)], value="broken")
        if pack.problem
        else Item(pack.name, [draft.choosing(pack=pack.name), CLOSE])
        for pack in draft.packs.values()
    ]
    return Sheet("Pack", items, note="From the packs folder")
