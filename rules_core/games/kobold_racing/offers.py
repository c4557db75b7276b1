"""What a player is offered at each point of a refereed turn."""

from functools import partial
from typing import NamedTuple

from msgspec import Struct

from rules_core.engine import Explanation, Option, Shortcut, counted
from rules_core.games.kobold_racing.actions import (
    ACTION_RULE,
    FULL_ACTION_RULE,
    AnyAction,
    landing,
    may_begin,
    would_work,
)
from rules_core.games.kobold_racing.contest import Shift, shift_options
from rules_core.games.kobold_racing.driving import STEP_RULE, gives_item
from rules_core.games.kobold_racing.pack import Action, Item
from rules_core.games.kobold_racing.race import Move, Race, Racer
from rules_core.games.kobold_racing.rolls import WALL_RULE, collision_odds
from rules_core.games.kobold_racing.sheets import action_preview, full_action_preview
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


class _Control(NamedTuple):
    id: str
    label: str
    short: str
    short_crash: str
    key: Shortcut
    group: tuple[str, ...] = ()


# The short forms all fit in one strip under the track, however many of the steps are crashes.
_CONTROLS = {
    DIAGONAL_UP: _Control("diagonal-up", "Swerve up", "▲", "▲Hit", "1"),
    FORWARD: _Control("forward", "Step forward", "Step", "Hit", "2"),
    DIAGONAL_DOWN: _Control("diagonal-down", "Swerve down", "▼", "▼Hit", "3"),
    SIDE_UP: _Control("side-up", "Slide up", "Slide ▲", "▲Hit", "1", ("Side",)),
    SIDE_DOWN: _Control("side-down", "Slide down", "Slide ▼", "▼Hit", "3", ("Side",)),
}
_ACT = ("Act",)


def while_moving(race: Race, cart: Racer, move: Move) -> list[Option[Drive]]:
    """The submenus come last."""
    taken = race.taken()
    options, aside = _straight_on(race, cart.square, move, taken), []
    for step in _CONTROLS if move.swerves else [FORWARD]:
        option = _step(race, cart, move, step, taken)
        if option.group:
            aside.append(option)
        else:
            options.append(option)
    if race.may_stop:
        options.append(Option("stop", "Stop", Stop()))
    return [*options, *_actions(race, cart, move), *aside]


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
    label, short = f"Drive {counted(squares, 'square')} straight on", f"Go {squares}"
    why = "Straight on until your speed ends, you draw an item or a crash is next"
    return [Option("straight-on", label, StraightOn(squares), mark=end.place, why=why, short=short)]


def _step(race: Race, cart: Racer, move: Move, step: Step, taken: set[Square]) -> Option[Drive]:
    id, label, short, short_crash, key, group = _CONTROLS[step]
    track, square = race.track, cart.square + step
    why: Explanation = STEP_RULE
    if rams := square in taken:
        target = race.occupant(square) or race.barrel
        label = f"{label} and ram {target.mention if isinstance(target, Racer) else 'a barrel'}"
        short, why = short_crash, collision_odds(cart, target, race.extra_dice(move))
    elif square not in track.floor:
        label, short, why = f"{label} into a wall", short_crash, WALL_RULE
    mark = square.place if square.lane in track.lanes else None
    # Even a ram that cannot be avoided waits for its press, so that its odds can be read.
    return Option(id, label, step, group, key=key, mark=mark, why=why, rolls=rams, short=short)


def _actions(race: Race, cart: Racer, move: Move) -> list[Option[AnyAction]]:
    if move.has_acted:
        return []
    sheet = race.sheet(cart)
    options = [_action(sheet.action)] if would_work(race, cart, move, sheet.action.effect) else []
    for card in dict.fromkeys(cart.items):
        item = race.setup.pack.items[card]
        if would_work(race, cart, move, item.effect):
            options.append(_action(item))
    if may_begin(race, move, sheet.full_action):
        options.append(_full_action(race, cart))
    return options


def _action(action: Action | Item) -> Option[AnyAction]:
    id = f"item-{action.id}" if isinstance(action, Item) else "action"
    preview = partial(action_preview, action.effect)
    return Option(id, action.name, action, _ACT, why=ACTION_RULE, preview=preview)


def _full_action(race: Race, cart: Racer) -> Option[AnyAction]:
    sheet = race.sheet(cart)
    return Option(
        "full-action",
        sheet.full_action.name,
        sheet.full_action,
        _ACT,
        mark=landing(race).place if sheet.full_action.jump else None,
        why=FULL_ACTION_RULE,
        preview=partial(full_action_preview, sheet, cart.gear),
    )
