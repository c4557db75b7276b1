"""A bot's memory of where the steering tiles lie. Like a person's, it fades."""

from rules_core.engine import BotSeat
from rules_core.games.cosmic_race.components import PLACES, Tile
from rules_core.games.cosmic_race.race import Race

RECALL_PERCENT = (95, 80, 65, 50, 35, 20)
"""The chance of recalling a tile that was seen in this turn, in the one before, and so on."""


def recall(bot: BotSeat[Race]) -> dict[int, Tile]:
    """The tiles that the bot can place just now. It may forget one, but never mistakes it."""
    recalled: dict[int, Tile] = {}
    place_now = {place: place for place in PLACES}
    turns_ago, knows_the_swap = 0, False
    for event in bot.memory:
        match event.kind, event.facts:
            case "turn-over", _:
                turns_ago += 1
                if turns_ago == len(RECALL_PERCENT):
                    break
            case "reveal" | "peek", (int(place), str(tile)):
                if bot.draws.below("recall", 100) < RECALL_PERCENT[turns_ago]:
                    recalled.setdefault(place_now[place], Tile(tile))
            case "swap", (int(a), int(b), int(c)):
                place_now |= {a: b, b: c, c: a}
                knows_the_swap = True
            case "smoke-screen", _ if not knows_the_swap:
                break
    return recalled
