"""What the hard bot expects of a rival in a match: the hands they may hold, and how they play."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import exp
from typing import NamedTuple

from rules_core.engine import BotSeat
from rules_core.games.constellations.bot import worth_of_hand
from rules_core.games.constellations.cosmos import Cosmos, Slot
from rules_core.games.constellations.matching import verdict
from rules_core.games.constellations.memory import known_stars
from rules_core.games.constellations.stars import FACES, Star, Stars, without

_HANDS_TRIED = 16
_WAVERING = 0.1
"""A star that is worse by this many points is played about a third as often."""
_CARELESS = 0.5
"""How often the rival is taken to play just any card."""
_TOO_RARE = 0.02


class Guess(NamedTuple):
    played: Stars
    """One for each of the rival's slots."""
    kept: Stars


def slots_of(seat: int, slots: Sequence[Slot]) -> list[Slot]:
    return [slot for slot in slots if seat in (slot.attacker, slot.defender)]


def star_of(seat: int, slot: Slot) -> Star | None:
    return slot.laid if seat == slot.attacker else slot.answer


def taker(slot: Slot, seat: int, star: Star, other: Star) -> int | None:
    """Who would take the pair, if that seat played the first of these stars."""
    laid, answer = (star, other) if seat == slot.attacker else (other, star)
    return verdict(Slot(slot.attacker, slot.defender, laid, answer))[0]


class Rival:
    """Assumed to keep what the sky needs, and to remember the stars that were won in the open."""

    def __init__(self, me: BotSeat[Cosmos], seat: int, slots: Sequence[Slot]) -> None:
        assert me.seat is not None
        self._cosmos, self._draws, self._seat = me.state, me.draws, seat
        self._slots = slots_of(seat, slots)
        known = known_stars(me.memory)
        self._known = known[seat]
        mine = [
            *me.state.hands[me.seat],
            *filter(None, (star_of(me.seat, s) for s in slots_of(me.seat, slots))),
        ]
        shown = [
            star for other in me.state.setup.seats if other != me.seat for star in known[other]
        ]
        self._unseen = without(me.state.setup.pack.stars.cards, [*mine, *shown, *me.state.discards])
        self._odds = _as_others_see(me.state, len(mine), known[me.seat])
        self._worths: dict[Stars, float] = {}

    def guesses(self) -> dict[Guess, float]:
        """With the chance of each."""
        chances: dict[Guess, float] = defaultdict(float)
        for hand, times in Counter(self._any_hand() for _ in range(_HANDS_TRIED)).items():
            for guess, chance in self._plays(Guess((), hand), 1):
                chances[guess] += times * chance
        total = sum(chances.values())
        return {guess: chance / total for guess, chance in chances.items()}

    def _any_hand(self) -> Stars:
        played = sum(bool(star_of(self._seat, slot)) for slot in self._slots)
        hand, unseen = list(self._known), list(self._unseen)
        while len(hand) < len(self._cosmos.hands[self._seat]) + played:
            hand.append(unseen.pop(self._draws.below("hand", len(unseen))))
        return (*sorted(hand),)

    def _plays(self, so_far: Guess, chance: float) -> Iterator[tuple[Guess, float]]:
        if len(so_far.played) == len(self._slots):
            yield so_far, chance
            return
        slot = self._slots[len(so_far.played)]
        keeps = {star: (*without(so_far.kept, [star]),) for star in so_far.kept}
        worths = {star: self._prospects(slot, star, kept) for star, kept in keeps.items()}
        best = max(worths.values())
        weights = {star: exp((worth - best) / _WAVERING) for star, worth in worths.items()}
        for star, weight in weights.items():
            share = (1 - _CARELESS) * weight / sum(weights.values())
            share += _CARELESS * so_far.kept.count(star) / len(so_far.kept)
            if chance * share > _TOO_RARE:
                yield from self._plays(Guess((*so_far.played, star), keeps[star]), chance * share)

    def _prospects(self, slot: Slot, star: Star, kept: Stars) -> float:
        worth = 0.0
        for other, chance in self._odds.items():
            wins = taker(slot, self._seat, star, other) == self._seat
            hand = (*sorted((*kept, star, other)),) if wins else kept
            if hand not in self._worths:
                self._worths[hand] = worth_of_hand(self._cosmos, hand)
            worth += chance * self._worths[hand]
        return worth


def _as_others_see(cosmos: Cosmos, held: int, known: Sequence[Star]) -> dict[Star, float]:
    """The chance of each star, for one card of a hand of which those are known."""
    unseen = without(cosmos.setup.pack.stars.cards, [*cosmos.discards, *known])
    share = (held - len(known)) / max(len(unseen), 1)
    return {star: (known.count(star) + share * unseen.count(star)) / held for star in FACES}
