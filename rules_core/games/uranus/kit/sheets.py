"""What is kept at hand: the charts, and a sheet for each player."""

from rules_core.engine import D6, Check, Checklist, Dial, Handout, Roster, Row, Setup, Text, counted
from rules_core.games.uranus import board
from rules_core.games.uranus.board import SEATING, SIDES, SLOTS
from rules_core.games.uranus.civilization import (
    ADVANCE_ABOUT,
    LEVELS_A_LAYER,
    MOST_PIPS,
    TYPE_STEPS,
    Conversion,
    layers_cleared,
    starting_civ,
)
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import spelled
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.referee.damage import CRASH_DAMAGE, RADIATION_DAMAGE, TOXIN_DAMAGE
from rules_core.games.uranus.referee.gains import AUGMENT_SLOTS, KINDS_FOR_A_BONUS
from rules_core.games.uranus.referee.market import TYPE_FOR_RARE_SHOP
from rules_core.games.uranus.referee.shops import CURRENCY
from rules_core.games.uranus.referee.state import GATE_OF
from rules_core.games.uranus.referee.tableau import DRAFT_SLOTS, TYPE_WITH_ANOTHER_SLOT
from rules_core.games.uranus.referee.terraforming import terms
from rules_core.games.uranus.sky import COMET_RULE, STORM_DIE_DAMAGE, STORM_RULE, storm_die
from rules_core.games.uranus.table_options import CONTACT, DESTRUCTION, LIMITS, varies


def tableau(setup: Setup[UranusPack], seat: int) -> Handout:
    side, knowledge = SEATING[setup.players][seat], setup.pack.knowledge
    bases = SEATING[setup.players] if varies(setup, CONTACT) else SIDES
    layers = board.LAYERS[layers_cleared(starting_civ(setup).antitoxin) :]
    bonuses = {
        **{f"Visit {other.label}'s base": knowledge.contact for other in bases if other != side},
        **{f"Clear toxic layer {layer}": knowledge.layer for layer in layers},
        f"Fit {AUGMENT_SLOTS} augments": knowledge.full_ship,
        f"Launch {KINDS_FOR_A_BONUS} kinds of satellite": knowledge.satellites,
        f"Complete {KINDS_FOR_A_BONUS} kinds of contract": knowledge.contracts,
    }
    checks = [Check(f"{bonus}: +{gain}") for bonus, gain in bonuses.items()]
    return Handout(
        setup.names[seat],
        [
            Text([f"Ship {setup.tokens[seat]}. Sits {side.compass}, at {side.label}'s base."]),
            Dial(1, MOST_PIPS, title="Dice to place in the market"),
            Dial(1, MOST_PIPS, title="Dice taken: each opens its gate"),
            Checklist(checks, title="Knowledge, once each"),
        ],
    )


def market_sheet(pack: UranusPack) -> Handout:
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
        f"for dust, if you have {pack.cards_with(Rule.FORGE)} working. Each has a face-up row that "
        "costs "
        f"{', '.join(map(str, market.row_prices))} from the newest card. After each turn its "
        "oldest card goes to the waste, where a card costs its depth. The deck's top card costs "
        f"{market.blind_price}.",
        f"Drafts sells one top card from two stacks of each kind: {drafts}. Each round the top "
        f"cards go underneath. Uranium ore is open from Type {TYPE_FOR_RARE_SHOP}.",
    ]
    slots = Roster(list(D6.faces), [*shops, Row("Gold slots", [""] * MOST_PIPS)])
    return Handout("The market", [slots, Text(buying)], wide=True)


def production_sheet(pack: UranusPack) -> Handout:
    sections = [
        Row(pips, [pack.production.slot(section, int(pips)).caption for section in (1, 2, 3)])
        for pips in D6.faces
    ]
    conversions = "; ".join(
        f"{line.product} from {spelled(line.price(pack))}" for line in Conversion
    )
    advances = "; ".join(
        f"{track.label} for {spelled(track.price(pack))}: {about}"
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
    columns = ["Section 1", "Section 2", f"Section 3, with {pack.cards_with(Rule.CODEX)}"]
    return Handout("Production", [Roster(columns, sections), Text(notes)], wide=True)


def planet_sheet(pack: UranusPack) -> Handout:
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
    actions = Roster([f"Slot {slot}" for slot in SLOTS], slots)
    return Handout("On Uranus", [actions, Text(notes)], wide=True)


def rules_sheet(setup: Setup[UranusPack]) -> Handout:
    pack, orbiting, hand = setup.pack, setup.pack.orbiting, setup.pack.hand
    lost = "powers" if varies(setup, DESTRUCTION) else "augments and powers"
    how_often = "as often as you like" if varies(setup, LIMITS) else "once for each of its dice"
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
        f"with a new hand and without its {lost}.",
    ]
    holdings = [
        f"A ship fits {AUGMENT_SLOTS} different augments; upgrade them in Phase 2. A power goes "
        f"on a bench place of your choice, or is traded for {pack.knowledge.power} knowledge. "
        f"Loot is secret and works once; hold up to {hand.most_loot}. A moon's loot comes with "
        f"{pack.sky.moon_yield} of its resource.",
        f"Each gate holds {DRAFT_SLOTS} drafts, or one more from Type {TYPE_WITH_ANOTHER_SLOT}, "
        "and you can use them while it is open. "
        f"The red gate swaps a card for {hand.exchange} fuel, and the blue one for "
        f"{hand.exchange} scraps, {how_often}. A mandate that is no contract works once a round.",
        f"Launch a satellite for {spelled(orbiting.launch)}, where the colour die, the letter die "
        f"and a plain die say. Call it to your sector for {spelled(orbiting.call)}, "
        f"or shift it an orbit for {spelled(orbiting.change_orbit)}. "
        f"It has {counted(orbiting.hearts, 'heart')}, "
        f"repaired for {spelled(orbiting.repair)} each. Count range along rows and columns.",
        "Note a card's level, charges or bench place on it in pencil.",
    ]
    space, kept = Text(hazards, title="In space"), Text(holdings, title="Cards")
    return Handout("Rules to keep at hand", [space, kept], wide=True)
