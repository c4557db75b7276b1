"""The civ techs that have a rule of their own."""

from collections.abc import Iterator

from rules_core.engine import Flow, Option, Tone
from rules_core.games.uranus.board import MOONS, SIDES, URANUS, moved, on_board, place_name
from rules_core.games.uranus.cards import FeatKind
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.arrival import enter
from rules_core.games.uranus.referee.asking import Action, action, ask
from rules_core.games.uranus.referee.damage import accepts_doom, is_doomed
from rules_core.games.uranus.referee.flight import in_space
from rules_core.games.uranus.referee.gains import gain
from rules_core.games.uranus.referee.hands import draw_loot
from rules_core.games.uranus.referee.holdings import Use
from rules_core.games.uranus.referee.rehearsal import preview, rehearse
from rules_core.games.uranus.referee.table import Feat, Stage, Table


def jumps(table: Table, use: Use) -> Iterator[Option[Action]]:
    for heading in SIDES if in_space(table, use.seat) else ():
        way = heading.compass.capitalize()
        for cells in range(use.holding.store, 0, -1):
            cell = moved(table.players[use.seat].cell, heading, cells)
            if on_board(cell) and cell != URANUS and not table.has_rock(cell):
                move = action(enter, use.seat, cell)
                id, outcome = f"{heading.compass}:{cells}", preview(table, use.seat, move)
                yield Option(id, f"{way} {cells}", move, (way,), preview=outcome)


def can_jump(table: Table, use: Use) -> bool:
    return any(jumps(table, use))


def jump(table: Table, use: Use) -> Flow[None]:
    move = yield from ask(table, use.seat, "glide", "jump where?", jumps(table, use), why=use.why)
    after, _ = rehearse(table, move)
    if is_doomed(after) and not (yield from accepts_doom(table)):
        return
    use.holding.store = 0
    yield from move.perform(table)
    player = table.players[use.seat]
    player.in_hyperdrive, table.stage = True, Stage.TURN_ENDS
    yield use.told("jump", f"{table.name(use.seat)} jumps to {place_name(player.cell)}")


def digs(table: Table, use: Use) -> list[Option[str]]:
    player = table.players[use.seat]
    found = {
        "moon": player.cell in MOONS,
        "asteroid": player.cell in table.asteroids,
        "comet": player.comet_sample,
    }
    return [Option(site, site.capitalize(), site) for site, there in found.items() if there]


def excavate(table: Table, use: Use) -> Flow[None]:
    player = table.players[use.seat]
    site = yield from ask(table, use.seat, "dig", "excavate what?", digs(table, use))
    if site == "moon":
        yield gain(table, use.seat, {MOONS[player.cell]: table.pack.sky.moon_yield}, use.why)
    elif site == "asteroid":
        table.asteroids.remove(player.cell)
    else:
        player.comet_sample = False
    table.note(use.seat, Feat(FeatKind.EXCAVATE))
    yield from draw_loot(table, use.seat, use.effect.amount, use.why)


def is_full(table: Table, use: Use) -> bool:
    return use.holding.store >= use.effect.most


def empty_capsule(table: Table, use: Use) -> Flow[None]:
    dust, use.holding.store = use.holding.store, 0
    yield gain(table, use.seat, {Resource.DUST: dust}, use.why, Tone.QUIET)
