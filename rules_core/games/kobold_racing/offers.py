"""What a player is offered at each point of a refereed turn."""

from functools import lru_cache, partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules_core.engine import Option, Text, Widget
from rules_core.engine.requests import Shortcut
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
from rules_core.games.kobold_racing.pack import Action, Item, Kobold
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
    Track,
)
from rules_core.games.kobold_racing.views import full_action_lines


class StraightOn(Struct, frozen=True):
    squares: int


class Stop(Struct, frozen=True):
    pass


Drive = Step | StraightOn | Stop | AnyAction
Play = Drive | Shift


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
_STOP: Option[Drive] = Option("stop", "Stop", Stop())


def while_moving(race: Race, cart: Racer, move: Move) -> list[Option[Drive]]:
    """The submenus come last."""
    taken = race.taken()
    options, aside = _straight_on(race, cart.square, move, taken), []
    for square, step in _steps(race.track, cart.square, move.swerves > 0):
        if square in taken:
            step = _collision(race, move, step, square)
        if step.group:
            aside.append(step)
        else:
            options.append(step)
    if race.may_stop:
        options.append(_STOP)
    return [*options, *_actions(race, cart, move), *aside]


def after_moving(race: Race, cart: Racer, move: Move) -> list[Option[Shift | AnyAction]]:
    return [*shift_options(cart.gear, cart.top_gear), *_actions(race, cart, move)]


def _straight_on(race: Race, start: Square, move: Move, taken: set[Square]) -> list[Option[Drive]]:
    if move.has_acted and not move.swerves and not race.may_stop:
        return []  # Forward is all that is left, so it is not asked.
    end, squares = start, 0
    while squares < move.speed and (ahead := race.track.ahead.get(end)) and ahead not in taken:
        end, squares = ahead, squares + 1
        if gives_item(race, move, end):
            break
    # A single square is Forward's job, unless swerves would then stand first in the list.
    return [_go(squares, end)] if squares >= (1 if move.swerves else 2) else []


@lru_cache(maxsize=512)
def _go(squares: int, end: Square) -> Option[Drive]:
    why = "Straight on until your speed ends, you draw an item or a crash is next"
    return Option("straight-on", f"Go {squares}", StraightOn(squares), mark=end.place, why=why)


@lru_cache(maxsize=512)
def _steps(track: Track, start: Square, may_swerve: bool) -> list[tuple[Square, Option[Drive]]]:
    """Where each step leads, and its option on a track with no carts or barrels."""
    steps = _CONTROLS if may_swerve else [FORWARD]
    return [(start + step, _step(track, step, start + step)) for step in steps]


def _step(track: Track, step: Step, square: Square) -> Option[Drive]:
    id, label, key, group = _CONTROLS[step]
    label, why = (f"{label}!", WALL_RULE) if track.is_wall(square) else (label, STEP_RULE)
    mark = square.place if square.lane in track.lanes else None
    return Option(id, label, step, group, key=key, mark=mark, why=why)


def _collision(race: Race, move: Move, step: Option[Drive], square: Square) -> Option[Drive]:
    odds = collision_odds(race.cart, race.occupant(square) or race.barrel, race.extra_dice(move))
    # Even a ram that cannot be avoided waits for its press, so that its odds can be read.
    return replace(step, label=f"{step.label}!", why=odds, rolls=True)


def _actions(race: Race, cart: Racer, move: Move) -> list[Option[AnyAction]]:
    if move.has_acted:
        return []
    sheet, options = race.sheet(cart), []
    actions: list[Action | Item] = [sheet.action]
    if cart.items:
        actions += dict.fromkeys(race.hand(cart))
    for action in actions:
        if would_work(race, cart, move, action.effect):
            options.append(_action(action))
    if may_begin(race, move, sheet.full_action):
        lands_on = landing(race) if sheet.full_action.jump else None
        options.append(_full_action(sheet, cart.gear, lands_on))
    return options


@lru_cache(maxsize=64)
def _action(action: Action | Item) -> Option[AnyAction]:
    id = f"item-{action.id}" if isinstance(action, Item) else "action"
    return Option(id, action.name, action, _ACT, why=ACTION_RULE, preview=partial(_card, action))


@lru_cache(maxsize=256)
def _full_action(sheet: Kobold, gear: int, lands_on: Square | None) -> Option[AnyAction]:
    return Option(
        "full-action",
        sheet.full_action.name,
        sheet.full_action,
        _ACT,
        mark=lands_on.place if lands_on else None,
        why=FULL_ACTION_RULE,
        preview=lambda: [Text(full_action_lines(sheet, gear), glance=True)],
    )


def _card(action: Action | Item) -> list[Widget]:
    return [Text(action.effect.lines, glance=True)]
