"""What a panel shows when no menu is open: the question, the curtain, the wait, the podium."""

from dataclasses import replace
from functools import partial
from typing import Any

from firmware_py.panel.menus.home import home
from firmware_py.panel.sheets import (
    CLOSE_ALL,
    Context,
    Effect,
    Item,
    KeepPlace,
    Open,
    Sheet,
    submenu,
)
from firmware_py.screens.scenes import Place, Podium
from firmware_py.table import actions
from firmware_py.table.actions import Position, Role
from firmware_py.table.fitting import in_short, price_of
from firmware_py.table.library import Progress
from firmware_py.table.page import GamePage, Question, Submenu
from rules_core.engine import Meter, Option, Result, Text, Widget, mention


def base(context: Context) -> Sheet:
    game, is_shared = context.page.game, context.actor.role is Role.SHARED
    if game is None:
        return _between_games(context, is_shared=is_shared)
    if game.result:
        return _podium(context, game, game.result)
    if not is_shared and game.seat is None and game.free_seats:
        return _seats_to_claim(game)
    if game.question:
        return _question(context, game, game.question, ())
    if game.curtain_for is not None:
        return _curtain(context, game, game.curtain_for)
    return _waiting(context, game)


def answering(option: Option[Any], at: Position) -> list[Effect]:
    return [*[CLOSE_ALL] * (not option.stay), actions.Answer(option.id, at=at)]


def places_on_the_way(path: Submenu, option: str) -> dict[Submenu, str]:
    """Where the cursor stands in each submenu that leads to an option."""
    names = [*(f"/{label}" for label in path[1:]), option]
    return {path[:depth]: name for depth, name in enumerate(names[: len(path)], 1)}


def headed(sheet: Sheet, game: GamePage, seat: int | None) -> Sheet:
    """A heading that begins with that player has the name on a tab; any other, their letter."""
    if seat is None:
        return sheet
    if sheet.heading[:1] == mention(seat):
        return replace(sheet, who=mention(seat), heading=sheet.heading[1:].lstrip(":,"))
    return replace(sheet, who=game.tokens[seat], heading=f" {sheet.heading}")


def _between_games(context: Context, *, is_shared: bool) -> Sheet:
    if progress := context.page.progress:
        bar = Meter(progress.percent // 10, 10, glance=True)
        return Sheet(_rebuilding(progress), pictures=[bar], note="Keep the power on")
    if is_shared:
        return home(context)
    waiting = Text(["Start a game on the shared panel"], glance=True)
    return Sheet("STARBOARD", pictures=[waiting], banner=True)


def _glance(game: GamePage) -> list[Widget]:
    return in_short(widget for widget in game.widgets() if widget.glance)


def _note(context: Context, game: GamePage) -> str:
    said = context.last_word
    note = said.text if said and said.visible_to(game.secrets_of) else ""
    return f"{_warning(context)} {note}".strip()


def _warning(context: Context) -> str:
    page = context.page
    rebuilding = [_rebuilding(page.progress)] if page.progress else []
    return " ".join(["NOT SAVED!"] * page.unsaved + rebuilding)


def _rebuilding(progress: Progress) -> str:
    return f"{'Repairing' if progress.is_repair else 'Updating'} saves: {progress.percent}%"


def _question(context: Context, game: GamePage, question: Question, path: Submenu) -> Sheet:
    items = [_item(context, game, question, path, entry) for entry in question.entries_at(path)]
    note = _note(context, game) if not path or context.places.get(path) else ""
    if not path:
        return headed(Sheet(game.short_headline, items, _glance(game), note), game, game.turn)
    owners = (seat for seat in range(len(game.names)) if path[0] == mention(seat))
    if (owner := next(owners, None)) is not None:
        path = path[1:]
    seat = game.turn if owner is None else owner
    words = ": ".join(path[-2:])
    heading = words if seat is None else f"{mention(seat)} {words}"
    return headed(Sheet(heading, items, _glance(game), note), game, seat)


def _item(
    context: Context,
    game: GamePage,
    question: Question,
    path: Submenu,
    entry: Option[Any] | Submenu,
) -> Item:
    if isinstance(entry, tuple):
        inner = partial(_submenu, (question.seat, question.ask), entry)
        opening = Open(inner, context.places.get(entry, ""))
        return Item(entry[-1], [opening], f"/{entry[-1]}", opens=True)
    about = [f"Costs {price_of(entry)}" * bool(entry.cost), entry.detail]
    return Item(
        entry.short or entry.label,
        [*[KeepPlace(path, entry.id)] * entry.stay, *answering(entry, game.position)],
        entry.id,
        entry.key,
        note=". ".join(filter(None, [_warning(context), *about])) if any(about) else "",
        option=entry,
        preview=(lambda: in_short(question.preview(entry))) if entry.preview else None,
    )


def _submenu(asked: tuple[int | None, str], path: Submenu, context: Context) -> Sheet | None:
    """It stays open while the same seat is asked the same kind of thing."""
    game = context.page.game
    if not game or not game.question or (game.question.seat, game.question.ask) != asked:
        return None
    sheet = _question(context, game, game.question, path)
    return sheet if sheet.items else None


def _waiting(context: Context, game: GamePage) -> Sheet:
    asked = "the table" if game.turn is None else mention(game.turn)
    sheet = Sheet(f"Waiting for {asked}", (), _glance(game), _note(context, game))
    if game.bot_is_playing:
        heading, seat = f"{asked} plays. OK: hurry", game.turn
        return headed(replace(sheet, heading=heading, on_any_key=[actions.HurryBot()]), game, seat)
    if game.seat is None:
        return sheet
    return headed(
        replace(sheet, heading=f"{mention(game.seat)} waits for {asked}"), game, game.seat
    )


def _curtain(context: Context, game: GamePage, seat: int) -> Sheet:
    words = Text([mention(seat), "Others: look away"], large=True)
    show = Item("Show", [actions.LiftCurtain(at=game.position)])
    return Sheet("Secret! Pass the box to", [show], [words], _note(context, game))


def _seats_to_claim(game: GamePage) -> Sheet:
    items = [Item(mention(seat), [actions.ClaimSeat(seat)]) for seat in game.free_seats]
    return Sheet("Who sits here?", items, note="OK takes the seat")


def _podium(context: Context, game: GamePage, result: Result) -> Sheet:
    items = [Item("Play again", [actions.PlayAgain(at=game.position)]), submenu("Games", home)]
    places = [Place(mention(s), result.scores[s], s in result.winners) for s in result.ranking]
    sheet = Sheet(game.headline, items, [Podium(places)], _warning(context))
    is_about_one = len(result.winners) == 1 and not result.headline
    return headed(sheet, game, result.winners[0] if is_about_one else None)
