"""What a game that is being set up is played with: its options, its pack, and a tool's title."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from firmware_py.panel.menus.draft import Draft
from firmware_py.panel.menus.keyboard import type_in
from firmware_py.panel.menus.numbers import NumberWanted, enter_number
from firmware_py.panel.menus.surroundings import in_a_line
from firmware_py.panel.sheets import (
    CLOSE,
    Assign,
    Context,
    Effect,
    Item,
    Open,
    Read,
    Sheet,
    submenu,
)
from firmware_py.table.draft import HOUSE
from firmware_py.table.library import PackFile
from rules_core.engine import Kind, TableOption, Text

T = TypeVar("T")

_PLAIN = "plain"


def after(current: T, values: Sequence[T]) -> T:
    return values[(values.index(current) + 1) % len(values)]


def problem_of(pack: PackFile) -> Read:
    return Read("This pack is broken", lambda page: [Text([pack.problem])])


def preset_item(draft: Draft) -> list[Item]:
    """Another preset starts its options afresh."""
    preset = draft.preset
    following = draft.choosing(preset=after(preset, draft.presets).id, options={})
    item = Item("Rules", [following], value=preset.id, note=preset.about)
    return [item] * bool(draft.game.presets)


def options_item(draft: Draft) -> list[Item]:
    labels = dict.fromkeys(option.label for option in draft.options_that_matter)
    item = submenu("Options", partial(_options, draft), note=in_a_line(list(labels)))
    return [item] * bool(draft.options_that_matter)


def pack_item(draft: Draft) -> Item:
    name, packs = draft.pack.name if draft.pack else "", partial(_packs, draft)
    if draft.game.kind is Kind.TOOL:
        sheets = [pack.name for pack in draft.packs.values()]
        return submenu("Sheet", packs, name or _PLAIN, in_a_line(sheets))
    return submenu("Pack", packs, name or "house values", "Stand-in parts, or your own")


def title_item(draft: Draft) -> Item:
    title = draft.choices.title or (draft.pack.name if draft.pack else "none")
    return submenu("Title", partial(_titles, draft), title, "Records are kept by title")


def _setting(draft: Draft, option: TableOption, value: str) -> Assign:
    return draft.choosing(options=draft.choices.options | {option.id: value})


def _options(draft: Draft, context: Context) -> Sheet:
    names, values = draft.seat_names(), draft.settings().options

    def changing(option: TableOption) -> Effect:
        if option.number:
            return Open(partial(_numbers, draft, option), values[option.id])
        return _setting(draft, option, after(values[option.id], option.values))

    items = [
        Item(
            option.label if option.seat is None else f"{names[option.seat]}: {option.label}",
            [changing(option)],
            option.id,
            value=values[option.id],
            note=option.about,
        )
        for option in draft.options_that_matter
    ]
    return Sheet("Options", items, numbered=False)


def _numbers(draft: Draft, option: TableOption, context: Context) -> Sheet:
    assert option.number is not None
    least, most = option.number

    def giving(value: object) -> list[Effect]:
        return [_setting(draft, option, str(value)), CLOSE]

    wanted = NumberWanted(Sheet(option.label), range(least, most + 1), least, giving)
    items = [Item(value, giving(value)) for value in option.values]
    items.append(Item("Other", [enter_number(lambda context: wanted)]))
    return Sheet(option.label, items, note=option.about, columns=4)


def _packs(draft: Draft, context: Context) -> Sheet:
    is_a_tool = draft.game.kind is Kind.TOOL

    def choosing(key: str) -> list[Effect]:
        afresh: dict[str, object] = {"options": {}, "title": ""} if is_a_tool else {}
        return [draft.choosing(pack=key, **afresh), CLOSE]

    house = Item("House values", choosing(HOUSE), "/", note="Stand-ins, not the real game's")
    items = [
        Item(_PLAIN.title(), choosing(HOUSE), "/", note="For any game") if is_a_tool else house
    ]
    items += [
        Item(pack.name, [problem_of(pack)], key, value="broken")
        if pack.problem
        else Item(pack.name, choosing(key), key, usual=pack is draft.pack)
        for key, pack in draft.packs.items()
    ]
    return Sheet("Sheet" if is_a_tool else "Pack", items, note="Add your own from a phone")


def _titles(draft: Draft, context: Context) -> Sheet:
    def choosing(title: str) -> list[Effect]:
        return [draft.choosing(title=title), CLOSE]

    items = [
        *(Item(title, choosing(title)) for title in context.library.titles(draft.game)),
        Item("New title", [type_in("Title", choosing)], "/new", opens=True),
        Item("No title", choosing(""), "/none"),
    ]
    return Sheet("Which game is it?", items, numbered=False)
