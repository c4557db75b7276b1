"""A bot's memory of where the steering tiles lie. Like a person's, it fades."""

from collections.abc import Iterable, Sequence

from rules_core.engine import BotSeat, Event
from rules_core.games.cosmic_race.components import PLACES, Tile
from rules_core.games.cosmic_race.race import Race

RECALL_PERCENT = (90, 70, 55, 40, 25)
"""The chance of recalling a tile last seen in this turn, in the one before, and so on."""


def recall(bot: BotSeat[Race], percent: Sequence[int] = RECALL_PERCENT) -> dict[int, Tile]:
    """The tiles that the bot can place just now. It may forget one, but never mistakes it."""
    return {
        place: tile
        for place, (tile, turns_ago) in _last_sightings(bot.memory, len(percent)).items()
        if bot.draws.below("recall", 100) < percent[turns_ago]
    }


def _last_sightings(memory: Iterable[Event], turns: int) -> dict[int, tuple[Tile, int]]:
    """By place: the tile, and how many turns ago. Nothing outlasts another's Smoke Screen."""
    sightings: dict[int, tuple[Tile, int]] = {}
    place_now = {place: place for place in PLACES}
    turns_ago, knows_the_swap = 0, False
    for event in memory:
        match event.kind, event.facts:
            case "turn-over", _:
                turns_ago += 1
                if turns_ago == turns:
                    break
            case "reveal" | "peek", (int(place), str(tile)):
                sightings.setdefault(place_now[place], (Tile(tile), turns_ago))
            case "swap", (int(a), int(b), int(c)):
                place_now |= {a: b, b: c, c: a}
                knows_the_swap = True
            case "smoke-screen", _ if not knows_the_swap:
                break
    return sightings
