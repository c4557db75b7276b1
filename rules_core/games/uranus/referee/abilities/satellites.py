"""What satellites do from where they orbit."""

from collections.abc import Iterator

from rules_core.engine import D6, HIT, LETTER_DIE, STORM_DICE, Event, Flow, Option, mention, pick
from rules_core.games.uranus.board import BASES, Cell, orbit_of, place_name
from rules_core.games.uranus.cards import slug
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.abilities.instants import transfer
from rules_core.games.uranus.referee.arrival import place
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.flight import holder, in_space, is_free
from rules_core.games.uranus.referee.gains import gain, make_contact
from rules_core.games.uranus.referee.hands import draw_loot
from rules_core.games.uranus.referee.holdings import Use, owned_effects
from rules_core.games.uranus.referee.state import GameState


def harvests(state: GameState, use: Use) -> list[Option[Cell | None]]:
    options: list[Option[Cell | None]] = [
        Option(f"asteroid:{x},{y}", place_name((x, y)), (x, y), mark=(x, y))
        for x, y in filter(use.reaches, state.asteroids)
    ]
    if use.holding.cell and orbit_of(use.holding.cell) in state.comets:
        options.insert(0, Option("comet", "Comet", None))
    return options


def harvest(state: GameState, use: Use) -> Flow[None]:
    if asteroid := (yield from ask(state, use.seat, "dig", "harvest what?", harvests(state, use))):
        state.asteroids.remove(asteroid)
    yield from draw_loot(state, use.seat, use.effect.amount, use.why)


def pull_ships(state: GameState, use: Use) -> Flow[None]:
    assert use.holding.cell is not None
    for rival in state.rivals(use.seat):
        caught = is_free(state, rival) and use.reaches(state.players[rival].cell)
        if caught and not owned_effects(state, rival, Rule.REFLECT_TECH):
            place(state, rival, use.holding.cell)
            state.players[rival].held = True
            yield use.told("held", f"{mention(rival)} is held", about=rival)


def release_ships(state: GameState) -> None:
    """Any separation ends a hold."""
    for seat, player in enumerate(state.players):
        player.held = holder(state, seat) is not None


def scout_bases(state: GameState, use: Use) -> Flow[None]:
    for cell, side in BASES.items():
        if use.reaches(cell):
            yield from make_contact(state, use.seat, side, use.why)


def has_no_forecast(state: GameState, use: Use) -> bool:
    return not state.players[use.seat].forecast


def forecast(state: GameState, use: Use) -> Flow[None]:
    """The box rolls these even for a table with its own dice, or they would be no secret."""
    state.forecast = state.forecast or (yield from pick("forecast", LETTER_DIE.faces))
    pips = state.players[use.seat].forecast = int(
        (yield from pick(f"forecast:{use.seat}", D6.faces))
    )
    who, orbit = mention(use.seat), state.forecast
    text = f"{who} foresees the storm in orbit {orbit}, and a storm die of {pips}"
    why = ". ".join(
        f"Storm die {level} hits on {die.faces.count(HIT)} or less"
        for level, die in STORM_DICE.items()
    )
    own = f"Storm in {orbit}, your storm die {pips}"
    yield Event("forecast", text, why, (use.seat,), reveals=True, owner=use.seat, to_owner=own)


def refuel_options(state: GameState) -> Iterator[Option[Action]]:
    """Anyone's Refueler serves any ship in range, and needs no gate."""
    for owner in state.in_turn_order():
        for use in owned_effects(state, owner, Rule.REFUEL):
            if use.holding.store and use.reaches(state.player.cell):
                id, fuel = f"refuel:{slug(use.name)}:{owner}", use.holding.store
                label = f"Take {fuel} fuel from {mention(owner)}'s {use.name}"
                taking = action(refuel, owner, use.name)
                yield Option(id, label, taking, why=use.why, short=f"Refuel +{fuel}")


def refuel(state: GameState, owner: int, name: str) -> Flow[None]:
    tanker = state.players[owner].holding(name)
    fuel, tanker.store = tanker.store, 0
    why = f"{name}: any ship in range may take its fuel"
    yield gain(state, state.seat, {Resource.FUEL: fuel}, why, state.routine(state.seat))


def can_haul(state: GameState, use: Use) -> bool:
    return is_free(state, use.seat) and use.reaches(state.players[use.seat].cell)


def is_not_jamming(state: GameState, use: Use) -> bool:
    return use.key not in state.players[use.seat].used


def jam(state: GameState, use: Use) -> Flow[None]:
    """It is on for as long as it stands among the round's used effects."""
    state.players[use.seat].used.append(use.key)
    yield from ()


def spoils(state: GameState, use: Use) -> list[Option[tuple[int, Resource]]]:
    return [
        Option(f"{kind}:{rival}", f"{mention(rival)}'s {kind}", (rival, kind))
        for rival in state.rivals(use.seat)
        if in_space(state, rival) and use.reaches(state.players[rival].cell)
        for kind in use.effect.kinds
        if state.players[rival].civ.stock[kind]
    ]


def plunder(state: GameState, use: Use) -> Flow[None]:
    """One resource at a time, all from the same rival."""
    victim = None
    for _ in range(use.effect.amount):
        options = [spoil for spoil in spoils(state, use) if victim in (None, spoil.value[0])]
        if options:
            victim, kind = yield from ask(state, use.seat, "plunder", "take what?", options)
            yield from transfer(state, use, victim, kind, 1)
