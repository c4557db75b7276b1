"""What a player is offered at each point of a refereed turn."""

from functools import partial
from typing import NamedTuple

from msgspec import Struct

from rules_core.engine import Option, Text, Widget
from rules_core.engine.requests import Explanation, Shortcut
from rules_core.games.kobold_racing.actions import (
    ACTION_RULE,
    FULL_ACTION_RULE,
    landing,
    may_begin,
    would_work,
)
from rules_core.games.kobold_racing.contest import Shift, shift_options
from rules_core.games.kobold_racing.driving import STEP_RULE, gives_item
from rules_core.games.kobold_racing.pack import Action, FullAction, Item
from rules_core.games.kobold_racing.race import Move, Race, Surroundings
from rules_core.games.kobold_racing.rolls import WALL_RULE, collision_odds
from rules_core.games.kobold_racing.track import (
    DIAGONAL_DOWN,
    DIAGONAL_UP,
    FORWARD,
    SIDE_DOWN,
    SIDE_UP,
    Step,
    steps_with,
)
from rules_core.games.kobold_racing.views import full_action_lines


class StraightOn(Struct, frozen=True):
    squares: int


class Stop(Struct, frozen=True):
    pass


Play = Step | StraightOn | Stop | Action | Item | FullAction | Shift


class _Control(NamedTuple):
    id: str
    label: str
    key: Shortcut | None = None
    group: tuple[str, ...] = ()


# The labels are short so that all fit in one strip under the track.
_CONTROLS = {
    DIAGONAL_UP: _Control("diagonal-up", "Up", "1"),
    FORWARD: _Control("forward", "On", "2"),
    DIAGONAL_DOWN: _Control("diagonal-down", "Down", "3"),
    SIDE_UP: _Control("side-up", "Up", "1", ("Side",)),
    SIDE_DOWN: _Control("side-down", "Down", "3", ("Side",)),
}
_ACT = ("Act",)


def while_moving(race: Race, move: Move) -> list[Option[Play]]:
    around, steps = race.surroundings(), steps_with(move.swerves)
    options: list[Option[Play]] = [
        *_straight_on(race, move, around),
        *_actions(race, move),
        *(_step(race, move, around, step) for step in _CONTROLS if step in steps),
        *([Option("stop", "Stop", Stop())] if race.may_stop else []),
    ]
    return sorted(options, key=lambda option: bool(option.group))


def after_moving(race: Race, move: Move) -> list[Option[Play]]:
    return [*shift_options(race.cart), *_actions(race, move)]


def _straight_on(race: Race, move: Move, around: Surroundings) -> list[Option[Play]]:
    if move.has_acted and not move.swerves and not race.may_stop:
        return []  # Forward is all that is left, so it is not asked.
    square, squares = race.cart.square, 0
    while squares < move.speed and around.is_free(square + FORWARD):
        square, squares = square + FORWARD, squares + 1
        if gives_item(race, move, square):
            break
    # A single square is Forward's job, unless swerves would then stand first in the list.
    if squares < (1 if move.swerves else 2):
        return []
    why = "Straight on until your speed ends, you draw an item or a crash is next"
    return [Option("straight-on", f"Go {squares}", StraightOn(squares), mark=square.place, why=why)]


def _step(race: Race, move: Move, around: Surroundings, step: Step) -> Option[Play]:
    id, label, key, group = _CONTROLS[step]
    square = race.cart.square + step
    why: Explanation = STEP_RULE
    if not around.is_free(square):
        label += "!"
        target = around.occupants.get(square)
        why = collision_odds(race.cart, target, race.extra_dice(move)) if target else WALL_RULE
    mark = square.place if square.lane in around.track.lanes else None
    return Option(id, label, step, group, key=key, mark=mark, why=why)


def _actions(race: Race, move: Move) -> list[Option[Play]]:
    if move.has_acted:
        return []
    sheet = race.sheet(race.cart)
    actions: dict[str, Action | Item] = {"action": sheet.action}
    actions |= {f"item-{item.id}": item for item in race.hand(race.cart)}
    options: list[Option[Play]] = [
        Option(id, action.name, action, _ACT, why=ACTION_RULE, preview=partial(_card, action))
        for id, action in actions.items()
        if would_work(race, move, action.effect)
    ]
    if may_begin(race, move, sheet.full_action):
        options.append(_full_action(race, sheet.full_action))
    return options


def _full_action(race: Race, full_action: FullAction) -> Option[Play]:
    sheet, gear = race.sheet(race.cart), race.cart.gear
    return Option(
        "full-action",
        full_action.name,
        full_action,
        _ACT,
        mark=landing(race).place if full_action.jump else None,
        why=FULL_ACTION_RULE,
        preview=lambda: [Text(full_action_lines(sheet, gear), glance=True)],
    )


def _card(action: Action | Item) -> list[Widget]:
    return [Text(action.effect.lines, glance=True)]
