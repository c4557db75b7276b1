"""What a player may do at each point of a refereed turn."""

from typing import NamedTuple

from msgspec import Struct

from rules_core.engine import Explanation, Option, Shortcut, counted
from rules_core.games.kobold_racing.actions import (
    ACTION_RULE,
    FULL_ACTION_RULE,
    AnyAction,
    why_not_begin,
    why_not_use,
)
from rules_core.games.kobold_racing.contest import Shift, shift_options
from rules_core.games.kobold_racing.driving import gives_item
from rules_core.games.kobold_racing.pack import Action, Item
from rules_core.games.kobold_racing.race import Move, Race, Racer
from rules_core.games.kobold_racing.rolls import WALL_RULE, collision_odds
from rules_core.games.kobold_racing.track import (
    DIAGONAL_DOWN,
    DIAGONAL_UP,
    FORWARD,
    SIDE_DOWN,
    SIDE_UP,
    Square,
    Step,
)


class StraightOn(Struct, frozen=True):
    squares: int


class Stop(Struct, frozen=True):
    pass


Drive = Step | StraightOn | Stop | AnyAction
Play = Drive | Shift


class Control(NamedTuple):
    id: str
    label: str
    verb: str
    arrow: str
    """It follows the verb on a small screen."""
    key: Shortcut
    group: tuple[str, ...] = ()


SLIDE = ("Slide",)
ITEMS = ("Items",)
GO = "Go ahead"
"""A number here would be taken for one of the keys."""
CONTROLS = {
    DIAGONAL_UP: Control("diagonal-up", "Swerve up", "Swerve", " ▲", "1"),
    FORWARD: Control("forward", "Step forward", "Step", "", "2"),
    DIAGONAL_DOWN: Control("diagonal-down", "Swerve down", "Swerve", " ▼", "3"),
    SIDE_UP: Control("side-up", "Slide up", "Slide", " ▲", "1", SLIDE),
    SIDE_DOWN: Control("side-down", "Slide down", "Slide", " ▼", "3", SLIDE),
}
_PLAIN_STEPS: dict[Step, Option[Drive]] = {
    step: Option(control.id, control.label, step, control.group)
    for step, control in CONTROLS.items()
}
"""For a bot, whose options nobody reads."""


def while_moving(race: Race, cart: Racer, move: Move) -> list[Option[Drive]]:
    """The slides come last."""
    taken, is_bot = race.taken(), cart.number in race.setup.bots
    options, aside = _straight_on(race, cart.square, move, taken), []
    for step in CONTROLS if move.swerves else [FORWARD]:
        option = _PLAIN_STEPS[step] if is_bot else _step(race, cart, move, step, taken)
        if option.group:
            aside.append(option)
        else:
            options.append(option)
    if race.may_stop:
        options.append(Option("stop", "Stop", Stop()))
    return [*options, *_actions(race, cart, move), *aside]


def must_drive_on(race: Race, cart: Racer, move: Move) -> bool:
    """A step onto the free square ahead is all that is on offer."""
    if move.swerves or not move.speed or not race.is_free(cart.square + FORWARD):
        return False
    return len(while_moving(race, cart, move)) == 1


def after_moving(race: Race, cart: Racer, move: Move) -> list[Option[Shift | AnyAction]]:
    return [*shift_options(cart), *_actions(race, cart, move)]


def _straight_on(race: Race, start: Square, move: Move, taken: set[Square]) -> list[Option[Drive]]:
    if move.has_acted and not move.swerves and not race.may_stop:
        return []  # Forward is all that is left, so it is not asked.
    end, squares = start, 0
    for end in race.track.run_from(start, move.speed, taken):
        squares += 1
        if gives_item(race, move, end):
            break
    # A single square is Forward's job, unless swerves would then stand first in the list.
    if squares < (1 if move.swerves else 2):
        return []
    label = f"Drive {counted(squares, 'square')} straight on"
    why = "Straight on until your speed ends, you draw an item or a crash is next"
    return [Option("straight-on", label, StraightOn(squares), mark=end.place, why=why, short=GO)]


def _step(race: Race, cart: Racer, move: Move, step: Step, taken: set[Square]) -> Option[Drive]:
    id, label, verb, arrow, key, group = CONTROLS[step]
    track, square = race.track, cart.square + step
    why: Explanation = ""
    if rams := square in taken:
        target = race.occupant(square) or race.barrel
        label = f"{label} and ram {target.mention if isinstance(target, Racer) else 'a barrel'}"
        verb, why = "Ram!", collision_odds(cart, target, race.extra_dice(move))
    elif square not in track.floor:
        label = f"{label} into {'a wall' if square.lane in track.lanes else 'the edge'}"
        verb, why = "Crash!", WALL_RULE
    mark = square.place if square.lane in track.lanes else None
    # Even a ram that cannot be avoided waits for its press, so that its odds can be read.
    return Option(
        id, label, step, group, key=key, mark=mark, why=why, rolls=rams, short=verb + arrow
    )


def _actions(race: Race, cart: Racer, move: Move) -> list[Option[AnyAction]]:
    if move.has_acted:
        return []
    options = [
        action_option(action)
        for action in actions_of(race, cart)
        if not why_not_use(race, cart, move, action.effect)
    ]
    full_action = race.sheet(cart).full_action
    if not why_not_begin(race, move, full_action):
        options.append(action_option(full_action))
    return options


def actions_of(race: Race, cart: Racer) -> list[Action | Item]:
    """The kobold's own, and then each kind of item in its hand."""
    actions: list[Action | Item] = [race.sheet(cart).action]
    if cart.items:
        actions += [race.setup.pack.items[card] for card in dict.fromkeys(cart.items)]
    return actions


def action_option(action: AnyAction) -> Option[AnyAction]:
    if isinstance(action, Action):
        return Option("action", action.name, action, why=ACTION_RULE)
    if isinstance(action, Item):
        return Option(f"item-{action.id}", action.name, action, ITEMS, why=ACTION_RULE)
    return Option("full-action", action.name, action, why=FULL_ACTION_RULE)
