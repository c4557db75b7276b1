"""The augments that have a rule of their own, weapons aside."""

from __future__ import annotations

from collections.abc import Iterator

from rules_core.engine import Flow, Option, Tone, counted, mention, number_options
from rules_core.games.uranus.board import MOONS, URANUS, Cell, distance, place_name
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.flight import glide_towards, in_space, is_free
from rules_core.games.uranus.referee.holdings import Use, most_hearts, owned_effects
from rules_core.games.uranus.referee.rehearsal import preview
from rules_core.games.uranus.referee.state import GameState


def fill_fuel_pack(state: GameState, use: Use) -> Flow[None]:
    """What is paid in at the start is all that it will ever hold."""
    if use.holding.capacity:
        return
    stock = state.players[use.seat].civ.stock
    options = number_options(range(min(use.effect.most, stock[Resource.FUEL]), -1, -1))
    why = "The fuel paid in now is the most that it will hold"
    fuel = yield from ask(state, use.seat, "fill-pack", "fuel to pack?", options, why=why)
    stock[Resource.FUEL] -= fuel
    use.holding.store, use.holding.capacity = fuel, max(1, fuel)


def top_up_fuel_pack(state: GameState, use: Use) -> Flow[None]:
    yield from store_up(state, use, use.holding.capacity)


def has_room(state: GameState, use: Use) -> bool:
    return use.holding.store < use.effect.most


def store_up(state: GameState, use: Use, most: int | None = None) -> Flow[None]:
    """Add to the fuel, charges, pips or dust on a card."""
    held, most = use.holding, use.effect.most if most is None else most
    if held.store < most:
        held.store = min(most, held.store + use.effect.amount)
        yield use.told("store", f"{mention(use.seat)}'s {use.name} holds {held.store}", Tone.QUIET)


def fill_force_field(state: GameState, use: Use) -> Flow[None]:
    use.holding.store = use.effect.most
    yield from ()


def fortify(state: GameState, use: Use) -> Flow[None]:
    civ = state.players[use.seat].civ
    civ.hearts = min(civ.hearts + use.effect.amount, most_hearts(state, use.seat))
    yield use.told("fortify", f"{mention(use.seat)} has {counted(civ.hearts, 'heart')}", Tone.QUIET)


def gravity_pulls(state: GameState, use: Use) -> Iterator[Option[Action]]:
    """Towards Uranus or a rock, or a rival towards this ship."""
    seat, origin = use.seat, state.players[use.seat].cell

    def near(cell: Cell) -> bool:
        return 0 < distance(origin, cell) <= use.effect.range

    def pull(id: str, label: str, ship: int, towards: Cell) -> Option[Action]:
        move = action(glide_towards, ship, towards, use.effect.amount)
        return Option(id, label, move, preview=preview(state, seat, move))

    if is_free(state, seat):
        for x, y in filter(near, (URANUS, *state.asteroids, *MOONS)):
            yield pull(f"to:{x},{y}", f"To {_mass_name((x, y))}", seat, (x, y))
    for rival in state.rivals(seat) if in_space(state, seat) else ():
        immune = not is_free(state, rival) or owned_effects(state, rival, Rule.REFLECT_TECH)
        if near(state.players[rival].cell) and not immune:
            yield pull(f"pull:{rival}", f"Pull {mention(rival)}", rival, origin)


def can_pull(state: GameState, use: Use) -> bool:
    return any(gravity_pulls(state, use))


def _mass_name(cell: Cell) -> str:
    return f"{MOONS[cell]} moon" if cell in MOONS else place_name(cell)


def fire_gravity_shot(state: GameState, use: Use) -> Flow[None]:
    options = gravity_pulls(state, use)
    move = yield from ask(state, use.seat, "glide", "pull what?", options, why=use.why)
    yield from move.perform(state)
