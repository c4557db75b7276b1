"""A player that claims when it can, and otherwise plays the star with the best prospects."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules_core.engine import BotSeat
from rules_core.games.constellations.claiming import Purchase
from rules_core.games.constellations.cosmos import Cosmos, Slot
from rules_core.games.constellations.matching import line_up, stakes, verdict
from rules_core.games.constellations.memory import known_stars
from rules_core.games.constellations.scoring import SET, SET_BONUS, tally
from rules_core.games.constellations.stars import FACES, ORDINARY, Star, without

_STAR_WORTH = 0.35
_SUPERNOVA_WORTH = 0.9
_KEPT_PER_GAP = 0.5
"""The share of a constellation's points that a hand is still worth for each star it lacks."""
_WHIM = 0.001
"""Up to a hundred of these are added to a star's prospects, so that no opponent can be sure."""


def play(me: BotSeat[Cosmos]) -> str:
    cosmos, seat = me.state, me.seat
    assert seat is not None
    if claims := [option for option in me.options if isinstance(option.value, Purchase)]:
        return max(claims, key=lambda option: gain(cosmos, seat, option.value)).id
    slot = open_slot(cosmos, seat)
    rival = slot.defender if seat == slot.attacker else slot.attacker
    odds = odds_of_stars(cosmos, seat, rival, known_stars(me.memory)[rival])

    def prospects(star: Star) -> float:
        return _expected_worth(cosmos, seat, slot, star, odds) + _WHIM * me.draws.below("whim", 100)

    return max(me.options, key=lambda option: prospects(option.value)).id


def gain(cosmos: Cosmos, seat: int, purchase: Purchase) -> tuple[int, int]:
    completes_set = tally(cosmos, cosmos.side_of(seat)).of_size[len(purchase.paid)] == SET - 1
    return purchase.card.points + SET_BONUS * completes_set, -purchase.paid.count(Star.SUPERNOVA)


def open_slot(cosmos: Cosmos, seat: int) -> Slot:
    return next(
        slot
        for slot in cosmos.slots or line_up(cosmos)
        if (slot.attacker == seat and not slot.laid) or (slot.defender == seat and not slot.answer)
    )


def odds_of_stars(
    cosmos: Cosmos, seat: int, rival: int, known: Sequence[Star]
) -> dict[Star, float]:
    """How likely the rival is to play each star, if any card of theirs is as good as another."""
    held = len(cosmos.hands[rival]) + sum(s.attacker == rival for s in cosmos.slots if s.laid)
    unseen = without(cosmos.setup.pack.stars.cards, [*cosmos.hands[seat], *cosmos.discards, *known])
    share = max(held - len(known), 0) / max(len(unseen), 1)
    return {star: (known.count(star) + share * unseen.count(star)) / held for star in FACES}


def _expected_worth(
    cosmos: Cosmos, seat: int, slot: Slot, star: Star, odds: Mapping[Star, float]
) -> float:
    kept = without(cosmos.hands[seat], [star])
    worth_if_lost, expected = worth_of_hand(cosmos, kept), 0.0
    for other, chance in odds.items():
        laid, answer = (star, other) if seat == slot.attacker else (other, star)
        played = replace(slot, laid=laid, answer=answer)
        wins = verdict(played)[0] == seat
        expected += chance * (
            worth_of_hand(cosmos, kept + stakes(played)) if wins else worth_if_lost
        )
    return expected


def worth_of_hand(cosmos: Cosmos, hand: Sequence[Star]) -> float:
    wild = hand.count(Star.SUPERNOVA)
    stars = _STAR_WORTH * sum(star in ORDINARY for star in hand) + _SUPERNOVA_WORTH * wild
    return stars + sum(
        card.points * _KEPT_PER_GAP ** max(len(without(card.price, hand)) - wild, 0)
        for card in cosmos.face_up
    )
