"""What the solar system does by itself: asteroids, comets, rare resources and storms."""

from functools import partial

from rules_core.engine import LETTER_DIE, Event, Flow, Tone
from rules_core.games.uranus import sky
from rules_core.games.uranus.board import (
    BASES,
    LAYERS,
    SIDES,
    Cell,
    cell_at,
    layer_middle,
    orbit_of,
    orbited,
    place_name,
    sector_of,
)
from rules_core.games.uranus.effects import Rule, Threat
from rules_core.games.uranus.referee.arrival import enter
from rules_core.games.uranus.referee.damage import CRASH_DAMAGE, blocks, damage
from rules_core.games.uranus.referee.flight import in_space
from rules_core.games.uranus.referee.holdings import working
from rules_core.games.uranus.referee.luck import tempt_fate
from rules_core.games.uranus.referee.orbiting import take_station
from rules_core.games.uranus.referee.table import Table

_COMET_DAMAGE_IN_HYPERDRIVE = 2


def spawn_asteroids(table: Table) -> Flow[None]:
    count = yield from sky.roll_asteroid_count(table.pack)
    ships = [player.cell for player in table.players]
    new = []
    for side in SIDES:
        for _ in range(count):
            cell = cell_at(side, *(yield from sky.roll_asteroid(table.setup, side)))
            if cell not in (*table.asteroids, *ships, *BASES):
                table.asteroids.append(cell)
                new.append(place_name(cell))
        in_sector = [cell for cell in table.asteroids if sector_of(cell) is side]
        for oldest in in_sector[: -table.pack.sky.asteroids_kept]:
            table.asteroids.remove(oldest)
    why = f"Each round starts with new asteroids: {', '.join(new) or 'none fit'}"
    yield Event("asteroids", f"New asteroids: {len(new)}", why)


def orbit_asteroids(table: Table) -> Flow[None]:
    table.asteroids = [orbited(cell) for cell in table.asteroids]
    yield from _strike_ships(table, list(table.asteroids))


def _strike_ships(table: Table, arrived: list[Cell]) -> Flow[None]:
    """An asteroid that comes down on a ship breaks up, unless every ship there can land on it."""
    for seat in table.in_turn_order():
        cell = table.players[seat].cell
        if cell not in arrived or not in_space(table, seat):
            continue
        if gear := working(table, seat, Rule.LAND_ON_ROCKS):
            yield gear[0].told("rock-landing", f"{table.name(seat)} lands on a rock")
            continue
        if cell in table.asteroids:
            table.asteroids.remove(cell)
        why = "An asteroid came down on the ship"
        yield from damage(table, seat, CRASH_DAMAGE, Threat.CRASH, why)


def _in_orbit(table: Table, seat: int, orbit: str) -> bool:
    return orbit_of(table.players[seat].cell) == orbit


def run_comets(table: Table) -> Flow[None]:
    rolled = yield from sky.roll_comets(table.setup)
    table.comets = sorted(
        (yield from tempt_fate(table, "comets", LETTER_DIE, rolled, partial(_in_orbit, table)))
    )
    for seat in table.in_turn_order():
        yield from _meet_comets(table, seat, table.comets)


def end_hyperdrive(table: Table) -> Flow[None]:
    """One more flight of comets, which only ships in hyperdrive can meet."""
    jumpers = [seat for seat in table.in_turn_order() if table.players[seat].in_hyperdrive]
    if not jumpers:
        return

    def concerns(seat: int, orbit: str) -> bool:
        return seat in jumpers and _in_orbit(table, seat, orbit)

    rolled = yield from sky.roll_comets(table.setup)
    comets = yield from tempt_fate(table, "comets", LETTER_DIE, rolled, concerns)
    why = "Ships in hyperdrive meet one more flight of comets"
    yield Event("comets", f"Last comets {' '.join(comets)}", why, tone=Tone.QUIET)
    for seat in jumpers:
        yield from _meet_comets(table, seat, comets)
        table.players[seat].in_hyperdrive = False


def _meet_comets(table: Table, seat: int, comets: list[str]) -> Flow[None]:
    player = table.players[seat]
    if not (count := comets.count(orbit_of(player.cell))):
        return
    if player.in_hyperdrive:
        player.in_hyperdrive = False
        why = "A comet ends a hyperdrive jump, for double damage"
        yield from damage(table, seat, count * _COMET_DAMAGE_IN_HYPERDRIVE, Threat.COMET, why)
    elif gear := working(table, seat, Rule.LAND_ON_ROCKS):
        player.comet_sample = True
        yield gear[0].told("comet-sample", f"{table.name(seat)}: comet sample")
    else:
        yield from damage(table, seat, count * sky.COMET_DAMAGE, Threat.COMET, sky.COMET_RULE)


def spawn_rare_resources(table: Table) -> Flow[None]:
    for layer in LAYERS if table.inner_orbit_reached else ():
        if layer not in table.rare_resources:
            side = yield from sky.roll_rare_resource(layer)
            table.rare_resources[layer] = layer_middle(layer, side)
            resource = table.pack.sky.rare_resources[layer - 1]
            text = f"{resource.capitalize()} in layer {layer}, {side.compass}"
            why = "Rare resources appear once a ship has reached orbit G"
            yield Event("rare-resource", text, why, tone=Tone.QUIET)


def blow_cosmic_storm(table: Table) -> Flow[None]:
    """Everything in its orbit moves at once, so a held ship stays held."""
    rolled = table.forecast or (yield from sky.roll_storm())
    (orbit,) = yield from tempt_fate(
        table, "storm", LETTER_DIE, [rolled], partial(_in_orbit, table)
    )
    table.storm = orbit
    pushed = []
    for seat in table.in_turn_order():
        if _in_orbit(table, seat, orbit) and not (yield from _rides_out_storm(table, seat)):
            pushed.append(seat)
    blown = [
        (seat, held, cell) for seat, held, cell in table.satellites() if orbit_of(cell) == orbit
    ]
    for _, satellite, cell in blown:
        satellite.cell = orbited(cell)
    table.asteroids = [orbited(c) if orbit_of(c) == orbit else c for c in table.asteroids]
    for seat in pushed:
        player = table.players[seat]
        held, cell = player.held, orbited(player.cell)
        yield Event("storm-push", f"{table.name(seat)} to {place_name(cell)}", sky.STORM_RULE)
        yield from enter(table, seat, cell)
        player.held = held
    yield from _strike_ships(table, [cell for cell in table.asteroids if orbit_of(cell) == orbit])
    for seat, satellite, _ in blown:
        yield from take_station(table, seat, satellite, pulls=False)


def _rides_out_storm(table: Table, seat: int) -> Flow[bool]:
    if not in_space(table, seat):
        return True
    if reflectors := working(table, seat, Rule.REFLECT_RAYS):
        yield reflectors[0].told("block", f"{table.name(seat)} is not pushed")
        return True
    return (yield from blocks(table, seat, Threat.STORM_PUSH))
