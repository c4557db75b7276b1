"""How to play, with the numbers of the table's own pack and options."""

from collections.abc import Iterator

from rules_core.engine import (
    Card,
    Cards,
    Check,
    Checklist,
    Counter,
    Counters,
    Dice,
    Grid,
    Icon,
    Lesson,
    Meter,
    Mode,
    Piece,
    Setup,
    counted,
    listed,
)
from rules_core.games.uranus import ending, sky
from rules_core.games.uranus.board import LAYERS, SLOTS
from rules_core.games.uranus.civilization import (
    FULL_ANTITOXIN,
    HEARTS,
    LEVELS_A_LAYER,
    TYPE_STEPS,
    Conversion,
    starting_civ,
)
from rules_core.games.uranus.counters import antitoxin_counter, step_counter
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import as_counters, spelled
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.rounds import opener_rule
from rules_core.games.uranus.table_options import (
    ALTER_DICE,
    COMETS,
    CONTACT,
    COUNTERS,
    DESTRUCTION,
    ENDING,
    FIRST_PLAYER,
    GATES,
    LIMITS,
    LOOT,
    MARKET,
    PACE,
    PLAY_LIMIT,
    RESPONSES,
    SCRAMBLING,
    START,
    goal,
    varies,
)


def lessons(mode: Mode, setup: Setup[UranusPack]) -> Iterator[Lesson]:
    yield _goal(setup)
    yield _set_up(mode, setup)
    yield _market(mode, setup)
    yield _flying(setup)
    yield _producing(mode, setup)
    yield _converting(setup.pack)
    yield _sky(setup)
    yield _danger(setup)
    yield _out_of_turn(mode, setup)
    if mode is Mode.ASSIST:
        yield _keeping_count(setup)
    yield _the_end(setup)


def _goal(setup: Setup[UranusPack]) -> Lesson:
    gear = setup.pack.cards_with(Rule.LAND_ON_URANUS)
    steps = [
        f"Civilization {TYPE_STEPS[-1]}",
        f"Antitoxin {FULL_ANTITOXIN}",
        gear,
        "Land on Uranus",
        f"Score {goal(setup)} terra points",
    ]
    aim = f"Be first to {goal(setup)} terra points."
    if varies(setup, ENDING):
        aim = f"Have most terra points when a round ends with anyone at {goal(setup)}."
    lines = [
        "Build up first, then fly in.",
        f"{aim} Landing needs the antitoxin and the gear, and scoring needs the civilization.",
    ]
    return Lesson("The goal", lines, Checklist([Check(step) for step in steps]))


def _set_up(mode: Mode, setup: Setup[UranusPack]) -> Lesson:
    pack, civ = setup.pack, starting_civ(setup)
    ahead = [antitoxin_counter(civ.antitoxin), step_counter(civ)]
    start = [
        *as_counters(civ.stock),
        *(ahead if varies(setup, START) else ()),
        Counter("hearts", HEARTS, Icon.HEART),
        Counter("cards", pack.hand.start, Icon.CARD),
    ]
    lines = ["Each player starts with these."]
    if mode is Mode.ASSIST:
        lines += [
            "Put each ship on its base, A4. Shuffle every deck, and deal the movement cards.",
            f"Lay out {len(pack.market.row_prices)} augments and as many powers, and two stacks "
            "of each colour of draft.",
            "You keep the board, the cards and the production dice. The box keeps the counters, "
            "and rolls for the sky.",
        ]
    else:
        lines.append("There is nothing to lay out: the box keeps the board and the cards.")
        lines.append("Hands are secret: use your own phone, or pass the box when it asks.")
    return Lesson("Set-up", lines, Counters(start))


def _market(mode: Mode, setup: Setup[UranusPack]) -> Lesson:
    gear = min(setup.pack.carriers[Rule.LAND_ON_URANUS])
    lines = [f"Each {'turn' if varies(setup, MARKET) else 'round'} opens with a market."]
    lines.append(f"{opener_rule(setup)}.")
    if mode is Mode.ASSIST:
        lines.append(
            "Roll two dice of each colour for the gold slots. Everyone rolls one of each colour."
        )
    lines += [
        "In turn, put a die in a shop for its goods. Then take any other die, for your turn. Go on "
        "until all are placed.",
        f"The Hangar sells augments: ship parts, like {gear}. Drafts sells techs to build, "
        "satellites, and mandates: orders and contracts.",
        "A die that you take opens a gate. Green allows techs and fusion, red mandates, and blue "
        "satellites.",
        "Swap as many cards as you like: red gives fuel, and blue scraps."
        if varies(setup, LIMITS)
        else "A red die swaps one card for fuel; blue, for scraps.",
    ]
    return Lesson("The market", lines, Dice(["5", "3", "2"]))


def _flying(setup: Setup[UranusPack]) -> Lesson:
    plays = 1 + (0 if varies(setup, PLAY_LIMIT) else setup.pack.hand.plays)
    ships = [
        Piece(0, 0, token=setup.tokens[0]),
        Piece(1, 0, Icon.FORWARD),
        Piece(3, 0, Icon.STORM),
        Piece(6, 0, Icon.HAZE),
        Piece(7, 0, Icon.PLANET),
    ]
    lines = [
        "Every card moves every ship!",
        f"Play up to {counted(plays, 'card')}, or none. Each costs 1 fuel a step. A higher purple "
        "die allows more. The belt and Deep Space slow a ship.",
        "A colour sends all ships towards that side of the board. Forward, back, left and right "
        "are as each ship's owner sits.",
    ]
    if varies(setup, FIRST_PLAYER):
        lines.append("The round's first turn moves on one seat each round.")
    return Lesson("Your turn: fly", lines, Grid(8, 1, ships))


