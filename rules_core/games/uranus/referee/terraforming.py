"""The Uranus step: terraforming actions, which score the points that win."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules_core.engine import (
    Counter,
    Cue,
    Event,
    Flow,
    Icon,
    Option,
    counted,
    mention,
)
from rules_core.games.uranus import sky
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.civilization import TOP_TYPE, TYPE_STEPS
from rules_core.games.uranus.counters import count_of
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import as_counters, lack_of, pay
from rules_core.games.uranus.pack import Terraforming, UranusPack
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
    """Like "4 fuel: scores 2 points"."""
    costs = ", ".join(f"{cost.value} {cost.label}" for cost in _cost(work))
    return f"{costs or 'free'}: scores {_reward(work)}"


def _cost(work: Terraforming) -> list[Counter]:
    cards = [count_of(work.cards, "card", "cards", Icon.CARD)] if work.cards else []
    return as_counters(work.cost) + cards


def _reward(work: Terraforming) -> str:
    points = counted(work.points, "point")
    return f"{points} if two dice reach {work.roll}" if work.roll else points


def _bar_to(state: GameState, name: str, work: Terraforming) -> str:
    """Why the active player cannot take that action now, if they cannot."""
    player = state.player
    if player.civ.type < TOP_TYPE:
        return f"Needs civilization {TYPE_STEPS[-1]}"
    if name in state.turn.terraformed:
        return "Done this turn"
    if player.civ.slot not in work.slots:
        return f"Needs slot {min(work.slots, key=lambda slot: abs(slot - player.civ.slot))}"
    if not actions_left(state):
        return "No actions left this turn"
    if len(player.hand) < work.cards:
        return f"Needs {counted(work.cards, 'card')}"
    return lack_of(player.civ.stock, work.cost)


def _option(name: str, work: Terraforming, bar: str = "") -> Option[Action]:
    return Option(
        f"terraform:{slug(name)}",
        name,
        action(terraform, name),
        why=terms(work),
        cost=_cost(work),
        detail=f"Scores {_reward(work)}",
        unavailable=bar,
    )


def terraforming_options(state: GameState) -> Iterator[Option[Action]]:
    for name, work in state.pack.terraforming.items():
        if not _bar_to(state, name, work):
            yield _option(name, work)


def added_by(pack: UranusPack, slot: int, over: int) -> list[str]:
    """The actions that one slot has and the other lacks."""
    works = pack.terraforming.items()
    return [name for name, work in works if slot in work.slots and over not in work.slots]


def scoring_changes(pack: UranusPack, now: int, slot: int) -> list[str]:
    """What a ship gains or gives up by shifting to that slot."""
    gains = [
        f"Adds {name}: {counted(pack.terraforming[name].points, 'point')}"
        for name in added_by(pack, slot, now)
    ]
    losses = [f"Gives up {name}" for name in added_by(pack, now, slot)]
    return [*gains, *losses]


def prospects(pack: UranusPack, now: int, slot: int) -> list[str]:
    return [*scoring_changes(pack, now, slot), sky.storm_risk(pack, slot)]


def expected_points(work: Terraforming) -> float:
    successes = sum(a + b >= work.roll for a in range(1, 7) for b in range(1, 7))
    return work.points * successes / 36


def _with_techs(state: GameState, name: str) -> Terraforming:
    """The action as it stands for the active player: what it scores, and what the dice need."""
    work = state.pack.terraforming[name]
    points = _points(work, _terra_techs(state, Rule.TERRA_POINTS, name), _taxes(state))
    roll = work.roll - total(_terra_techs(state, Rule.TERRA_ROLL, name))
    return replace(work, points=points, roll=max(0, roll))


def _points(work: Terraforming, bonuses: list[Use], taxes: list[Use]) -> int:
    return max(1, work.points + total(bonuses) - total(taxes))


def every_action_in_its_place(
    state: GameState, given: list[Option[Action]]
) -> list[Option[Action]]:
    """Those out of reach say why, and the cursor starts on the one that scores most."""
    works = {name: _with_techs(state, name) for name in state.pack.terraforming}
    options = [_option(name, work, _bar_to(state, name, work)) for name, work in works.items()]
    within_reach = (option for option in options if not option.unavailable)
    best = max(within_reach, key=lambda option: expected_points(works[option.label]), default=None)
    return [*starting_on(best, options), *(o for o in given if o.value.rule is not terraform)]


def terraform(state: GameState, name: str) -> Flow[None]:
    seat, work = state.seat, state.pack.terraforming[name]
    state.turn.terraformed.append(name)
    pay(state.player.civ.stock, work.cost)
    yield from discard_by_choice(state, seat, work.cards, f"for {name}")
    if work.roll and not (yield from _roll_succeeds(state, name, work)):
        return
    bonuses, taxes = _terra_techs(state, Rule.TERRA_POINTS, name), _taxes(state)
    points = _points(work, bonuses, taxes)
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
