"""What a panel shows when no menu is open: the question, the curtain, the wait, the podium."""

from dataclasses import replace
from functools import partial

from firmware_py.panel.menus.clock import face, total_times, with_the_time
from firmware_py.panel.menus.home import home
from firmware_py.panel.menus.question import question_sheet
from firmware_py.panel.menus.results import standings
from firmware_py.panel.menus.surroundings import glance, headed, last_word, rebuilding, warning
from firmware_py.panel.menus.teaching import tip_before
from firmware_py.panel.sheets import CLOSE, Context, Item, Open, Sheet, confirmation, submenu
from firmware_py.table import actions
from firmware_py.table.actions import Position, Role
from firmware_py.table.page import GamePage
from rules_core.engine import Meter, Result, Text, mention


def base(context: Context) -> Sheet:
    game, is_shared = context.page.game, context.actor.role is Role.SHARED
    if game is None:
        return _between_games(context, is_shared=is_shared)
    if game.result:
        return _podium(context, game, game.result)
    if not is_shared and game.seat is None and game.free_seats:
        return _seats_to_claim(context, game)
    if game.curtain_for is not None:
        return with_the_time(_curtain(context, game, game.curtain_for), context)
    if question := game.question:
        return tip_before(question, game, context) or question_sheet(context, game, question, ())
    return with_the_time(_waiting(context, game), context)


def _between_games(context: Context, *, is_shared: bool) -> Sheet:
    if progress := context.page.progress:
        bar = Meter(progress.percent // 10, 10, glance=True)
        return Sheet(rebuilding(progress), pictures=[bar], note="Keep the power on")
    if is_shared:
        return home(context)
    waiting = Text(["Start a game on the shared panel"], glance=True)
    return face(context) or Sheet("STARBOARD", pictures=[waiting], banner=True)


def _waiting(context: Context, game: GamePage) -> Sheet:
    asked = "the table" if game.turn is None else mention(game.turn)
    note = last_word(context, game)
    sheet = Sheet(f"Waiting for {asked}", (), glance(game), note, purpose="waiting")
    if game.bot_is_playing:
        heading, seat = f"{asked} plays. OK: faster", game.turn
        return headed(replace(sheet, heading=heading, on_any_key=[actions.HurryBot()]), game, seat)
    if game.seat is None:
        return sheet
    return headed(
        replace(sheet, heading=f"{mention(game.seat)} waits for {asked}"), game, game.seat
    )


def _curtain(context: Context, game: GamePage, seat: int) -> Sheet:
    words = Text([mention(seat), "Others: look away"], large=True)
    show = Item("Show", [actions.LiftCurtain(at=game.position)])
    heading = "Secret! Pass the box to" if game.seat is None else "Secret! This panel is for"
    return Sheet(heading, [show], [words], last_word(context, game), purpose=("curtain", seat))


def _seats_to_claim(context: Context, game: GamePage) -> Sheet:
    """Each panel's cursor starts on a seat of its own, so that everyone can just press OK."""
    suggested = dict(zip(context.page.seat_panels, game.people, strict=False)).get(context.actor.id)
    items = [
        Item(mention(seat), [actions.ClaimSeat(seat)], usual=seat == suggested)
        if seat in game.free_seats
        else Item(mention(seat), [], note="That seat is taken", unavailable=True)
        for seat in game.people
    ]
    return Sheet("Who sits here?", items, note="OK takes the seat", purpose="claiming")


def _podium(context: Context, game: GamePage, result: Result) -> Sheet:
    again = Item("Play again", [Open(partial(_confirm_another, game.position))])
    pictures = standings([mention(seat) for seat in range(len(game.names))], result)
    pictures += total_times(context.page)
    items = [again, submenu("Games", home)]
    sheet = Sheet(game.headline, items, pictures, warning(context), purpose="podium")
    is_about_one = len(result.winners) == 1 and not result.headline
    return headed(sheet, game, result.winners[0] if is_about_one else None)


def _confirm_another(at: Position, context: Context) -> Sheet | None:
    if context.page.game is None or context.page.game.position != at:
        return None
    items = [Item("Not yet", [CLOSE]), Item("Yes, start", [actions.PlayAgain(at=at)])]
    return confirmation("Start a new game?", items, "This result stays in Past games")
