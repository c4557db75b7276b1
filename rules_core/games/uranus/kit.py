"""Terraforming Uranus on paper: the map, the decks and the charts. The box keeps the counters."""

from collections.abc import Iterable
from itertools import product

from msgspec.structs import replace

from rules_core.engine import (
    D6,
    Board,
    Check,
    Checklist,
    Cut,
    Deck,
    Dial,
    Face,
    Handout,
    Icon,
    Kit,
    Roster,
    Row,
    Setup,
    Text,
    counted,
)
from rules_core.engine.kit import mode_sections, seat_faces
from rules_core.games.uranus import board, cards, referee
from rules_core.games.uranus.board import SEATING, SIDES, SLOTS, Cell
from rules_core.games.uranus.civilization import (
    ADVANCE_ABOUT,
    FULL_ANTITOXIN,
    HEARTS,
    LEVELS_A_LAYER,
    MOST_PIPS,
    TYPE_STEPS,
    Conversion,
)
from rules_core.games.uranus.goods import spelled
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.referee.chart import chart
from rules_core.games.uranus.referee.damage import CRASH_DAMAGE, RADIATION_DAMAGE, TOXIN_DAMAGE
from rules_core.games.uranus.referee.gains import AUGMENT_SLOTS, KINDS_FOR_A_BONUS
from rules_core.games.uranus.referee.market import GOLD_DICE_OF_A_COLOUR, TYPE_FOR_RARE_SHOP
from rules_core.games.uranus.referee.shops import CURRENCY
from rules_core.games.uranus.referee.table import GATE_OF, Gate
from rules_core.games.uranus.referee.tableau import DRAFT_SLOTS, TYPE_WITH_ANOTHER_SLOT
from rules_core.games.uranus.referee.terraforming import terms
from rules_core.games.uranus.sky import COMET_RULE, STORM_DIE_DAMAGE, STORM_RULE, storm_die
from rules_core.games.uranus.table_options import goal

_CELL_MM = 16


def kit(setup: Setup[UranusPack]) -> Kit:
    pack = setup.pack
    return Kit(
        _guide(setup),
        [
            _rules_sheet(pack),
            _market(pack),
            _production(pack),
            _planet(pack),
            *(_tableau(setup, seat) for seat in setup.seats),
            _map(setup),
            Deck("Ships, asteroids, satellites and rare resources", Cut.TOKEN, _tokens(setup)),
            Deck("Production dice: a die's column shows its pips", Cut.COUNTER, _dice(setup)),
            Deck("Movement", Cut.SMALL_CARD, list(map(_movement_card, pack.movement))),
            *(_deck(pack, deck) for deck in cards.Deck),
        ],
    )


def _map(setup: Setup[UranusPack]) -> Board:
    grid = chart(referee.RULES.start(setup), 0)
    cells = list(product(range(board.SIZE), range(board.SIZE)))
    pieces = [piece for piece in grid.pieces if piece.icon not in (None, Icon.HAZE)]
    captions = {cell: board.place_name(cell) for cell in cells}
    captions |= {cell: f"{resource.capitalize()} moon" for cell, resource in board.MOONS.items()}
    return Board(
        replace(grid, pieces=pieces),
        _CELL_MM,
        captions,
        zones={cell: _zone(cell) for cell in cells},
        shaded=[cell for cell in cells if board.in_deep_space(cell) or board.layer_of(cell) % 2],
    )


def _zone(cell: Cell) -> str:
    return board.sector_of(cell) or str(board.layer_of(cell))


def _tokens(setup: Setup[UranusPack]) -> list[Face]:
    pack = setup.pack
    rocks = len(SIDES) * (pack.sky.asteroids_kept + max(pack.sky.asteroids))
    return [
        *seat_faces(setup.tokens, setup.names),
        Face("", icon=Icon.ROCK, copies=rocks),
        *(Face("", [name], Icon.DRONE, card.copies) for name, card in pack.satellites.items()),
        *(Face("", [rare.capitalize()], Icon.STAR) for rare in pack.sky.rare_resources),
    ]


def _dice(setup: Setup[UranusPack]) -> list[Face]:
    """Enough of each colour for every extra die to be of it."""
    each = 1 + setup.pack.market.most_dice - len(Gate)
    copies = GOLD_DICE_OF_A_COLOUR + each * setup.players
    return [Face("", [gate.capitalize()], copies=copies) for gate in Gate]


def _movement_card(card: cards.MovementCard) -> Face:
    ways = [f"{board.Side(way).compass} ({way})" if way.is_colour else way for way in card.ways]
    lines = [
        f"Every ship moves {card.value} {' or '.join(ways) or 'as the colour die says'}",
        f"Pay {card.value} fuel",
    ]
    return Face(card.name, lines, copies=card.copies)


def _deck(pack: UranusPack, deck: cards.Deck) -> Deck:
    faces = [
        Face(name, [*card.captions(), *_small_print(card, deck)], copies=card.copies)
        for name, card in pack.deck(deck).items()
    ]
    gate = f", {GATE_OF[deck]} gate" if deck in GATE_OF else ""
    return Deck(deck.capitalize() + gate, Cut.SMALL_CARD, faces)


