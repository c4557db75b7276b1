"""What the table can tell the box, and what the box does about it."""

from collections.abc import Sequence

from msgspec.structs import replace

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
    dice_in_words,
    roll_off,
    roll_wall,
    throw,
)

_HIT_RULE = "Each die at or above the number to hit counts"


def end_turn(board: PitBoard, gear: int) -> Flow[None]:
    yield shift(board.cart, gear)
    yield from pass_turn(board)
    board.open_turn()


def end_npcs_turn(board: PitBoard) -> Flow[None]:
    for number in board.out_this_round:
        board.carts[number].skips = False
    why = "The rivals play last in each round"
    yield Event("npcs-done", "The rivals have moved", why, tone=Tone.QUIET, cue=Cue.TURN)
    yield from pass_turn(board)
    board.open_turn()


def new_roll(board: PitBoard) -> Flow[None]:
    name, seat = board.cart.mention, board.mover
    dice, dc = board.usual_rolls.get(seat, (1, NPC_DEFENCE))
    dice = yield from ask_number(seat, "pool", f"{name}: how many dice?", DICE, dice)
    dc = yield from ask_number(seat, "dc", f"{name}: lowest number that hits?", DCS, dc)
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
    name, hits = cart.mention, counted(rolled.pool.value, "hit")
    if cart.is_npc:
        # Their screen keeps its speed table, so the dice get one of their own.
        text = f"{name} attacks: {rolled.pool.value} damage"
        news = announce("attack", cart, text, rolled.pool, _HIT_RULE)
        yield replace(news, tone=Tone.LASTING if rolled.pool.pips else Tone.PLAIN)
    else:
        text, short = f"{name} rolls {hits} of {dc} or more", f"{name} rolls {hits}"
        yield Event("hits", text, _HIT_RULE, cue=Cue.ROLL, owner=cart.seat, short=short)


def collision(board: PitBoard) -> Flow[None]:
    if board.is_npcs_turn:
        mover = yield from _which(board, "which rival rams?", board.npcs, unless_skipping=True)
    else:
        mover = board.cart
    target = yield from _whom_it_hits(board, mover)
    outcome = yield from roll_off(mover, target)
    board.note(outcome)
    loser, margin = (target if outcome.margin > 0 else mover), abs(outcome.margin)
    yield _collision_outcome(loser, margin)
    if isinstance(loser, Cart) and loser.is_npc:
        yield from shake_npc(loser, margin)


def _collision_outcome(loser: Cart | Obstacle, margin: int) -> Event:
    if not margin:
        return Event("outcome", "A tie: only gears drop", COLLISION_RULE)
    name, seat = loser.mention, loser.seat if isinstance(loser, Cart) else None
    text = f"{name} takes {margin} damage, and is pushed {counted(margin, 'square')}"
    return Event("outcome", text, "Carts that collide drop a gear", tone=Tone.LASTING, owner=seat)


def _whom_it_hits(board: PitBoard, mover: Cart) -> Flow[Cart | Obstacle]:
    """NPCs collide only with players."""
    options: list[Option[int | Obstacle]] = [
        Option(
            board.id_of(cart),
            cart.mention,
            cart.number,
            why=collision_odds(mover, cart),
            rolls=True,
            detail=f"{dice_in_words(mover.collision_dice)} against {cart.collision_dice}",
        )
        for cart in (board.players if mover.is_npc else board.carts)
        if cart is not mover
    ]
    for dice in () if mover.is_npc else DICE:
        obstacle, label = Obstacle("Obstacle", dice), dice_in_words(dice)
        odds = collision_odds(mover, obstacle)
        options.append(Option(f"obstacle-{dice}", label, obstacle, ("Obstacle",), why=odds))
    target = yield from choose(board.asked, "collide", f"{mover.mention} runs into?", options)
    return target if isinstance(target, Obstacle) else board.carts[target]


def wall(board: PitBoard) -> Flow[None]:
    cart = yield from _which(board, "who hit a wall?", board.carts)
    rolled = yield from roll_wall(cart)
    board.note(rolled)
    damage = rolled.pool.value
    text, tone = f"{cart.mention} takes {damage} damage", Tone.LASTING if damage else Tone.PLAIN
    yield Event("outcome", text, WALL_RULE, tone=tone, owner=cart.seat)
    if cart.is_npc:
        yield from shake_npc(cart, rolled.pool.value)


def skip_next_turn(board: PitBoard) -> Flow[None]:
    cart = yield from _which(board, "who skips a turn?", board.carts, unless_skipping=True)
    cart.skips = True
    yield Event(
        "will-skip", f"{cart.mention} will skip a turn", "Wrecked or spun out", owner=cart.seat
    )


def set_gear(board: PitBoard) -> Flow[None]:
    cart = yield from _which(board, "whose gear?", board.players)
    gears = number_options(range(1, cart.top_gear + 1))
    cart.gear = yield from choose(board.asked, "gear", _put(board, "which gear?"), gears)
    text = f"{cart.mention} is in gear {cart.gear}"
    yield Event("gear", text, "A card or a sheet says so", owner=cart.seat)


def finished(board: PitBoard) -> Flow[None]:
    yield from finish(board, (yield from _which(board, "who finished?", board.carts)))


def running_npcs(board: PitBoard) -> list[Cart]:
    return [npc for npc in board.npcs if not npc.skips]


def _put(board: PitBoard, question: str) -> str:
    """The question, addressed to whoever is asked."""
    return question.capitalize() if board.is_npcs_turn else f"{board.cart.mention}: {question}"


def _which(
    board: PitBoard, text: str, carts: Sequence[Cart], *, unless_skipping: bool = False
) -> Flow[Cart]:
    """The mover is the likeliest, and stands first."""
    carts = sorted(carts, key=lambda cart: cart.number != board.mover)
    options = [
        Option(
            board.id_of(cart),
            cart.mention,
            cart.number,
            unavailable="Out for a turn already" if unless_skipping and cart.skips else "",
        )
        for cart in carts
    ]
    return board.carts[(yield from choose(board.asked, "cart", _put(board, text), options))]
