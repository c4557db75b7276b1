"""What each icon stands for, and what each kind of question means."""

from rules_core.engine import Icon, Mode, Setup
from rules_core.games.uranus.goods import ICONS
from rules_core.games.uranus.pack import UranusPack

_COUNTERS = {
    **{icon: resource.capitalize() for resource, icon in ICONS.items()},
    Icon.HEART: "Your ship's hearts",
    Icon.FLASK: "Antitoxin",
    Icon.FLAG: "Civilization step",
    Icon.TROPHY: "Terra points",
    Icon.DARK_DIE: "Black die: conversions a turn",
    Icon.LIGHT_DIE: "Purple die: more cards",
    Icon.CARD: "Cards in hand",
    Icon.ITEM: "Loot cards",
    Icon.PLANET: "Uranus",
    Icon.COMET: "A comet",
    Icon.STORM: "The storm; on a map, the radiation belt",
    Icon.HAZE: "A layer that would poison you",
}
_REFEREED = {
    Icon.FORWARD: "Plays left this turn",
    Icon.HOME: "A base",
    Icon.ROCK: "An asteroid",
    Icon.MOON: "A moon",
    Icon.DRONE: "A satellite",
    Icon.STAR: "A rare resource; in a price, luck",
}

_ALTERED_ROLLS = {
    "comets": "These dice place the comets.",
    "storm": "This die places the storm.",
    "storm-die": "This die says if the storm hits.",
    "wild": "This die steers the wild card.",
    "launch": "This die places a satellite.",
    "fall": "This die says where a ship falls.",
    "terraform": "This roll says if it scores.",
    "shot": "This roll is the shot's range.",
    "stray-shot": "This die says who is hit.",
    "market": "These are the market's new dice.",
    "asteroid-count": "This die says how many asteroids come.",
    "asteroid": "These dice place the new asteroids.",
    "rare-resource": "This die places a rare resource.",
}
_REFEREE_TIPS = {
    "place": "Put a die in a shop for its goods. The last three also sell cards.",
    "buy": "This shop sells cards. Buy one, or none.",
    "discount": "Your loot can lower the price, once.",
    "replace": "There is no room for the new card, so an old one goes.",
    "bench": "Keep the power for what it does, or trade it in for knowledge.",
    "fill-pack": "What you put in now is the most that the pack will ever hold.",
    "take": "Keep a die. In your turn it makes goods, or that many conversions.",
    "extra-die": "You have one more die in this market.",
    "move": "A card costs fuel and moves every ship. You need not play any.",
    "boost": "Your augments can change this move, for your ship alone.",
    "produce": "Use dice first. A conversion makes ore, uranium, fusion or antitoxin.",
    "set-pips": "Pick the die's new number, and what it then produces.",
    "terraform": "Pay for terra points. Each action works once a turn.",
    "doomed": "Ending the turn like this destroys your ship.",
    "discard": "This is paid for with cards from your hand.",
    "drop-loot": "You hold too much loot, so one card goes.",
    "cut-in": "Use your open gates or your loot, then let the turn go on.",
    "out-of-turn": "It is a rival's turn. You may cut in, but need not.",
    "respond": "You can answer this card before it moves the ships.",
    "shield": "You can cancel this hit before it costs you hearts.",
    "resist": "Move up a slot on Uranus, or discard cards to stay.",
    "fall": "You fell off Uranus. Pick a cell beside it.",
    "glide": "This moves one ship only. The map shows where it ends.",
    "dig": "Pick where your loot comes from.",
    "plunder": "Your satellite takes resources from a ship in its range.",
    "recast": "Repeat a card or loot that you played this turn.",
    "resource": "Your reward is any one of these.",
    "target": "The shot hits if its roll reaches the distance.",
    "shortfall": "The shot fell short. Fuel can make up the distance.",
    **{
        f"alter-{roll}": f"{what} You may pay to change it."
        for roll, what in _ALTERED_ROLLS.items()
    },
}


def legend(mode: Mode) -> dict[Icon, str]:
    return _COUNTERS | (_REFEREED if mode is Mode.REFEREE else {Icon.FORWARD: "A ship's way"})


def tips(mode: Mode, setup: Setup[UranusPack]) -> dict[str, str]:
    own_dice = {"dice": "Roll that die, and enter what it shows."}
    if mode is Mode.REFEREE:
        return own_dice | _REFEREE_TIPS
    return own_dice | {
        "market": "Everyone shops and enters gains and costs. Then close the market.",
        "turn": "Play on your board. Enter gains, costs and hits, then end the turn.",
        "round-end": "Move what the storm pushed, then begin the next round.",
        "wreck": "With no hearts, a ship is repaired now or destroyed.",
        "win": "This ends the game. Is the count right?",
    }
