"""The hard bot, which also gives the hints. It plays for its own hand and against its rival's."""

from collections.abc import Sequence
from itertools import permutations

from rules_core.engine import Advice, BotSeat, Option, counted
from rules_core.games.constellations.bot import gain, open_slot
from rules_core.games.constellations.claiming import Purchase
from rules_core.games.constellations.cosmos import Cosmos, Slot
from rules_core.games.constellations.drawing import LEAST_HAND
from rules_core.games.constellations.guessing import Guess, Rival, slots_of, star_of, taker
from rules_core.games.constellations.matching import line_up
from rules_core.games.constellations.pack import Constellation
from rules_core.games.constellations.stars import Star, Stars, without

_STAR = 0.6
_SUPERNOVA = 0.9
_CLAIM_CHANCES = (0.9, 0.4, 0.15, 0.05)
"""How likely a hand is to claim a constellation, by the number of stars that it lacks."""
_CLAIM_CHANCES_IF_LATER = (0.7, 0.3, 0.12, 0.05)
"""The same, for whichever of the two in a match has the later turn."""
_LIKELY_ATTACK = 0.8
_LIKELY_GUESS = 0.35
_WHIM = 0.0005
"""Up to a hundred of these are added to a star's worth, so that no opponent can be sure."""


def play(me: BotSeat[Cosmos]) -> Advice:
    assert me.seat is not None
    if claims := [option for option in me.options if isinstance(option.value, Purchase)]:
        return _best_claim(me.state, me.seat, claims)
    duel = _Duel(me, me.seat)
    best = max(me.options, key=lambda o: duel.worth(o.value) + _WHIM * me.draws.below("whim", 100))
    return Advice(best.id, duel.reason_for(best.value))


def _best_claim(cosmos: Cosmos, seat: int, claims: Sequence[Option[Purchase]]) -> Advice:
    def worth(purchase: Purchase) -> float:
        others = [card for card in cosmos.face_up if card != purchase.card]
        kept = without(cosmos.hands[seat], purchase.paid)
        return gain(cosmos, seat, purchase)[0] + _worth(kept, others, _CLAIM_CHANCES_IF_LATER)

    best = max(claims, key=lambda option: worth(option.value))
    points = gain(cosmos, seat, best.value)[0]
    why = "It completes a set" if points > best.value.card.points else "Take it before anyone else"
    return Advice(best.id, f"{why}: {counted(points, 'point')}")


def _worth(hand: Sequence[Star], sky: Sequence[Constellation], chances: Sequence[float]) -> float:
    wild = hand.count(Star.SUPERNOVA)
    # A short hand is topped up for nothing.
    worth = _STAR * max(len(hand), LEAST_HAND) + (_SUPERNOVA - _STAR) * wild
    for card in sky:
        lack = max(len(without(card.price, hand)) - wild, 0)
        worth += card.points * chances[lack] if lack < len(chances) else 0
    return worth


class _Duel:
    """The one or two slots in which the bot meets the rival of its next star."""

    def __init__(self, me: BotSeat[Cosmos], seat: int) -> None:
        cosmos, slot = me.state, open_slot(me.state, seat)
        rival = slot.defender if seat == slot.attacker else slot.attacker
        slots = cosmos.slots or line_up(cosmos)
        self._cosmos, self._seat, self._rival = cosmos, seat, rival
        # By their places among the rival's slots, which is how a guess lists its stars.
        self._slots: dict[int, Slot] = {
            place: slot
            for place, slot in enumerate(slots_of(rival, slots))
            if seat in (slot.attacker, slot.defender)
        }
        self._played = [star for slot in self._slots.values() if (star := star_of(seat, slot))]
        self._guesses = Rival(me, rival, slots).guesses()
        self._worths: dict[tuple[int, Stars], float] = {}

    def worth(self, star: Star) -> float:
        """With the best star to follow it, if the bot has two to play."""
        hand = without(self._cosmos.hands[self._seat], [star])
        to_follow = dict.fromkeys(permutations(hand, len(self._slots) - len(self._played) - 1))
        return max(
            self._lead_after((*self._played, star, *more), without(hand, more))
            for more in to_follow
        )

    def reason_for(self, star: Star) -> str:
        place, slot = list(self._slots.items())[len(self._played)]
        wins = sum(
            chance
            for guess, chance in self._guesses.items()
            if taker(slot, self._seat, star, guess.played[place]) == self._seat
        )
        hand = self._cosmos.hands[self._seat]
        is_spare = all(card.price.count(star) < hand.count(star) for card in self._cosmos.face_up)
        if star is Star.SUPERNOVA:
            return "It loses, but you keep the rest"
        if self._seat == slot.attacker and wins > _LIKELY_ATTACK:
            return "It is unlikely to be guessed"
        if self._seat == slot.defender and wins > _LIKELY_GUESS:
            return "Your rival may well have laid one"
        return "You can spare it" if is_spare else "Losing it would cost you the least"

    def _lead_after(self, stars: Stars, kept: Sequence[Star]) -> float:
        return sum(c * self._lead(stars, kept, guess) for guess, c in self._guesses.items())

    def _lead(self, stars: Stars, kept: Sequence[Star], guess: Guess) -> float:
        hands = {self._seat: [*kept], self._rival: [*guess.kept]}
        for (place, slot), star in zip(self._slots.items(), stars, strict=True):
            other = guess.played[place]
            if (winner := taker(slot, self._seat, star, other)) is not None:
                hands[winner] += star, other
        mine, theirs = (self._worth_to(seat, (*sorted(hand),)) for seat, hand in hands.items())
        # With three players, half of what a rival loses goes to the third.
        return mine - theirs / (len(self._cosmos.sides) - 1)

    def _worth_to(self, seat: int, hand: Stars) -> float:
        if (seat, hand) not in self._worths:
            cosmos = self._cosmos
            turns = (cosmos.left_of(cosmos.mover, places + 1) for places in cosmos.setup.seats)
            is_sooner = seat == next(s for s in turns if s in (self._seat, self._rival))
            chances = _CLAIM_CHANCES if is_sooner else _CLAIM_CHANCES_IF_LATER
            self._worths[seat, hand] = _worth(hand, cosmos.face_up, chances)
        return self._worths[seat, hand]
