"""How to play Deadly Kobold Racing, at one table."""

from rules_core.engine import (
    Dial,
    Dice,
    Event,
    Grid,
    Guide,
    Icon,
    Lesson,
    Piece,
    Setup,
    Tone,
    listed,
)
from rules_core.games.kobold_racing.contest import NPC_DEFENCE, SPIN_OUT_DAMAGE
from rules_core.games.kobold_racing.pack import MOST_ABREAST, KoboldPack
from rules_core.games.kobold_racing.race import Race
from rules_core.games.kobold_racing.rolls import COLLISION_DC, dice_in_words
from rules_core.games.kobold_racing.variants import (
    FASTER_NPCS,
    ITEM_LIMIT,
    NEW_ORDER,
    NPCS_AHEAD,
    START,
)
from rules_core.games.kobold_racing.views import npc_table, npc_tokens

_TRACK_LEGEND = {
    Icon.FLAG: "The finish",
    Icon.WALL: "A wall: it stops and hurts",
    Icon.BARREL: "A barrel: ram it or go round",
    Icon.ITEM: "An item card",
}
_REFEREE_LEGEND = _TRACK_LEGEND | {
    Icon.HEART: "Health",
    Icon.SPEED: "Speed: squares left to move",
    Icon.DIAGONAL: "Swerves: lane changes left",
}

_SHARED_TIPS = {
    "dice": "Roll your own dice. Enter only how many reach the number.",
    "total": "A tie to go first. Add up the dice that you just rolled.",
    "best-voice": "Say the game's name like a kobold. All agree, then one of you picks.",
}
_REFEREE_TIPS = _SHARED_TIPS | {
    "kobold": "Weight wins rams. Defence stops hits. At 0 health you miss a turn.",
    "clash": "Two of you want one kobold. The other picks again.",
    "start": "Carts race to the right. A mark shows where you start.",
    "move": "Your cart is lit. Step moves it one right. Swerve also changes lane.",
    "target": "Several carts are in range. Pick the one to attack.",
    "shift": "Set your gear for next turn. Higher is faster, but harder to steer.",
}
_ASSIST_TIPS = _SHARED_TIPS | {
    "weight": "Copy it from your kobold's sheet. It adds dice in a collision.",
    "defence": "Copy it from your sheet. A die must reach it to hurt you.",
    "top-gear": "The highest gear on your kobold's sheet.",
    "initiative-dice": "The race's title card says what each of you rolls to go first.",
    "initiative-dc": "The title card calls this number the DC.",
    "turn": "Move your cart, then pick a gear. Attacks and crashes are in More.",
    "npcs": "Move each rival by how many players are ahead of it, then attack.",
    "pool": "Your sheet or your card says how many dice the attack rolls.",
    "dc": "This is the target's defence. Each die that reaches it is 1 damage.",
    "collide": "Pick what is in the way. Both sides then roll gear plus weight.",
    "cart": "Pick the cart that this happened to. It need not be yours.",
    "gear": "The cart goes straight to this gear, and the turn goes on.",
}


def referee_guide(setup: Setup[KoboldPack]) -> Guide:
    race = Race(setup=setup)
    set_up = [
        "The box keeps the track, the cards and everyone's health. Your cart is "
        f"{'your initial' if setup.tokens[0].isalpha() else 'your seat number'}.",
        "Pick a kobold and a lane each. The box rolls for who goes first.",
    ]
    lessons, tips = [_goal(race), Lesson("Set-up", set_up), *_a_turn(race)], dict(_REFEREE_TIPS)
    house_rules = [*_head_starts(race), *_new_order(setup)]
    if npcs := race.npc_sheets.values():
        names = [
            f"{token} is {npc.name}" for token, npc in zip(npc_tokens(setup), npcs, strict=True)
        ]
        lines = [f"The box drives them after you. On the track, {listed(names)}.", _SPIN_OUT]
        lessons.append(Lesson("Rivals on the box", lines))
        house_rules += _faster_rivals(setup)
        tips["start"] = f"You race right from the mark. {rival_carts(race)} will join as rivals."
    if house_rules:
        lessons.append(Lesson("At this table", house_rules))
    return Guide([*lessons, _end(race)], _REFEREE_LEGEND, tips)


def rival_carts(race: Race) -> str:
    tokens = npc_tokens(race.setup)
    return f"Carts {tokens[0]} to {tokens[-1]}"