def _small_print(card: cards.Card, deck: cards.Deck) -> Iterable[str]:
    if card.scrambled_by:
        yield f"Scrambled by: {', '.join(card.scrambled_by)}"
    if card.special_order is not None:
        yield f"To order: {spelled({CURRENCY[deck]: card.special_order})}"


def _tableau(setup: Setup[UranusPack], seat: int) -> Handout:
    side, knowledge = SEATING[setup.players][seat], setup.pack.knowledge
    bonuses = {
        **{f"Visit {other.label}'s base": knowledge.contact for other in SIDES if other != side},
        **{f"Clear toxic layer {layer}": knowledge.layer for layer in board.LAYERS},
        f"Fit {AUGMENT_SLOTS} augments": knowledge.full_ship,
        f"Launch {KINDS_FOR_A_BONUS} kinds of satellite": knowledge.satellites,
        f"Complete {KINDS_FOR_A_BONUS} kinds of contract": knowledge.contracts,
    }
    checks = [Check(f"{deed}: +{gain}") for deed, gain in bonuses.items()]
    return Handout(
        setup.names[seat],
        [
            Text([f"Ship {setup.tokens[seat]}. Sits {side.compass}, at {side.label}'s base."]),
            Dial(1, MOST_PIPS, title="Dice to place in the market"),
            Dial(1, MOST_PIPS, title="Dice taken: each opens its gate"),
            Checklist(checks, title="Knowledge, once each"),
        ],
    )


def _market(pack: UranusPack) -> Handout:
    market = pack.market
    shops = [
        Row(shop.label, [spelled(goods) if goods else "no slot" for goods in slots])
        for shop, slots in market.shops.items()
    ]
    drafts = ", ".join(
        f"{deck} {spelled({CURRENCY[deck]: market.draft_price})}" for deck in GATE_OF
    )
    buying = [
        f"The Hangar sells one augment a visit, for scraps. Powers sells {market.powers_a_visit} "
        "for dust, if you have built a Forger. Each has a face-up row that costs "
        f"{', '.join(map(str, market.row_prices))} from the newest card. After each turn its "
        "oldest card goes to the waste, where a card costs its depth. The deck's top card costs "
        f"{market.blind_price}.",
        f"Drafts sells one top card from two stacks of each kind: {drafts}. Each round the top "
        f"cards go underneath. Uranium ore is open from Type {TYPE_FOR_RARE_SHOP}.",
    ]
    slots = Roster(list(D6.faces), [*shops, Row("Gold slots", [""] * MOST_PIPS)])
    return Handout("The market", [slots, Text(buying)], wide=True)


def _production(pack: UranusPack) -> Handout:
    sections = [
        Row(pips, [pack.production.slot(section, int(pips)).caption for section in (1, 2, 3)])
        for pips in D6.faces
    ]
    conversions = "; ".join(f"{line} from {spelled(line.price(pack))}" for line in Conversion)
    advances = "; ".join(
        f"{track} for {spelled(track.price(pack))}: {about}"
        for track, about in ADVANCE_ABOUT.items()
    )
    gifts = "; ".join(f"{n}: {spelled(gift)}" for n, gift in enumerate(pack.advances.gifts, 1))
    notes = [
        "A slot takes one die of its pips. Section 4 takes any one die: you may convert as often "
        "as its pips plus your black die.",
        f"Convert: {conversions} (once a game). Fusion and antitoxin need Type 1, an open green "
        "gate and 1 knowledge in stock.",
        f"Advance: {advances}. Types 1, 2 and 3 are steps {', '.join(map(str, TYPE_STEPS))}.",
        f"Gifts at each step. {gifts}.",
    ]
    columns = ["Section 1", "Section 2", "Section 3, with a Codex"]
    return Handout("Production", [Roster(columns, sections), Text(notes)], wide=True)


def _planet(pack: UranusPack) -> Handout:
    planet = pack.planet
    slots = [
        Row(name, [terms(work) if slot in work.slots else "-" for slot in SLOTS])
        for name, work in pack.terraforming.items()
    ]
    slots += [
        Row("Storm die", [f"Storm {storm_die(pack, slot)}" for slot in SLOTS]),
        Row("Discard to stay", [counted(count, "card") for count in planet.storm_cards]),
    ]
    bench = "; ".join(f"slot {place.slot} from {place.points} points" for place in planet.bench)
    notes = [
        "A ship lands on slot 1, and bumps those there up a slot unless they discard "
        f"{counted(planet.bump_cards, 'card')}. Once landed, only your own cards move you, and "
        "they move nobody else: up to their value in slots, for 1 fuel a slot. At Type 3, take "
        f"up to {planet.actions} different actions a turn.",
        f"Each round the storm die may deal {STORM_DIE_DAMAGE} damage, and you go up a slot unless "
        "you discard. Past the last, you are in layer 3 on the colour die's side.",
        f"A power's bench place says when its Terra Tech works. The places are: {bench}.",
    ]
    table = Roster([f"Slot {slot}" for slot in SLOTS], slots)
    return Handout("On Uranus", [table, Text(notes)], wide=True)


