"""A game's question as a menu: its options, their submenus, and what lies on the table."""

from dataclasses import replace
from functools import partial
from typing import Any

from firmware_py.panel.menus.clock import passing_by_hand, with_the_time
from firmware_py.panel.menus.corrections import corrections
from firmware_py.panel.menus.numbers import NumberWanted, enter_number
from firmware_py.panel.menus.surroundings import glance, headed, in_a_line, last_word, warning
from firmware_py.panel.menus.tray import TRAY
from firmware_py.panel.notices import notices_of
from firmware_py.panel.sheets import (
    CLOSE_ALL,
    Context,
    Effect,
    Item,
    KeepPlace,
    Open,
    Post,
    Sheet,
    starting_item,
    submenu,
)
from firmware_py.table.actions import Answer, Position
from firmware_py.table.fitting import in_short, price_of
from firmware_py.table.page import GamePage, Question, Submenu
from rules_core.engine import Event, Kind, Mode, Option, Text, mention

Purpose = tuple[int | None, str, int | None]


def purpose_of(game: GamePage, question: Question) -> Purpose:
    """While this stays the same, a key means what it did."""
    return game.turn, question.ask, game.secrets_of


def answering(option: Option[Any], at: Position, value: int | None = None) -> list[Effect]:
    return [*[CLOSE_ALL] * (not option.stay), Answer(option.id, value, at=at)]


def places_on_the_way(path: Submenu, option: str) -> dict[Submenu, str]:
    """Where the cursor stands in each submenu that leads to an option."""
    names = [*(f"/{label}" for label in path[1:]), option]
    return {path[:depth]: name for depth, name in enumerate(names[: len(path)], 1)}


def question_sheet(context: Context, game: GamePage, question: Question, path: Submenu) -> Sheet:
    items = [
        _submenu_item(context, game, question, entry)
        if isinstance(entry, tuple)
        else _option_item(context, game, question, path, entry)
        for entry in question.entries_at(path)
    ]
    note = last_word(context, game) if not path or context.places.get(path) else ""
    items = _keeping_in_sight(note, items, question) if not path and context.last_word else items
    sheet = Sheet(game.short_headline, items, note=note, purpose=purpose_of(game, question))
    sheet = with_the_time(sheet, context)
    if not path:
        dice = [TRAY] * bool(context.page.tray and context.page.tray.of_the_game)
        again = _showing_again(game.lasting()) if game.mode is Mode.ASSIST else []
        slip = [submenu("Correct", corrections, note="Change an earlier entry")]
        extras = [*dice, *again, *slip * (game.kind is Kind.TOOL), *passing_by_hand(context)]
        return headed(
            replace(sheet, items=[*items, *extras], pictures=glance(game)), game, game.turn
        )
    owner = _seat_that_heads(path, game)
    seat = game.turn if owner is None else owner
    words = ": ".join(path[owner is not None :][-2:])
    heading = words if seat is None else f"{mention(seat)} {words}"
    return headed(replace(sheet, heading=heading, pictures=glance(game, owner)), game, seat)


def _keeping_in_sight(news: str, items: list[Item], question: Question) -> list[Item]:
    """The news goes with the entry that the cursor starts on. A submenu says what it holds."""
    first = starting_item(items)

    def noted(item: Item, entry: Option[Any] | Submenu) -> Item:
        if item is first:
            return replace(item, note=f"{item.note}\n{news}") if news and item.note else item
        if news and isinstance(entry, tuple) and not item.note:
            return replace(item, note=_contents(question, entry))
        return item

    return list(map(noted, items, question.entries_at(())))


def _seat_that_heads(path: Submenu, game: GamePage) -> int | None:
    return next((seat for seat in range(len(game.names)) if path[0] == mention(seat)), None)


def _submenu_item(context: Context, game: GamePage, question: Question, path: Submenu) -> Item:
    within = [o for o in question.listed if question.path_to(o)[: len(path)] == path]
    if len(within) == 1 and within[0].number:
        # It opens a number entry anyway, so a list of one would only cost a press.
        return replace(_option_item(context, game, question, path, within[0]), label=path[-1])
    reasons = {option.unavailable for option in within}
    inner = partial(_submenu, (question.seat, question.ask), path)
    return Item(
        path[-1],
        [Open(inner, context.places.get(path, ""))],
        f"/{path[-1]}",
        opens=True,
        note=within[0].unavailable if len(reasons) == 1 else "",
        usual=any(option.usual and not option.unavailable for option in within),
        unavailable=all(reasons),
    )


def _contents(question: Question, path: Submenu) -> str:
    """The first few entries of a submenu, in a line."""
    entries = question.entries_at(path)
    return in_a_line([e[-1] if isinstance(e, tuple) else e.short or e.label for e in entries])


def _option_item(
    context: Context, game: GamePage, question: Question, path: Submenu, option: Option[Any]
) -> Item:
    about = [f"Costs {option.short_cost or price_of(option)}" * bool(option.cost), option.detail]
    about = [option.unavailable] if option.unavailable else about
    item = Item(
        option.short or option.label,
        [],
        option.id,
        option.key,
        opens=bool(option.number),
        note=". ".join(filter(None, [warning(context), *about])) if any(about) else "",
        option=option,
        usual=option.usual,
        unavailable=bool(option.unavailable),
    )
    if option.unavailable:
        return item
    picking = _picking(path, option, game.position)
    return replace(
        item,
        effects=[enter_number(partial(_number_for, path, option.id))] if option.number else picking,
        preview=(lambda: in_short(question.preview(option))) if option.preview else None,
    )


def _picking(
    path: Submenu, option: Option[Any], at: Position, value: int | None = None
) -> list[Effect]:
    return [*[KeepPlace(path, option.id)] * option.stay, *answering(option, at, value)]


def _number_for(path: Submenu, id: str, context: Context) -> NumberWanted | None:
    game = context.page.game
    options = game.question.options if game and game.question else ()
    option = next((option for option in options if option.id == id), None)
    if game is None or option is None or (takes := option.number) is None:
        return None
    sheet = Sheet(option.label, note=option.detail)
    return NumberWanted(
        headed(sheet, game, game.turn if option.seat is None else option.seat),
        range(takes.least, takes.most + 1),
        takes.usual,
        partial(_picking, path, option, game.position),
        takes.step,
    )


def _submenu(asked: tuple[int | None, str], path: Submenu, context: Context) -> Sheet | None:
    """It stays open while the same seat is asked the same kind of thing."""
    game = context.page.game
    if not game or not game.question or (game.question.seat, game.question.ask) != asked:
        return None
    sheet = question_sheet(context, game, game.question, path)
    return sheet if sheet.items else None


def _showing_again(events: list[Event]) -> list[Item]:
    """It comes last, so that one press back from the top shows the latest of them."""
    if not events:
        return []
    latest = events[0]
    words = latest.short or latest.text
    pictures = in_short([latest.show or Text([words])])
    post = Post(lambda context: [page for event in events for page in notices_of(event)])
    note = words if latest.show else ""
    return [Item("Show again", [post], "/again", note=note, preview=lambda: pictures)]
