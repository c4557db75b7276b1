"""Setting a game up. It opens on the last choices made for that game, with Start under OK."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from msgspec import Struct

from firmware_py.store.packs import PackFile, packs_for
from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.panel import Panel
from rules_core.engine import DiceSource, Game, Mode, Refusal, Settings, TableOption, Text, agree

T = TypeVar("T")

MODE_NOTES = {Mode.ASSIST: "You use your own board", Mode.REFEREE: "The box keeps the board"}
DICE_NOTES = {DiceSource.BOX: "The box rolls", DiceSource.TABLE: "You roll real dice"}

_HOUSE = ""


class _Choices(Struct):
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

    def settings(self, seed: int) -> Settings:
        choices, pack = self.choices, self.packs.get(self.choices.pack)
        return agree(
            self.game,
            seed=seed,
            players=choices.players,
            mode=choices.mode,
            dice=choices.dice,
            names=self.seat_names(),
            bots=self.bots,
            options={option.id: self.value_of(option) for option in self.game.options},
            pack=pack.text if pack else None,
        )


def open_new_game(panel: Panel, game: Game) -> None:
    store = panel.table.store
    usual = _Choices(len(agree(game, seed=0).names), game.default_mode)
    choices = store.preference(f"new-game:{game.id}", _Choices, usual)
    if choices.mode not in game.modes or choices.players not in game.player_counts:
        choices = usual
    names, problems = store.folder.names()
    names = _seat_the_phones(choices, game, names, panel.table.seating.names_on_phones)
    packs = {pack.name: pack for pack in packs_for(game, store.folder)}
    if choices.pack not in packs:
        choices.pack = _HOUSE
    panel.open(partial(_new_game, _Draft(game, choices, names, packs)))
    if problems:
        panel.read("Names left out", lambda: [Text(problems)])


def _seat_the_phones(
    choices: _Choices, game: Game, names: list[str], phones: list[str]
) -> list[str]:
    """Whoever has joined by phone starts out in a seat. Returns all the names to choose from."""
    if phones := phones[: game.players[1]]:
        choices.players = max(choices.players, len(phones))
        others = {s: n for s, n in choices.names.items() if s >= len(phones) and n not in phones}
        choices.names = others | dict(enumerate(phones))
        choices.bots -= set(range(len(phones)))
    return list({name.casefold(): name for name in [*names, *phones]}.values())


def _after(current: T, values: Sequence[T]) -> T:
    return values[(values.index(current) + 1) % len(values)]


def _cycler(choices: _Choices, name: str, values: Sequence[object]) -> Callable[[], None]:
    return lambda: setattr(choices, name, _after(getattr(choices, name), values))


def _new_game(draft: _Draft, panel: Panel) -> Sheet:
    game, choices = draft.game, draft.choices
    uses_house = choices.pack == _HOUSE and choices.mode is Mode.REFEREE

    def switch(label: str, values: Sequence[object], note: str) -> Item:
        value = str(getattr(choices, label.lower()))
        return Item(label, _cycler(choices, label.lower(), values), value=value, note=note)

    def submenu(label: str, sheet: Callable[[_Draft, Panel], Sheet], value: str, note: str) -> Item:
        action = partial(panel.open, partial(sheet, draft))
        return Item(label, action, value=value, opens=True, note=note)

    items = [
        Item("Start", partial(_start, draft, panel)),
        switch("Players", game.player_counts, "OK changes it"),
        switch("Mode", list(game.modes), MODE_NOTES[choices.mode]),
        submenu("Names and bots", _seats, "", "Who sits where"),
        switch("Dice", list(DiceSource), DICE_NOTES[choices.dice]),
        *[submenu("Options", _options, "", "Optional rules")] * bool(_options_that_matter(draft)),
        submenu("Pack", _packs, choices.pack or "house values", "The game's components"),
    ]
    return Sheet(
        game.title, items, note="With house values" if uses_house else "Ready when you are"
    )


def _show_problem(pack: PackFile, panel: Panel) -> None:
    panel.read("This pack is broken", lambda: [Text([pack.problem])])


def _start(draft: _Draft, panel: Panel) -> None:
    if (pack := draft.packs.get(draft.choices.pack)) and pack.problem:
        _show_problem(pack, panel)
        return
    panel.table.begin(draft.game, draft.settings(panel.table.next_seed()))
    panel.table.store.prefer(f"new-game:{draft.game.id}", draft.choices)


def _seats(draft: _Draft, panel: Panel) -> Sheet:
    items = [
        Item(
            f"Seat {seat + 1}",
            partial(_next_player, draft, seat),
            value=f"{name} (bot)" if seat in draft.bots else name,
        )
        for seat, name in enumerate(draft.seat_names())
    ]
    return Sheet("Names and bots", items, note="OK changes who plays")


def _next_player(draft: _Draft, seat: int) -> None:
    """Round from the seat's colour, through the bot and each name that is free."""
    choices, bots, names = draft.choices, draft.bots, draft.seat_names()
    free = [name for name in draft.names if name == names[seat] or name not in names]
    may_be_bot = seat in bots or (draft.has_bot and len(bots) + 1 < choices.players)
    cycle = [("", False), *[("", True)] * may_be_bot, *((name, False) for name in free)]
    if len(cycle) == 1:
        raise Refusal("no-names", "Add names to names.txt in the state folder")
    now = (choices.names.get(seat, ""), seat in bots)
    choices.names[seat], is_bot = _after(now if now in cycle else cycle[0], cycle)
    choices.bots = set(bots) - {seat} | ({seat} if is_bot else set())


def _options_that_matter(draft: _Draft) -> list[TableOption]:
    players, mode = draft.choices.players, draft.choices.mode
    return [
        option
        for option in draft.game.options
        if option.matters(players, mode) and (option.seat or 0) < players
    ]


def _options(draft: _Draft, panel: Panel) -> Sheet:
    def cycle(option: TableOption) -> None:
        draft.choices.options[option.id] = _after(draft.value_of(option), option.values)

    names = draft.seat_names()
    items = [
        Item(
            option.label if option.seat is None else f"{names[option.seat]}: {option.label}",
            partial(cycle, option),
            option.id,
            value=draft.value_of(option),
            note=option.about,
        )
        for option in _options_that_matter(draft)
    ]
    return Sheet("Options", items, numbered=False)


def _packs(draft: _Draft, panel: Panel) -> Sheet:
    def use(pack: PackFile) -> None:
        if pack.problem:
            _show_problem(pack, panel)
        else:
            draft.choices.pack = pack.name
            panel.close()

    house = PackFile(_HOUSE, "")
    items = [Item("House values", partial(use, house), "/", note="Stand-ins, not the real game's")]
    items += [
        Item(pack.name, partial(use, pack), value="broken" if pack.problem else "")
        for pack in draft.packs.values()
    ]
    return Sheet("Pack", items, note="From the packs folder")