def _rules_sheet(pack: UranusPack) -> Handout:
    orbiting, hand = pack.orbiting, pack.hand
    hazards = [
        f"Leaving a cell takes {board.STEP_COST} point of movement, {board.DEEP_SPACE_DRAG} more "
        f"in Deep Space (the shaded corners) and {board.BELT_DRAG} more in the belt (orbit D). "
        "Spare points carry to the turn's next card on that heading.",
        f"Each belt cell entered deals {RADIATION_DAMAGE} damage. Flying into an asteroid or a "
        f"moon deals {CRASH_DAMAGE} and stops you short; an asteroid that comes down on you deals "
        "the same. Each sector keeps its newest "
        f"{pack.sky.asteroids_kept}. {COMET_RULE}. {STORM_RULE}.",
        f"Every {LEVELS_A_LAYER} levels of antitoxin clear a toxic layer. Entering one that you "
        f"have not cleared deals {TOXIN_DAMAGE} damage, and ending your turn there destroys your "
        "ship.",
        "Once a ship has reached orbit G, each round's end puts a rare resource in each layer "
        f"that lacks one, for whoever enters its cell: {', '.join(pack.sky.rare_resources)}.",
        "A ship that ends its own turn with no hearts is destroyed. It returns to base repaired, "
        "with a new hand and without its augments and powers.",
    ]
    holdings = [
        f"A ship fits {AUGMENT_SLOTS} different augments; upgrade them in Phase 2. A power goes "
        f"on a bench place of your choice, or is traded for {pack.knowledge.power} knowledge. "
        f"Loot is secret and works once; hold up to {hand.most_loot}. A moon's loot comes with "
        f"{pack.sky.moon_yield} of its resource.",
        f"Each gate holds {DRAFT_SLOTS} drafts, or one more from Type {TYPE_WITH_ANOTHER_SLOT}, "
        "and you can use them while it is open. Each "
        f"red die taken lets you swap a card for {hand.exchange} fuel, and each blue die for "
        f"{hand.exchange} scraps. A mandate that is no contract works once a round.",
        f"Launch a satellite for {spelled(orbiting.launch)}, where the colour die, the letter die "
        f"and a D6 say. Call it to your sector for {spelled(orbiting.call)}, or shift it an orbit "
        f"for {spelled(orbiting.change_orbit)}. It has {counted(orbiting.hearts, 'heart')}, "
        f"repaired for {spelled(orbiting.repair)} each. Count range along rows and columns.",
        "Note a card's level, charges or bench place on it in pencil.",
    ]
    space, kept = Text(hazards, title="In space"), Text(holdings, title="Cards")
    return Handout("Rules to keep at hand", [space, kept], wide=True)


def _guide(setup: Setup[UranusPack]) -> list[Text]:
    pack, hand = setup.pack, setup.pack.hand
    aim = [
        f"Be first to {goal(setup)} terra points. To score, you need civilization Type 3, "
        f"antitoxin {FULL_ANTITOXIN}, and your ship on Uranus with Landing Gear at level 2.",
        f"Start on your base with {HEARTS} hearts, {spelled(pack.starting_stock)} and {hand.start} "
        "movement cards. Antitoxin and your purple and black dice start at 1. Shuffle each deck, "
        "and lay out the rows and stacks that the market sheet describes.",
    ]
    each_round = [
        f"Market: roll {GOLD_DICE_OF_A_COLOUR} dice of each colour for the gold slots, and one of "
        "each for every player. In turn, put a die on a free shop slot of its pips, collect, buy "
        "if you like, and take any other die, until all are placed. A die taken opens its colour's "
        "gate.",
        "The box then places asteroids, and everyone takes a turn. Between turns, asteroids and "
        "satellites jump one sector counter-clockwise, and comets fly. Storms end the round.",
    ]
    turn = [
        f"1. Play up to {hand.plays} cards more than your purple die, paying their fuel. Every "
        "card moves every ship, yours first. Colours are compass headings; forward, back, left "
        "and right are as each ship's owner sits.",
        f"2. Repair, for {spelled(pack.repair)} a heart. Put the dice that you took into "
        "production, then convert, advance, build and upgrade.",
        f"3. Terraform if you can. Discard what you like, and draw up to {hand.refill} cards more "
        "than your purple die.",
    ]
    assist = [
        "You keep the map, cards and production dice. The box walks the round, rolls the sky and "
        "keeps every counter. OK goes on. Enter gains and costs with Adjust, and damage with Hit; "
        "Repair, Convert and Advance pay for themselves. Roll production dice in the Dice tray, "
        "and lay each one's counter under its number."
    ]
    refereed = [
        "The box plays the whole game, and offers only what you can do. To follow on paper you "
        "need just the map, its tokens and the charts; each cell has the name that the box uses."
    ]
    return [
        Text(aim, title="The game"),
        Text(each_round, title="A round"),
        Text(turn, title="A turn"),
        *mode_sections(assist, refereed),
    ]
