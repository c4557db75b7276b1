"""The page on playing it with the box."""

from rules_core.engine import Setup, Text, mode_sections
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, HEARTS, TOP_TYPE
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import spelled
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.referee.market_opening import GOLD_DICE_OF_A_COLOUR
from rules_core.games.uranus.table_options import goal


def guide(setup: Setup[UranusPack]) -> list[Text]:
    pack, hand = setup.pack, setup.pack.hand
    aim = [
        f"Be first to {goal(setup)} terra points. To score, you need civilization "
        f"Type {TOP_TYPE}, "
        f"antitoxin {FULL_ANTITOXIN}, and your ship on Uranus with "
        f"{pack.cards_with(Rule.LAND_ON_URANUS)}.",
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