def _producing(mode: Mode, setup: Setup[UranusPack]) -> Lesson:
    pack, bases = setup.pack, "rival's" if varies(setup, CONTACT) else "other"
    steps, codex = listed([str(step) for step in TYPE_STEPS]), pack.cards_with(Rule.CODEX)
    lines = [
        "Each die you took gives resources or conversions.",
        f"A civilization step costs {spelled(pack.advances.civ)}, and brings a gift."
        + f" Types 1, 2 and 3 are steps {steps}." * (mode is Mode.ASSIST),
        f"For knowledge, build {codex}. Or build {pack.cards_with(Rule.FORGE)}, buy powers and "
        f"trade them in. Visiting any {bases} base gives {pack.knowledge.contact}, once.",
        f"Last, your hand refills to {pack.hand.refill} more than your purple die.",
    ]
    if mode is Mode.REFEREE and varies(setup, PACE):
        lines.insert(1, "A plan uses all your dice, swaps spare cards and repairs, in one go.")
    return Lesson("Your turn: produce", lines, Dice(["4"]))


def _converting(pack: UranusPack) -> Lesson:
    chain = [Card("Ore", Icon.ORE), Card("Uranium", Icon.RAYS), Card("Fusion", Icon.FUSION)]
    lines = [
        "A conversion makes one thing from others, and they lead to antitoxin.",
        *(f"{line.product.capitalize()} costs {spelled(line.price(pack))}." for line in Conversion),
        "Each turn allows as many as your black die. Fusion and antitoxin need civilization "
        f"{TYPE_STEPS[0]}, a green die and 1 knowledge in stock.",
    ]
    return Lesson("Your turn: convert", lines, Cards([*chain, Card("Antitoxin", Icon.FLASK)]))


def _sky(setup: Setup[UranusPack]) -> Lesson:
    comets = "one comet flies" if varies(setup, COMETS) else "a comet flies for each player"
    lines = [
        f"Between turns, {comets}.",
        f"{sky.COMET_RULE}.",
        "Asteroids appear each round. They and the satellites jump one sector counter-clockwise "
        "between turns.",
        f"A storm ends the round, in an orbit rolled only then. {sky.STORM_RULE}.",
    ]
    return Lesson("The sky", lines, sky.orbits_with(Icon.COMET, ["B", "F"]))


def _danger(setup: Setup[UranusPack]) -> Lesson:
    lost = "powers and hand" if varies(setup, DESTRUCTION) else "augments, powers and hand"
    lines = [
        "Comets, rocks and the belt cost hearts.",
        f"Repair in your own turn, for {spelled(setup.pack.repair)} a heart.",
        f"{len(LAYERS)} toxic layers surround Uranus. Every {LEVELS_A_LAYER} antitoxin make one "
        "more of them safe.",
        "In the belt most augments stop working, and so does every civ tech."
        if varies(setup, SCRAMBLING)
        else "In the belt most augments stop working.",
        "A ship with no hearts is a wreck. End your turn as one, or in an unsafe layer, and you "
        f"start again from your base without your {lost}.",
    ]
    return Lesson("Danger", lines, Meter(HEARTS - 1, HEARTS, Icon.HEART))


def _out_of_turn(mode: Mode, setup: Setup[UranusPack]) -> Lesson:
    which = "a card that sets you back" if varies(setup, RESPONSES) else "a rival's card"
    rolls = "any roll" if varies(setup, ALTER_DICE) else "a roll that concerns you"
    lines = [
        f"Some loot and mandates answer {which}, or a hit.",
        f"{setup.pack.cards_with(Rule.ALTER_ROLL)} can change {rolls}.",
    ]
    freedoms = ["use your open gates"] * varies(setup, GATES) + ["play loot"] * varies(setup, LOOT)
    if freedoms:
        lines.append(f"You may also {listed(freedoms)} in any rival's turn.")
    if freedoms and mode is Mode.REFEREE:
        lines.append(
            "To do so, pick Cut in on your own screen, or under your name on the shared one. "
            "Bots wait for you only if you pick Watch rivals in your turn."
        )
    return Lesson("Out of turn", lines, Cards([Card("Loot", Icon.ITEM)]))


def _keeping_count(setup: Setup[UranusPack]) -> Lesson:
    lines = [
        "Enter what you collect with Gain, what you pay with Spend, and damage with Hit. "
        "Other players' entries are under their names.",
        "Repair, Convert and Advance take their own price. Enter a step's gift with Gain.",
        "More has your slot on Uranus, and the other tracks.",
    ]
    if varies(setup, COUNTERS):
        lines.append("Set takes a counter's new value as a number.")
    return Lesson("What to enter", lines)


def _the_end(setup: Setup[UranusPack]) -> Lesson:
    pack = setup.pack
    lines = [
        f"{ending.winning_rule(setup)}.",
        f"Land on slot 1 of Uranus. At civilization {TYPE_STEPS[-1]}, each turn ends with up to "
        f"{counted(pack.planet.actions, 'different action')}, which trade resources or cards for "
        "points.",
        "Cards shift you between slots. Higher slots offer more, but the planet's storm may hit "
        f"you, and pushes you up one each round. Past slot {SLOTS[-1]}, you fall off.",
    ]
    if varies(setup, ENDING):
        lines.append(f"{ending.TIE_RULE}.")
    return Lesson("The end", lines, Cards([Card("Uranus", Icon.PLANET), Card("Win", Icon.TROPHY)]))
