"""Effects that happen once: gifts, thefts and the rewards of contracts."""

from collections.abc import Callable

from rules_core.engine import COLOUR_DIE, Flow, Option, Tone, counted, mention, pick
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import SIDES, Side
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.goods import Resource, spelled
from rules_core.games.uranus.referee import hands
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.damage import damage
from rules_core.games.uranus.referee.flight import glide, is_free
from rules_core.games.uranus.referee.gains import gain, receive, score
from rules_core.games.uranus.referee.holdings import Use, owned_effects
from rules_core.games.uranus.referee.luck import own_roll
from rules_core.games.uranus.referee.rehearsal import preview
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.referee.tug import interceptor

_THIS_TURN_AND_NEXT = 2


def gain_one(state: GameState, use: Use) -> Flow[None]:
    options = [Option(kind.value, kind.capitalize(), kind) for kind in use.effect.kinds]
    kind = yield from ask(state, use.seat, "resource", "gain which?", options, why=use.why)
    yield gain(state, use.seat, {kind: use.effect.amount}, use.why)


def gain_points(state: GameState, use: Use) -> Flow[None]:
    yield from score(state, use.seat, use.effect.amount, use.why)


def draw_loot(state: GameState, use: Use) -> Flow[None]:
    yield from hands.draw_loot(state, use.seat, use.effect.amount, use.why)


def draw_later(state: GameState, use: Use) -> Flow[None]:
    state.turn.draw_later += use.effect.amount
    yield from ()


def may_promise_die(state: GameState, use: Use) -> bool:
    """A card has one die coming at a time, but a contract pays each time that it is completed."""
    return bool(use.feats) or use.name not in state.players[use.seat].extra_dice


def promise_die(state: GameState, use: Use) -> Flow[None]:
    state.players[use.seat].extra_dice.append(use.name)
    yield use.told("extra-die", f"{mention(use.seat)} gets a die next market", Tone.QUIET)


def allow_extra_play(state: GameState, use: Use) -> Flow[None]:
    state.turn.extra_plays += use.effect.amount
    yield from ()


def grant_luck(state: GameState, use: Use) -> Flow[None]:
    state.players[use.seat].luck += [_THIS_TURN_AND_NEXT] * use.effect.amount
    yield from ()


def transfer(
    state: GameState, use: Use, victim: int, resource: Resource, amount: int
) -> Flow[None]:
    stock = state.players[victim].civ.stock
    taken = {resource: min(amount, stock[resource])}
    stock[resource] -= taken[resource]
    receive(state, use.seat, taken)
    text = f"{mention(use.seat)} takes {spelled(taken)} from {mention(victim)}"
    yield use.told("steal", text, short=f"{use.name}: {mention(victim)} loses {spelled(taken)}")


def steal(state: GameState, use: Use) -> Flow[None]:
    for resource, amount in use.effect.goods.items():
        wealth = [player.civ.stock[resource] for player in state.players]
        if (victim := _richest_rival(state, use.seat, wealth.__getitem__)) is not None:
            yield from transfer(state, use, victim, resource, amount)


def steal_points(state: GameState, use: Use) -> Flow[None]:
    victim = _richest_rival(state, use.seat, lambda seat: state.players[seat].civ.points)
    if victim is not None:
        loser = state.players[victim]
        points = min(use.effect.amount, loser.civ.points)
        loser.best_points = max(loser.best_points, loser.civ.points)
        loser.civ.points -= points
        yield use.told("steal", f"{mention(victim)} loses {counted(points, 'point')}", about=victim)
        yield from score(state, use.seat, points, use.why)


def _richest_rival(state: GameState, seat: int, wealth: Callable[[int], int]) -> int | None:
    """Of those who have any and are not immune; on a tie, the next in turn order."""
    exposed = (
        rival
        for rival in state.rivals(seat)
        if wealth(rival)
        and not owned_effects(state, rival, Rule.REFLECT_TECH)
        and not interceptor(state, rival)
    )
    return max(exposed, key=wealth, default=None)


def fire_stray_shot(state: GameState, use: Use) -> Flow[None]:
    def concerns(seat: int, face: str) -> bool:
        return seat in (use.seat, sky.seat_at(state.setup, Side(face)))

    side = Side((yield from own_roll(state, use.seat, "stray-shot", COLOUR_DIE, concerns)))
    text = f"{mention(use.seat)}'s shot flies at the {side} seat"
    yield use.told("shot", text, short=f"The shot flies {side.label}")
    if (victim := sky.seat_at(state.setup, side)) is not None:
        yield from damage(state, victim, use.effect.amount, Threat.ATTACK, use.why)


def can_warp(state: GameState, use: Use) -> bool:
    return is_free(state, use.seat)


def warps(state: GameState, use: Use) -> list[Option[Action]]:
    options = []
    for heading in SIDES:
        way = heading.compass.capitalize()
        for cells in range(1, use.effect.amount + 1):
            move = action(glide, use.seat, heading, cells)
            group = (way,) if use.effect.amount > 1 else ()
            id, outcome = f"{heading.compass}:{cells}", preview(state, use.seat, move)
            label, short = f"{counted(cells, 'cell')} {heading.compass}", f"{way} {cells}"
            options.append(Option(id, label, move, group, preview=outcome, short=short))
    return options


def warp(state: GameState, use: Use) -> Flow[None]:
    move = yield from ask(state, use.seat, "glide", "which way?", warps(state, use), why=use.why)
    yield from move.perform(state)


def refund(state: GameState, use: Use) -> Flow[None]:
    """The fuel of the first card on each heading."""
    first_cards = {feat.subject: feat.fuel for feat in reversed(use.feats)}
    yield gain(state, use.seat, {Resource.FUEL: sum(first_cards.values())}, use.why)


def rob(state: GameState, use: Use) -> Flow[None]:
    if (victim := use.feats[-1].victim) is None:
        return
    theirs, mine = state.players[victim].hand, state.players[use.seat].hand
    count = min(use.effect.amount, len(theirs))
    for _ in range(count):
        card = yield from pick(f"rob:{use.seat}", sorted(theirs))
        theirs.remove(card)
        (mine if len(mine) < state.pack.hand.most else state.movement.discards).append(card)
    yield use.told("rob", f"{mention(victim)} loses {counted(count, 'card')}", about=victim)


def scatter(state: GameState, use: Use) -> Flow[None]:
    if (victim := use.feats[-1].victim) is not None:
        hands.discard(state, victim, state.players[victim].hand)
        yield from hands.draw_cards(state, victim, use.effect.amount, use.why)