def assist_guide(setup: Setup[KoboldPack]) -> Guide:
    race, card = Race(setup=setup), setup.pack.initiative
    start = "lines 1 and 2 by turns" if setup.players > MOST_ABREAST else "line 1"
    rivals = "line 2, then line 1" if setup.options[START] == NPCS_AHEAD else "line 1, then line 2"
    set_up = [
        f"Take a kobold's sheet each. Start on {start}, in gear 1.",
        *_head_starts(race),
        *[f"The four rivals fill {rivals}."] * bool(race.npc_sheets),
    ]
    if setup.players > 1:
        set_up.append(
            f"Each rolls {dice_in_words(card.dice)}, unless your race says otherwise. Most dice "
            f"of {card.dc} or more goes first. Play passes to the right."
        )
    set_up += _new_order(setup)
    telling = [
        "You keep the map, cards and health. The box rolls.",
        "End each turn by picking your gear. Attacks, collisions, walls and the finish are under "
        "More.",
    ]
    lessons = [_goal(race), Lesson("Set-up", set_up), *_a_turn(race)]
    if race.npc_sheets:
        lines = [
            "Count the players ahead.",
            "After the players, move each rival that far by its shortest free way. With speed "
            "left, it rams a player straight ahead. Then it attacks.",
            _SPIN_OUT,
            *_faster_rivals(setup),
        ]
        lessons.append(Lesson("Moving the rivals", lines, npc_table(setup, glance=False)))
    lessons += [Lesson("Telling the box", telling), _end(race)]
    return Guide(lessons, _TRACK_LEGEND, _ASSIST_TIPS)


_SPIN_OUT = (
    f"A rival's defence is {NPC_DEFENCE}. It has no health, but {SPIN_OUT_DAMAGE} damage from one "
    "roll spins it out for a turn."
)


def _head_starts(race: Race) -> list[str]:
    lanes = [f"{race.head_start(n)} in lane {n}" for n in race.track.lanes if race.head_start(n)]
    rule = "House rule: on the box's own track, you start some squares ahead"
    return [f"{rule}: {listed(lanes)}."] if lanes else []


def _new_order(setup: Setup[KoboldPack]) -> list[str]:
    rule = "House rule: after the first round, the box draws a new order of play for each one."
    return [rule] if setup.is_on(NEW_ORDER) and setup.players > 1 else []


def _faster_rivals(setup: Setup[KoboldPack]) -> list[str]:
    rule = "House rule: here rivals have 1 more speed and 1 more swerve than in the rulebook."
    return [rule] if setup.is_on(FASTER_NPCS) else []


def opening(race: Race) -> Event:
    """How to win, in passing, for a table that has read nothing."""
    text = f"The first cart to reach the flags, on line {race.track.finish}, wins"
    return Event("goal", text, tone=Tone.LOUD, show=_small_track(race))


def _goal(race: Race) -> Lesson:
    aim = "Drive your cart to the flags before anyone else."
    return Lesson("The goal", [aim], _small_track(race))


def _small_track(race: Race) -> Grid:
    ground = [Piece(3, 1, Icon.BARREL), Piece(5, 0, Icon.ITEM), Piece(6, 2, Icon.WALL)]
    flags = [Piece(9, lane, Icon.FLAG) for lane in range(3)]
    return Grid(10, 3, [_cart(race), *ground, *flags])


def _cart(race: Race) -> Piece:
    return Piece(0, 1, token=race.setup.tokens[0])


def _a_turn(race: Race) -> list[Lesson]:
    pack = race.setup.pack
    kobold = pack.kobolds[0]
    gears = [
        "Your gear gives you speed and swerves.",
        f"In gear 2, {kobold.name} has {kobold.pace(2).words}.",
        "Move, with one action at any point. Then shift up or down one gear, or keep it.",
    ]
    moving = [
        "Speed 3 is three steps. Here the second is a swerve.",
        "A diagonal or sideways step also costs a swerve. There is no reverse.",
        "You may stop with speed left." if race.may_stop else "You must spend all your speed.",
    ]
    path = [Piece(1, 1, token="1"), Piece(2, 0, token="2"), Piece(3, 0, token="3")]
    hand = pack.hand_limit if race.setup.is_on(ITEM_LIMIT) else "any number"
    actions = [
        "Against defence 4, these dice do 2 damage.",
        "Your action is your kobold's own, or an item. An attack rolls dice: each that reaches "
        "the target's defence is a hit, for 1 damage.",
        "A kobold's full action is stronger, but replaces both your move and your action.",
        f"Drive over an item square to draw a card. You may hold {hand}.",
    ]
    crashes = [
        "Any crash ends your move.",
        f"Ram a cart, and both roll gear plus weight in dice. Each {COLLISION_DC} or more is a "
        "hit. The loser is hurt and pushed by the difference. Both drop a gear.",
        f"A barrel rolls {dice_in_words(pack.barrel_dice)}, and is smashed if it loses.",
        "A wall or edge attacks your physical defence, with a die for each gear. Go to gear 1.",
        "At 0 health you are wrecked: skip a turn, then go on in gear 1 at full health.",
    ]
    return [
        Lesson("A turn", gears, Dial(2, len(kobold.gears), title="Gear")),
        Lesson("Moving", moving, Grid(6, 3, [_cart(race), Piece(2, 1, Icon.WALL), *path])),
        Lesson("Attacks and items", actions, Dice(["2", "4", "6"], hits=[False, True, True])),
        Lesson("Crashes", crashes),
    ]


def _end(race: Race) -> Lesson:
    lines = ["The first cart to reach the flags wins at once, even if it was pushed there."]
    if race.npc_sheets:
        lines.append("If that is a rival, every player loses.")
    return Lesson("The end", lines)
