"""Referee mode: the box holds the whole race, and drives the NPCs."""

from rules_core.engine import Event, Flow, Result, Rules, Setup, choose
from rules_core.games.kobold_racing import offers
from rules_core.games.kobold_racing.actions import act, begin_full_action, close_full_action
from rules_core.games.kobold_racing.bot import decide
from rules_core.games.kobold_racing.contest import SHIFT_RULE, Shift, pass_turn, result_of, shift
from rules_core.games.kobold_racing.corrections import race_fields
from rules_core.games.kobold_racing.driving import take_step
from rules_core.games.kobold_racing.line_up import set_up
from rules_core.games.kobold_racing.npcs import drive_npc
from rules_core.games.kobold_racing.pack import Action, FullAction, Item, KoboldPack
from rules_core.games.kobold_racing.race import Move, Race
from rules_core.games.kobold_racing.track import FORWARD, Step
from rules_core.games.kobold_racing.views import race_view


def start(setup: Setup[KoboldPack]) -> Race:
    return Race(setup=setup)


def play(race: Race) -> Flow[None]:
    """An NPC's turn, or one decision of a player's, so that the table can correct between any two.

    A player moves and then shifts, and may act once at any point.
    """
    cart = race.cart
    if cart.is_npc:
        yield from drive_npc(race, cart)
        yield from _end_turn(race)
        return
    move = race.move_so_far()
    if cart.skips:
        yield from _end_turn(race)
    elif move.speed:
        text = f"{cart.name}: speed {move.speed}, swerve {min(move.swerves, move.speed)}"
        why = "Your gear gave you these as the turn began. A step marked ! is a crash"
        options = offers.while_moving(race, move)
        yield from _do(race, move, (yield from choose(cart.seat, "move", text, options, why=why)))
    elif move.in_full_action:
        yield from close_full_action(race, move)
    else:
        text, options = f"{cart.name} has {cart.hp} HP. Shift?", offers.after_moving(race, move)
        chosen = yield from choose(cart.seat, "shift", text, options, why=SHIFT_RULE)
        yield from _do(race, move, chosen)


def _do(race: Race, move: Move, chosen: offers.Play) -> Flow[None]:
    race.move, cart = move, race.cart
    match chosen:
        case Step():
            yield from take_step(race, move, chosen)
        case offers.StraightOn():
            for _ in range(chosen.squares):
                yield from take_step(race, move, FORWARD)
        case offers.Stop():
            move.speed, move.has_moved = 0, True
        case Action() | Item():
            yield from act(race, move, chosen)
        case FullAction():
            yield from begin_full_action(race, move, chosen)
        case Shift():
            yield from shift(cart, chosen.gear)
            if cart.seat in race.setup.bots:
                yield Event("bot-move", f"{cart.name}: {cart.square}")
            yield from _end_turn(race)


def _end_turn(race: Race) -> Flow[None]:
    race.move = None
    if race.winner is None:
        yield from pass_turn(race)


def result(race: Race) -> Result | None:
    return result_of(race, lambda player: player.square.line, "lines")


RULES = Rules(
    state=Race,
    start=start,
    set_up=set_up,
    turn=play,
    result=result,
    view=race_view,
    fields=race_fields,
    bot=decide,
)
