"""What the table can tell the box, and what the box does about it."""

from collections.abc import Sequence

from rules_core.engine import Cue, Event, Flow, Option, Tone, choose, counted, number_options
from rules_core.games.kobold_racing.assist.pit_board import DICE, PitBoard, ask_number
from rules_core.games.kobold_racing.contest import (
    NPC_DEFENCE,
    Cart,
    finish,
    pass_turn,
    shake_npc,
    shift,
)
from rules_core.games.kobold_racing.pack import DCS
from rules_core.games.kobold_racing.rolls import (
    COLLISION_RULE,
    WALL_RULE,
    Obstacle,
    announce,
    collision_odds,
    roll_off,
    roll_wall,
    throw,
)

_HIT_RULE = "Each die at or above the DC is a hit"


def end_turn(board: PitBoard, gear: int) -> Flow[None]:
    yield shift(board.cart, gear)
    yield from pass_turn(board)
    board.open_turn()


def end_npcs_turn(board: PitBoard) -> Flow[None]:
    for number in board.out_this_round:
        board.carts[number].skips = False
    why = "The NPCs play last in each round"
    yield Event("npcs-done", "The NPCs have moved", why, tone=Tone.QUIET, cue=Cue.TURN)
    yield from pass_turn(board)
    board.open_turn()


def new_roll(board: PitBoard) -> Flow[None]:
    name, seat = board.cart.name, board.mover
    dice, dc = board.usual_rolls.get(seat, (1, NPC_DEFENCE))
    dice = yield from ask_number(seat, "pool", f"{name}: how many dice?", DICE, dice)
    dc = yield from ask_number(seat, "dc", f"{name}: what DC?", DCS, dc)
    board.usual_rolls[seat] = dice, dc
    yield from same_roll(board)


def same_roll(board: PitBoard) -> Flow[None]:
    yield from _roll(board, board.cart, *board.usual_rolls[board.mover])


def npc_attack(board: PitBoard, number: int) -> Flow[None]:
    npc = board.carts[number]
    weapon = board.npc_sheet(npc).attack
    text = f"{npc.name}: the target's {weapon.against} defence?"
    dc = yield from choose(None, "dc", text, number_options(DCS))
    yield from _roll(board, npc, weapon.dice, dc)


def _roll(board: PitBoard, cart: Cart, dice: int, dc: int) -> Flow[None]:
    rolled = yield from throw(cart, dice, dc, "attack", _HIT_RULE)
    board.note(rolled)
    if cart.is_npc:
        # Their screen keeps its speed table, so the dice get a moment of their own.
        yield announce("attack", f"{cart.name} attacks", rolled.pool, _HIT_RULE)
    text = f"{cart.name}: {counted(rolled.pool.value, 'hit')} at DC {dc}"
    yield Event("hits", text, _HIT_RULE, cue=None if cart.is_npc else Cue.ROLL)


def collision(board: PitBoard) -> Flow[None]:
    if board.is_npcs_turn:
        mover = yield from _which(board, "which NPC rams?", running_npcs(board))
    else:
        mover = board.cart
    target = yield from _whom_it_hits(board, mover)
    outcome = yield from roll_off(mover, target)
    board.note(outcome)
    loser, margin = (target if outcome.margin > 0 else mover), abs(outcome.margin)
    text = f"{loser.name} takes {margin}, pushed {margin}" if margin else "A tie: only gears drop"
    yield Event("outcome", text, COLLISION_RULE)
    if isinstance(loser, Cart) and loser.is_npc:
        yield from shake_npc(loser, margin)


def _whom_it_hits(board: PitBoard, mover: Cart) -> Flow[Cart | Obstacle]:
    """NPCs collide only with players."""
    options: list[Option[int | Obstacle]] = [
        Option(
            board.id_of(cart), cart.name, cart.number, why=collision_odds(mover, cart), rolls=True
        )
        for cart in (board.players if mover.is_npc else board.carts)
        if cart is not mover
    ]
    for dice in () if mover.is_npc else DICE:
        obstacle, label = Obstacle("Obstacle", dice), counted(dice, "die", "dice")
        odds = collision_odds(mover, obstacle)
        options.append(Option(f"obstacle-{dice}", label, obstacle, ("Obstacle",), why=odds))
    target = yield from choose(board.asked, "collide", f"{mover.name} runs into?", options)
    return target if isinstance(target, Obstacle) else board.carts[target]


def wall(board: PitBoard) -> Flow[None]:
    cart = yield from _which(board, "who hit a wall?", board.carts)
    rolled = yield from roll_wall(cart)
    board.note(rolled)
    yield Event("outcome", f"{cart.name} takes {rolled.pool.value}", WALL_RULE)
    if cart.is_npc:
        yield from shake_npc(cart, rolled.pool.value)


def skip_next_turn(board: PitBoard) -> Flow[None]:
    cart = yield from _which(board, "who skips a turn?", [c for c in board.carts if not c.skips])
    cart.skips = True
    yield Event("will-skip", f"{cart.name} will skip a turn", "Wrecked or spun out")


def set_gear(board: PitBoard) -> Flow[None]:
    cart = yield from _which(board, "whose gear?", board.players)
    gears = number_options(range(1, cart.top_gear + 1))
    cart.gear = yield from choose(board.asked, "gear", board.put("which gear?"), gears)
    yield Event("gear", f"{cart.name} is in gear {cart.gear}", "A card or a sheet says so")


def finished(board: PitBoard) -> Flow[None]:
    yield from finish(board, (yield from _which(board, "who finished?", board.carts)))


def running_npcs(board: PitBoard) -> list[Cart]:
    return [npc for npc in board.npcs if not npc.skips]


def _which(board: PitBoard, text: str, carts: Sequence[Cart]) -> Flow[Cart]:
    """The mover is the likeliest, and stands first."""
    carts = sorted(carts, key=lambda cart: cart.number != board.mover)
    options = [Option(board.id_of(cart), cart.name, cart.number) for cart in carts]
    return board.carts[(yield from choose(board.asked, "cart", board.put(text), options))]
