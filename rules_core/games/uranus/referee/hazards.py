"""What the solar system does by itself: asteroids, comets, rare resources and storms."""

from functools import partial

from rules_core.engine import (
    COLOUR_DIE,
    D6,
    LETTER_DIE,
    Event,
    Flow,
    Tone,
    counted,
    mention,
)
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import (
    BASES,
    LAYERS,
    SIDES,
    Cell,
    Side,
    cell_at,
    layer_middle,
    orbit_of,
    orbited,
    sector_of,
)
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.referee.arrival import enter
from rules_core.games.uranus.referee.chart import place_in_words
from rules_core.games.uranus.referee.damage import CRASH_DAMAGE, blocks, damage
from rules_core.games.uranus.referee.flight import in_space
from rules_core.games.uranus.referee.holdings import active_effects
from rules_core.games.uranus.referee.luck import Rolled, offer_to_alter_any, offer_to_alter_dice
from rules_core.games.uranus.referee.orbiting import take_station
from rules_core.games.uranus.referee.state import GameState

_COMET_DAMAGE_IN_HYPERDRIVE = 2


def spawn_asteroids(state: GameState) -> Flow[None]:
    rolled = yield from _roll_asteroids(state)
    ships = [player.cell for player in state.players]
    new = []
    for side in SIDES:
        for cell in (cell for cell in rolled if sector_of(cell) is side):
            if cell not in (*state.asteroids, *ships, *BASES):
                state.asteroids.append(cell)
                new.append(cell)
        in_sector = [cell for cell in state.asteroids if sector_of(cell) is side]
        for oldest in in_sector[: -state.pack.sky.asteroids_kept]:
            state.asteroids.remove(oldest)
    text = f"{counted(len(new), 'new asteroid')} on the map"
    yield Event("asteroids", text, "Each round starts with new asteroids")


def _roll_asteroids(state: GameState) -> Flow[list[Cell]]:
    count = Rolled(LETTER_DIE, (yield from sky.roll_asteroid_count()))
    (letter,) = yield from offer_to_alter_any(state, "asteroid-count", [count])
    sides = [side for side in SIDES for _ in range(sky.asteroids_on(state.pack, letter))]
    dice = []
    for number, side in enumerate(sides, 1):
        orbit, column = yield from sky.roll_asteroid(state.setup, side)
        place = f"{side.label} {orbit}{column}"
        dice.append(Rolled(LETTER_DIE, orbit, str(number), f"{place}: the"))
        dice.append(Rolled(D6, str(column), str(number), f"{place}: the"))
    faces = yield from offer_to_alter_any(state, "asteroid", dice)
    return list(map(cell_at, sides, faces[::2], map(int, faces[1::2])))


def orbit_asteroids(state: GameState) -> Flow[None]:
    state.asteroids = [orbited(cell) for cell in state.asteroids]
    yield from _strike_ships(state, list(state.asteroids))


def _strike_ships(state: GameState, arrived: list[Cell]) -> Flow[None]:
    """An asteroid that comes down on a ship breaks up, unless every ship there can land on it."""
    for seat in state.in_turn_order():
        cell = state.players[seat].cell
        if cell not in arrived or not in_space(state, seat):
            continue
        if gear := active_effects(state, seat, Rule.LAND_ON_ROCKS):
            yield gear[0].told("rock-landing", f"{mention(seat)} lands on a rock")
            continue
        if cell in state.asteroids:
            state.asteroids.remove(cell)
        why = "An asteroid came down on the ship"
        yield from damage(state, seat, CRASH_DAMAGE, Threat.CRASH, why)


def _in_orbit(state: GameState, seat: int, orbit: str) -> bool:
    return orbit_of(state.players[seat].cell) == orbit


def run_comets(state: GameState) -> Flow[None]:
    rolled = yield from sky.roll_comets(state.setup)
    state.comets = sorted(
        (
            yield from offer_to_alter_dice(
                state, "comets", LETTER_DIE, rolled, partial(_in_orbit, state)
            )
        )
    )
    for seat in state.in_turn_order():
        yield from _meet_comets(state, seat, state.comets)


