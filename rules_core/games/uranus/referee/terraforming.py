"""The Uranus step: terraforming actions, which score the points that win."""

from collections.abc import Iterator

from rules_core.engine import Counter, Cue, Event, Flow, Icon, Option, counted, mention
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.civilization import TOP_TYPE
from rules_core.games.uranus.counters import count_of
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import affords, as_counters, pay
from rules_core.games.uranus.pack import Terraforming
from rules_core.games.uranus.referee.asking import Action, action, starting_on
from rules_core.games.uranus.referee.gains import score
from rules_core.games.uranus.referee.hands import discard_by_choice
from rules_core.games.uranus.referee.holdings import (
    Use,
    active_effects,
    owned_effects,
    reasons,
    rival_effects,
    total,
)
from rules_core.games.uranus.referee.luck import own_total
from rules_core.games.uranus.referee.state import GameState

_DICE = 2


def may_terraform(state: GameState) -> bool:
    civ = state.player.civ
    return bool(civ.slot) and civ.type == TOP_TYPE


def actions_left(state: GameState) -> int:
    allowed = state.pack.planet.actions + total(
        active_effects(state, state.seat, Rule.TERRA_ACTIONS)
    )
    return max(0, allowed - len(state.turn.terraformed))


def terms(work: Terraforming) -> str:
    """Like "4 fuel: 2 points"."""
    costs = ", ".join(f"{cost.value} {cost.label}" for cost in _cost(work))
    return f"{costs or 'free'}: {_reward(work)}"


def _cost(work: Terraforming) -> list[Counter]:
    cards = [count_of(work.cards, "card", "cards", Icon.CARD)] if work.cards else []
    return as_counters(work.cost) + cards


def _reward(work: Terraforming) -> str:
    points = counted(work.points, "point")
    return f"{points} if two dice reach {work.roll}" if work.roll else points


def terraforming_options(state: GameState) -> Iterator[Option[Action]]:
    player = state.player
    for name, work in state.pack.terraforming.items() if may_terraform(state) else ():
        within_reach = player.civ.slot in work.slots and name not in state.turn.terraformed
        payable = affords(player.civ.stock, work.cost) and len(player.hand) >= work.cards
        if within_reach and payable and actions_left(state):
            id, doing = f"terraform:{slug(name)}", action(terraform, name)
            yield Option(id, name, doing, why=terms(work), cost=_cost(work), detail=_reward(work))


def expected_points(work: Terraforming) -> float:
    successes = sum(a + b >= work.roll for a in range(1, 7) for b in range(1, 7))
    return work.points * successes / 36


def on_the_most_points(state: GameState, options: list[Option[Action]]) -> list[Option[Action]]:
    def points(option: Option[Action]) -> float:
        return expected_points(state.pack.terraforming[option.value.details[0]])

    works = [option for option in options if option.value.rule is terraform]
    return starting_on(max(works, key=points), options) if works else options


def terraform(state: GameState, name: str) -> Flow[None]:
    seat, work = state.seat, state.pack.terraforming[name]
    state.turn.terraformed.append(name)
    pay(state.player.civ.stock, work.cost)
    yield from discard_by_choice(state, seat, work.cards)
    if work.roll and not (yield from _roll_succeeds(state, name, work)):
        return
    bonuses, taxes = _terra_techs(state, Rule.TERRA_POINTS, name), _taxes(state)
    points = max(1, work.points + total(bonuses) - total(taxes))
    state.turn.scored = True
    is_extra = len(state.turn.terraformed) > state.pack.planet.actions
    extras = active_effects(state, seat, Rule.TERRA_ACTIONS) if is_extra else []
    yield from score(
        state, seat, points, reasons(f"{name}, {terms(work)}", bonuses + taxes + extras)
    )


def _roll_succeeds(state: GameState, name: str, work: Terraforming) -> Flow[bool]:
    bonuses = _terra_techs(state, Rule.TERRA_ROLL, name)
    rolled = total(bonuses) + (yield from own_total(state, state.seat, "terraform", _DICE))
    text = f"{mention(state.seat)} rolls {rolled}, needs {work.roll}"
    why = reasons(f"{name}, {terms(work)}", bonuses)
    yield Event("roll", text, why, cue=Cue.ROLL, owner=state.seat)
    return rolled >= work.roll


def _terra_techs(state: GameState, rule: Rule, name: str) -> list[Use]:
    return [use for use in active_effects(state, state.seat, rule) if use.effect.action == name]


def _taxes(state: GameState) -> list[Use]:
    """Only a turn's first score is taxed, and only once."""
    if state.turn.scored or owned_effects(state, state.seat, Rule.REFLECT_TECH):
        return []
    return rival_effects(state, state.seat, Rule.TAX)[:1]
