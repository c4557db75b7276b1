"""What a player is offered at each point of a refereed turn."""

from typing import NamedTuple

from msgspec import Struct

from rules_core.engine import Counter, Icon, Option, Shortcut, counted
from rules_core.games.kobold_racing.actions import (
    ACTION_RULE,
    FULL_ACTION_RULE,
    AnyAction,
    landing,
    why_not_begin,
    why_not_use,
)
from rules_core.games.kobold_racing.contest import Shift, shift_options
from rules_core.games.kobold_racing.driving import STEP_RULE, gives_item
from rules_core.games.kobold_racing.pack import Action, Item
from rules_core.games.kobold_racing.race import Move, Race, Racer
from rules_core.games.kobold_racing.rolls import WALL_RULE, collision_odds, dice_in_words
from rules_core.games.kobold_racing.sheets import full_action_words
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
    verb: str
    arrow: str
    """It follows the verb on a small screen."""
    key: Shortcut
    group: tuple[str, ...] = ()


_MORE = ("More",)
_STEERING = {
    DIAGONAL_UP: _Control("diagonal-up", "Swerve up", "Swerve", " ▲", "1"),
    FORWARD: _Control("forward", "Step forward", "Step", "", "2"),
    DIAGONAL_DOWN: _Control("diagonal-down", "Swerve down", "Swerve", " ▼", "3"),
}
_SLIDES = {
    SIDE_UP: _Control("side-up", "Slide up", "Slide", " ▲", "1", _MORE),
    SIDE_DOWN: _Control("side-down", "Slide down", "Slide", " ▼", "3", _MORE),
}
_STEP_COST = (Counter("speed", 1, Icon.SPEED),)
_SWERVE_COST = (*_STEP_COST, Counter("swerve", 1, Icon.DIAGONAL))
_STRAIGHT_ON_RULE = "Straight on until your speed ends, you draw an item or a crash is next"
_STOP: Option[Drive] = Option("stop", "Stop", Stop(), detail="Give up your speed left")


def while_moving(race: Race, cart: Racer, move: Move) -> list[Option[Drive]]:
    """Every entry has its place all through the move, available or not."""
    taken = race.taken()

    def steps(controls: dict[Step, _Control]) -> list[Option[Drive]]:
        return [_step(race, cart, move, step, how, taken) for step, how in controls.items()]

    return [
        _straight_on(race, cart.square, move, taken),
        *steps(_STEERING),
        *[_STOP] * race.may_stop,
        *_actions(race, cart, move),
        _full_action(race, cart, move),
        *steps(_SLIDES),
    ]


def after_moving(race: Race, cart: Racer, move: Move) -> list[Option[Shift | AnyAction]]:
    return [*shift_options(cart, race.sheet(cart)), *_actions(race, cart, move)]


def _straight_on(race: Race, start: Square, move: Move, taken: set[Square]) -> Option[Drive]:
    end, squares, loot = start, 0, False
    for end in race.track.run_from(start, move.speed, taken):
        squares += 1
        if loot := gives_item(race, move, end):
            break
    # Where forward is all that is left, it stands alone and so is not asked.
    is_forced = move.has_acted and not move.swerves and not race.may_stop
    if is_forced or squares < (1 if move.swerves else 2):
        reason = "Step forward instead" if squares else "The way ahead is blocked"
        return Option(
            "straight-on", "Drive straight on", StraightOn(0), short="Go", unavailable=reason
        )
    return Option(
        "straight-on",
        f"Drive {counted(squares, 'square')} straight on",
        StraightOn(squares),
        mark=end.place,
        why=_STRAIGHT_ON_RULE,
        short=f"Go {squares}",
        detail="Straight on, to draw an item" if loot else f"Straight on, for {squares} speed",
    )


def _step(
    race: Race, cart: Racer, move: Move, step: Step, control: _Control, taken: set[Square]
) -> Option[Drive]:
    id, label, verb, arrow, key, group = control
    if step.lanes and not move.swerves:
        reason = "No swerves left"
        return Option(id, label, step, group, key=key, short=verb + arrow, unavailable=reason)
    square = cart.square + step
    if square in taken:
        target, extra_dice = race.occupant(square) or race.barrel, race.extra_dice(move)
        dice = dice_in_words(cart.collision_dice + extra_dice)
        return Option(
            id,
            f"{label} and ram {target.mention if isinstance(target, Racer) else 'a barrel'}",
            step,
            group,
            key=key,
            mark=square.place,
            why=collision_odds(cart, target, extra_dice),
            # Even a ram that cannot be avoided waits for its press, so that its odds can be read.
            rolls=True,
            short=f"Ram{arrow}",
            detail=f"Your {dice}, {target.mention}'s {target.collision_dice}",
        )
    if square not in race.track.floor:
        return Option(
            id,
            f"{label} into a wall",
            step,
            group,
            key=key,
            mark=square.place if square.lane in race.track.lanes else None,
            why=WALL_RULE,
            short=f"Wall{arrow}",
            detail=f"Up to {cart.gear} damage, and gear 1",
        )
    cost, short = _SWERVE_COST if step.lanes else _STEP_COST, verb + arrow
    return Option(
        id, label, step, group, key=key, mark=square.place, why=STEP_RULE, short=short, cost=cost
    )


def _actions(race: Race, cart: Racer, move: Move) -> list[Option[AnyAction]]:
    """The kobold's own, and then each kind of item in its hand."""

    def offer(id: str, action: Action | Item, group: tuple[str, ...]) -> Option[AnyAction]:
        if reason := (
            "One action a turn" if move.has_acted else why_not_use(race, cart, move, action.effect)
        ):
            return Option(id, action.name, action, group, why=ACTION_RULE, unavailable=reason)
        why = f"{action.name}: {action.effect.words}. {ACTION_RULE}"
        return Option(id, action.name, action, group, why=why, detail=action.effect.brief)

    items = [race.setup.pack.items[card] for card in dict.fromkeys(cart.items)]
    own = offer("action", race.sheet(cart).action, ())
    return [own, *(offer(f"item-{item.id}", item, _MORE) for item in items)]


def _full_action(race: Race, cart: Racer, move: Move) -> Option[AnyAction]:
    sheet = race.sheet(cart)
    action = sheet.full_action
    if reason := why_not_begin(race, move, action):
        return Option("full-action", action.name, action, _MORE, unavailable=reason)
    return Option(
        "full-action",
        action.name,
        action,
        _MORE,
        mark=landing(race).place if action.jump else None,
        why=FULL_ACTION_RULE,
        detail=f"Your whole turn: {full_action_words(sheet, cart.gear)}",
    )