def end_hyperdrive(state: GameState) -> Flow[None]:
    """One more flight of comets, which only ships in hyperdrive can meet."""
    jumpers = [seat for seat in state.in_turn_order() if state.players[seat].in_hyperdrive]
    if not jumpers:
        return

    def concerns(seat: int, orbit: str) -> bool:
        return seat in jumpers and _in_orbit(state, seat, orbit)

    rolled = yield from sky.roll_comets(state.setup)
    comets = yield from offer_to_alter_dice(state, "comets", LETTER_DIE, rolled, concerns)
    why = "Ships in hyperdrive meet one more flight of comets"
    yield Event("comets", sky.comets_in(comets), why, tone=Tone.QUIET)
    for seat in jumpers:
        yield from _meet_comets(state, seat, comets)
        state.players[seat].in_hyperdrive = False


def _meet_comets(state: GameState, seat: int, comets: list[str]) -> Flow[None]:
    player = state.players[seat]
    if not (count := comets.count(orbit_of(player.cell))):
        return
    if player.in_hyperdrive:
        player.in_hyperdrive = False
        why = "A comet ends a hyperdrive jump, for double damage"
        yield from damage(state, seat, count * _COMET_DAMAGE_IN_HYPERDRIVE, Threat.COMET, why)
    elif gear := active_effects(state, seat, Rule.LAND_ON_ROCKS):
        player.comet_sample = True
        text = f"{mention(seat)} is unharmed, and keeps a comet sample to excavate"
        short = f"{gear[0].name} saves {mention(seat)}"
        yield gear[0].told("comet-sample", text, short=short)
    else:
        yield from damage(state, seat, count * sky.COMET_DAMAGE, Threat.COMET, sky.COMET_RULE)


def spawn_rare_resources(state: GameState) -> Flow[None]:
    for layer in LAYERS if state.inner_orbit_reached else ():
        if layer not in state.rare_resources:
            rolled = Rolled(COLOUR_DIE, (yield from sky.roll_rare_resource(layer)))
            side = Side(*(yield from offer_to_alter_any(state, "rare-resource", [rolled])))
            state.rare_resources[layer] = layer_middle(layer, side)
            resource = state.pack.sky.rare_resources[layer - 1]
            text = f"{resource.capitalize()} appears in layer {layer}, to the {side.compass}"
            why = "Rare resources appear once a ship has reached orbit G"
            yield Event("rare-resource", text, why, tone=Tone.QUIET)


def blow_cosmic_storm(state: GameState) -> Flow[None]:
    """Everything in its orbit moves at once, so a held ship stays held."""
    rolled = state.forecast or (yield from sky.roll_storm())
    (orbit,) = yield from offer_to_alter_dice(
        state, "storm", LETTER_DIE, [rolled], partial(_in_orbit, state)
    )
    state.storm = orbit
    pushed = []
    for seat in state.in_turn_order():
        if _in_orbit(state, seat, orbit) and not (yield from _rides_out_storm(state, seat)):
            pushed.append(seat)
    blown = [
        (seat, held, cell) for seat, held, cell in state.satellites() if orbit_of(cell) == orbit
    ]
    for _, satellite, cell in blown:
        satellite.cell = orbited(cell)
    state.asteroids = [orbited(c) if orbit_of(c) == orbit else c for c in state.asteroids]
    for seat in pushed:
        player = state.players[seat]
        held, cell = player.held, orbited(player.cell)
        text = f"The storm blows {mention(seat)} to {place_in_words(cell)}"
        short = f"Storm moves {mention(seat)}'s ship"
        yield Event("storm-push", text, sky.STORM_RULE, owner=seat, short=short)
        yield from enter(state, seat, cell)
        player.held = held
    yield from _strike_ships(state, [cell for cell in state.asteroids if orbit_of(cell) == orbit])
    for seat, satellite, _ in blown:
        yield from take_station(state, seat, satellite, pulls=False)


def _rides_out_storm(state: GameState, seat: int) -> Flow[bool]:
    if not in_space(state, seat):
        return True
    if reflectors := active_effects(state, seat, Rule.REFLECT_RAYS):
        yield reflectors[0].told("block", f"{mention(seat)} is not pushed")
        return True
    return (yield from blocks(state, seat, Threat.STORM_PUSH))
