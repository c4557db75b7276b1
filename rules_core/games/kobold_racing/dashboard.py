"""A driver's options as a person sees them: each in its place, saying what it will do.

A bot needs none of this, and its races run a quarter faster without it.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from rules_core.engine import Counter, Icon, Option, counted
from rules_core.games.kobold_racing.actions import landing, targets, why_not_begin, why_not_use
from rules_core.games.kobold_racing.advice import (
    faces_a_wall,
    in_the_way,
    leads_to_a_crash,
    usual_of,
)
from rules_core.games.kobold_racing.contest import Shift, gear_stick, shift_options
from rules_core.games.kobold_racing.driving import gives_item
from rules_core.games.kobold_racing.effects import Aim, Attack
from rules_core.games.kobold_racing.offers import (
    CONTROLS,
    GO,
    Play,
    Stop,
    StraightOn,
    action_option,
    actions_of,
)
from rules_core.games.kobold_racing.pack import FullAction
from rules_core.games.kobold_racing.race import Race
from rules_core.games.kobold_racing.rolls import dice_in_words
from rules_core.games.kobold_racing.sheets import full_action_in_brief
from rules_core.games.kobold_racing.track import FORWARD, SIDE_DOWN, SIDE_UP, Ground, Step
from rules_core.games.kobold_racing.views import name_and_token

P = TypeVar("P", bound=Play)

_STEP_COST = (Counter("speed", 1, Icon.SPEED),)
_SWERVE_COST = (*_STEP_COST, Counter("swerve", 1, Icon.DIAGONAL))
_SLIDES = (SIDE_UP, SIDE_DOWN)
_WHY_SLIDE = "Sideways, to dodge a crash"


def laid_out(race: Race, options: Sequence[Option[P]]) -> Sequence[Option[P]]:
    if race.mover in race.setup.bots:
        return options
    usual = usual_of(race, options)
    offered = {o.id: replace(_explained(race, o), usual=o is usual) for o in options}
    places = _while_moving(race) if race.move_so_far().speed else _after_moving(race)
    entries = [offered.get(place.id, place) for place in places]
    if usual.value not in _SLIDES:
        return entries
    # A cursor that waited on the submenu would not say why. It goes last, to move no other entry.
    slide = offered[usual.id]
    in_sight = replace(slide, group=(), key=None, cost=(), detail=_WHY_SLIDE)
    return [*(entry for entry in entries if entry is not slide), in_sight]


def crashing_gear(race: Race) -> int | None:
    """For a person about to shift: the lowest gear on offer that has no way through."""
    if race.mover in race.setup.bots:
        return None
    gears = sorted(option.value.gear for option in shift_options(race.cart))
    return next((gear for gear in gears if _hazard(race, gear)), None)


def _hazard(race: Race, gear: int) -> str:
    ground = None if race.may_stop else in_the_way(race, gear)
    return ground.name.lower() if ground else ""


def _while_moving(race: Race) -> list[Option[Any]]:
    """Each entry as it stands when it is not on offer."""
    is_open = race.is_free(race.cart.square + FORWARD)
    reason = "Step forward instead" if is_open else "The way ahead is blocked"
    steps = [
        Option(id, label, step, group, key=key, short=verb + arrow, unavailable="No swerves left")
        for step, (id, label, verb, arrow, key, group) in CONTROLS.items()
    ]
    full_action = race.sheet(race.cart).full_action
    own_action, *items = _actions(race)
    too_late = why_not_begin(race, race.move_so_far(), full_action)
    return [
        Option("straight-on", "Drive straight on", StraightOn(0), short=GO, unavailable=reason),
        *(step for step in steps if not step.group),
        *[Option("stop", "Stop", Stop())] * race.may_stop,
        own_action,
        replace(action_option(full_action), unavailable=too_late),
        *(step for step in steps if step.group),
        *items,
    ]


def _after_moving(race: Race) -> list[Option[Any]]:
    return [*gear_stick(race.cart), *_actions(race)]


def _actions(race: Race) -> list[Option[Any]]:
    cart, move = race.cart, race.move_so_far()
    spent = "One action a turn" if move.has_acted else ""
    return [
        replace(
            action_option(action), unavailable=spent or why_not_use(race, cart, move, action.effect)
        )
        for action in actions_of(race, cart)
    ]


def _explained(race: Race, option: Option[P]) -> Option[P]:
    cart, sheet = race.cart, race.sheet(race.cart)
    play: Play = option.value
    match play:
        case Step():
            return _explained_step(race, option, play)
        case StraightOn(squares):
            detail = _where_a_run_ends(race, squares)
        case Stop():
            detail = "Give up your speed left"
        case Shift(gear):
            detail = f"Gear {gear}: {sheet.pace(gear).brief}"
            if hazard := _hazard(race, gear):
                detail = f"Gear {gear} would hit a {hazard}"
            elif faces_a_wall(race) and not in_the_way(race, gear):
                detail = f"Speed {sheet.pace(gear).speed} can dodge the wall"
        case FullAction():
            option = replace(option, mark=landing(race).place if play.jump else None)
            detail = full_action_in_brief(sheet, cart.gear)
        case _:
            option = replace(option, why=f"{play.name}: {play.effect.words}")
            if isinstance(play.effect, Attack):
                return _explained_attack(race, option, play.effect)
            detail = play.effect.brief
    return replace(option, detail=detail)


def _where_a_run_ends(race: Race, squares: int) -> str:
    end, run = race.cart.square + Step(squares, 0), counted(squares, "square")
    draws = gives_item(race, race.move_so_far(), end)
    ground = race.track.ground.get(end + FORWARD)
    if ground is Ground.WALL or end + FORWARD in race.barrels:
        what = "wall" if ground is Ground.WALL else "barrel"
        return f"To an item, facing a {what}" if draws else f"{run}, up to a {what}"
    return f"{run}, to draw an item" if draws else f"{run} straight on"


def _explained_attack(race: Race, option: Option[P], weapon: Attack) -> Option[P]:
    victims, hits_all = targets(race, race.cart, weapon), weapon.aim is Aim.BURST
    if len(victims) == 1:
        (victim,) = victims
        whom = name_and_token(race, victim) if victim.is_npc else victim.mention
        option = replace(option, mark=victim.square.place)
    else:
        whom = f"{'all' if hits_all else '1 of'} {len(victims)} carts"
    return replace(option, detail=f"Attack {whom}: {dice_in_words(weapon.dice)}")


def _explained_step(race: Race, option: Option[P], step: Step) -> Option[P]:
    cart = race.cart
    if target := race.occupant(cart.square + step):
        dice = dice_in_words(cart.collision_dice + race.extra_dice(race.move_so_far()))
        theirs = f"{target.mention} rolls {target.collision_dice}"
        return replace(option, detail=f"You roll {dice}, {theirs}. The loser is hurt")
    if race.track.is_wall(cart.square + step):
        return replace(option, detail=f"You take up to {cart.gear} damage, and drop to gear 1")
    detail = "Sideways: no ground gained" if step in _SLIDES else ""
    if leads_to_a_crash(race, step):
        detail = "A crash lies that way"
    return replace(option, cost=_SWERVE_COST if step.swerves else _STEP_COST, detail=detail)
