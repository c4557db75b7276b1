"""Setting a game up. It opens on the last choices made for that game, with Start under OK."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from firmware_py.panel.menus.draft import HOUSE, Draft, draft_for
from firmware_py.panel.menus.seats import seats
from firmware_py.panel.menus.teaching import HOW_TO_PLAY, chapters_of
from firmware_py.panel.sheets import (
    CLOSE,
    Assign,
    Context,
    Effect,
    Item,
    Open,
    Prepare,
    Read,
    Sheet,
    submenu,
)
from firmware_py.screens.names import short_names
from firmware_py.table.actions import Begin
from firmware_py.table.library import PackFile
from rules_core.catalog import find_game
from rules_core.engine import DiceSource, Mode, TableOption, Text
from rules_core.engine.mentions import with_names
from rules_core.engine.wording import counted

T = TypeVar("T")

MODE_NOTES = {Mode.ASSIST: "You use your own board", Mode.REFEREE: "The box keeps the board"}
DICE_NOTES = {DiceSource.BOX: "The box rolls", DiceSource.TABLE: "You roll real dice"}

_LONGEST_ROLL_CALL = 24


def set_up(game_id: str, context: Context) -> list[Effect]:
    draft, (_, problems) = draft_for(find_game(game_id), context), context.library.names()
    left_out = Read("Names left out", lambda page: [Text(problems)])
    return [Open(partial(_new_game, draft)), *[left_out] * bool(problems)]


def _after(current: T, values: Sequence[T]) -> T:
    return values[(values.index(current) + 1) % len(values)]


def _new_game(draft: Draft, context: Context) -> Sheet:
    game, choices = draft.game, draft.choices

    def switch(label: str, field: str, values: Sequence[object], note: str) -> Item:
        value = getattr(choices, field)
        effect = draft.choosing(**{field: _after(value, values)})
        return Item(label, [effect], value=str(value), note=note)

    start = Item("Start", [Prepare(partial(_start, draft))], note=_summary(draft))
    mode = switch("Mode", "mode", list(game.modes), MODE_NOTES[choices.mode])
    options = submenu("Options", partial(_options, draft), note="Optional rules")
    items = [
        start,
        switch("Players", "players", game.player_counts, "OK changes it"),
        submenu("Names and bots", partial(seats, draft, start), note="Who sits where"),
        Item(HOW_TO_PLAY, [Prepare(partial(_teach, draft))], opens=True, note=game.about),
        *[mode] * (len(game.modes) > 1),
        switch("Dice", "dice", list(DiceSource), DICE_NOTES[choices.dice]),
        *[options] * bool(_options_that_matter(draft)),
        submenu(
            "Pack", partial(_packs, draft), choices.pack or "house values", "The game's components"
        ),
    ]
    return Sheet(game.title, items)


def _summary(draft: Draft) -> str:
    choices, names = draft.choices, short_names(draft.seat_names())
    who = ", ".join("bot" if seat in draft.bots else name for seat, name in enumerate(names))
    if len(who) > _LONGEST_ROLL_CALL:
        who = counted(choices.players, "player")
    uses_house = choices.pack == HOUSE and choices.mode is Mode.REFEREE
    return f"{who}. {'With house values' if uses_house else MODE_NOTES[choices.mode]}"


def _problem_of(pack: PackFile) -> Read:
    return Read("This pack is broken", lambda page: [Text([pack.problem])])


def _start(draft: Draft, context: Context) -> list[Effect]:
    if (pack := draft.packs.get(draft.choices.pack)) and pack.problem:
        return [_problem_of(pack)]
    return [Begin(draft.settings()), *draft.remembering()]


def _teach(draft: Draft, context: Context) -> list[Effect]:
    setup = draft.settings().setup(draft.game)
    guide = with_names(draft.game.guide(draft.choices.mode, setup), short_names(setup.names))
    return [Read(HOW_TO_PLAY, lambda page: chapters_of(guide))]


def _options_that_matter(draft: Draft) -> list[TableOption]:
    players, mode = draft.choices.players, draft.choices.mode
    return [
        option
        for option in draft.game.options
        if option.matters(players, mode) and (option.seat or 0) < players
    ]


def _options(draft: Draft, context: Context) -> Sheet:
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


def _packs(draft: Draft, context: Context) -> Sheet:
    note = "Stand-ins, not the real game's"
    items = [Item("House values", [draft.choosing(pack=HOUSE), CLOSE], "/", note=note)]
    items += [
        Item(pack.name, [_problem_of(pack)], value="broken")
        if pack.problem
        else Item(pack.name, [draft.choosing(pack=pack.name), CLOSE])
        for pack in draft.packs.values()
    ]
    return Sheet("Pack", items, note="From the packs folder")
