"""The civ techs that have a rule of their own."""

from collections.abc import Iterator

from rules_core.engine import Flow, Option, Tone, counted, mention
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
from rules_core.games.uranus.referee.state import Feat, GameState, Stage


def jumps(state: GameState, use: Use) -> Iterator[Option[Action]]:
    for heading in SIDES if in_space(state, use.seat) else ():
        way = heading.compass.capitalize()
        for cells in range(use.holding.store, 0, -1):
            cell = moved(state.players[use.seat].cell, heading, cells)
            if on_board(cell) and cell != URANUS and not state.has_rock(cell):
                move = action(enter, use.seat, cell)
                id, outcome = f"{heading.compass}:{cells}", preview(state, use.seat, move)
                label, short = f"{counted(cells, 'cell')} {heading.compass}", f"{way} {cells}"
                yield Option(id, label, move, (way,), preview=outcome, short=short)


def can_jump(state: GameState, use: Use) -> bool:
    return any(jumps(state, use))


def jump(state: GameState, use: Use) -> Flow[None]:
    move = yield from ask(state, use.seat, "glide", "jump where?", jumps(state, use), why=use.why)
    after, _ = rehearse(state, move)
    if is_doomed(after) and not (yield from accepts_doom(state)):
        return
    use.holding.store = 0
    yield from move.perform(state)
    player = state.players[use.seat]
    player.in_hyperdrive, state.stage = True, Stage.TURN_ENDS
    yield use.told("jump", f"{mention(use.seat)} jumps to {place_name(player.cell)}")


def digs(state: GameState, use: Use) -> list[Option[str]]:
    player = state.players[use.seat]
    found = {
        "moon": player.cell in MOONS,
        "asteroid": player.cell in state.asteroids,
        "comet": player.comet_sample,
    }
    return [Option(site, site.capitalize(), site) for site, there in found.items() if there]


def excavate(state: GameState, use: Use) -> Flow[None]:
    player = state.players[use.seat]
    site = yield from ask(state, use.seat, "dig", "excavate what?", digs(state, use))
    if site == "moon":
        yield gain(state, use.seat, {MOONS[player.cell]: state.pack.sky.moon_yield}, use.why)
    elif site == "asteroid":
        state.asteroids.remove(player.cell)
    else:
        player.comet_sample = False
    state.note(use.seat, Feat(FeatKind.EXCAVATE))
    yield from draw_loot(state, use.seat, use.effect.amount, use.why)


def is_full(state: GameState, use: Use) -> bool:
    return use.holding.store >= use.effect.most


def empty_capsule(state: GameState, use: Use) -> Flow[None]:
    dust, use.holding.store = use.holding.store, 0
    yield gain(state, use.seat, {Resource.DUST: dust}, use.why, Tone.QUIET)
