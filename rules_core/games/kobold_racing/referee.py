"""Referee mode: the box holds the whole race, and drives the NPCs."""

from rules_core.engine import Event, Flow, Level, Result, Rules, Setup, choose, counted
from rules_core.games.kobold_racing import easy_bot, hard_bot, offers
from rules_core.games.kobold_racing.actions import act, close_full_action
from rules_core.games.kobold_racing.bot import decide
from rules_core.games.kobold_racing.contest import (
    SHIFT_RULE,
    Shift,
    order_of_play,
    pass_turn,
    result_of,
    shift,
)
from rules_core.games.kobold_racing.corrections import race_fields
from rules_core.games.kobold_racing.dashboard import crashing_gear, laid_out
from rules_core.games.kobold_racing.driving import STEP_RULE, moved, take_step
from rules_core.games.kobold_racing.guide import referee_guide
from rules_core.games.kobold_racing.line_up import set_up
from rules_core.games.kobold_racing.npcs import drive_npc
from rules_core.games.kobold_racing.overview import referee_overview
from rules_core.games.kobold_racing.pack import KoboldPack
from rules_core.games.kobold_racing.race import Move, Race, Racer
from rules_core.games.kobold_racing.track import FORWARD, Step
from rules_core.games.kobold_racing.views import race_view


def start(setup: Setup[KoboldPack]) -> Race:
    return Race(setup=setup)


def play(race: Race) -> Flow[None]:
    """The NPCs' turns, or one decision of a player's: the table can correct between any two.

    A player moves and then shifts, and may act once at any point.
    """
    cart = race.cart
    if cart.is_npc:
        return _drive_npcs(race)
    if cart.skips:
        return _end_turn(race)
    move = race.move_so_far()
    if move.speed:
        return _drive(race, cart, move)
    if move.in_full_action:
        return close_full_action(race, move)
    return _change_gear(race, cart, move)


def _drive_npcs(race: Race) -> Flow[None]:
    while race.winner is None and (npc := race.cart).is_npc:
        yield from drive_npc(race, npc)
        if race.winner is None:
            yield from pass_turn(race)


def _drive(race: Race, cart: Racer, move: Move) -> Flow[None]:
    if cart.number not in race.setup.bots and offers.must_drive_on(race, cart, move):
        return (yield from _drive_on(race, cart, move))
    name, swerves = cart.mention, move.swerves_shown
    text = f"{name} has {move.speed} speed and {counted(swerves, 'swerve')} left"
    short = f"{name}: speed {move.speed}, swerve {swerves}"
    why = f"Your gear gave you these as the turn began. {STEP_RULE}"
    options = laid_out(race, offers.while_moving(race, cart, move))
    chosen = yield from choose(cart.number, "move", text, options, why=why, short=short)
    race.move = move
    if isinstance(chosen, Step):
        yield from take_step(race, cart, move, chosen)
    elif isinstance(chosen, offers.StraightOn):
        for _ in range(chosen.squares):
            yield from take_step(race, cart, move, FORWARD)
    elif isinstance(chosen, offers.Stop):
        move.speed, move.has_moved = 0, True
    else:
        yield from act(race, move, chosen)


def _drive_on(race: Race, cart: Racer, move: Move) -> Flow[None]:
    """The steps that nobody is asked about, told as one."""
    race.move, start = move, cart.square
    while race.winner is None and offers.must_drive_on(race, cart, move):
        yield from take_step(race, cart, move, FORWARD)
    if race.winner is None:
        squares = counted(cart.square.line - start.line, "square")
        text = f"{cart.mention} has no choice, so the box drives {squares} straight on"
        why, short = "All speed must be spent", f"No choice: drove {squares}"
        yield Event("drive-on", text, why, owner=cart.seat, short=short)


def _change_gear(race: Race, cart: Racer, move: Move) -> Flow[None]:
    name, line, last = cart.mention, cart.square.line, race.track.finish
    text = f"{name} has {cart.hp} health, on line {line} of {last}. Shift gear to end the turn?"
    if cart.hp < race.sheet(cart).hp:
        short = f"{name}: health {cart.hp}, {last - line} to go"
    else:
        short = f"{name}: line {line} of {last}. Gear?"
    if gear := crashing_gear(race):
        text = f"{name} has {cart.hp} health, and would crash in gear {gear}. Which gear?"
        short = f"{name}: gear {gear} would crash"
    options = laid_out(race, offers.after_moving(race, cart, move))
    chosen = yield from choose(cart.number, "shift", text, options, why=SHIFT_RULE, short=short)
    if isinstance(chosen, Shift):
        yield shift(cart, chosen.gear)
        if cart.number in race.setup.bots:
            yield moved("bot-move", race, cart)
        yield from _end_turn(race)
    else:
        race.move = move
        yield from act(race, move, chosen)


def _end_turn(race: Race) -> Flow[None]:
    race.move = None
    return pass_turn(race)


def result(race: Race) -> Result | None:
    return result_of(race, lambda player: player.square.line, "lines")


RULES = Rules(
    state=Race,
    start=start,
    set_up=set_up,
    turn=play,
    result=result,
    view=race_view,
    overview=referee_overview,
    fields=race_fields,
    bot=decide,
    other_bots={Level.EASY: easy_bot.decide, Level.HARD: hard_bot.decide},
    guide=referee_guide,
    order_of_play=order_of_play,
)
