"""A beginner: takes the first thing that it can pay for, and never thinks of the other hands."""

from rules_core.engine import BotSeat
from rules_core.games.constellations.claiming import Purchase
from rules_core.games.constellations.cosmos import Cosmos
from rules_core.games.constellations.stars import Star


def play(me: BotSeat[Cosmos]) -> str:
    cosmos = me.state
    assert me.seat is not None
    if claims := [option for option in me.options if isinstance(option.value, Purchase)]:
        return min(claims, key=lambda option: len(option.value.paid)).id
    hand = cosmos.hands[me.seat]

    def plenty(star: Star) -> int:
        """It plays what it has most of, even if a constellation needs them."""
        return 0 if star is Star.SUPERNOVA else hand.count(star)

    most = max(plenty(option.value) for option in me.options)
    return me.draws.pick("tie", [o.id for o in me.options if plenty(o.value) == most])
