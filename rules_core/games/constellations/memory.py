"""What an attentive player knows of the other hands, from what was shown to the whole table."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice, takewhile

from rules_core.engine import Event
from rules_core.games.constellations.cosmos import Slot
from rules_core.games.constellations.matching import stakes, verdict
from rules_core.games.constellations.stars import Star, without

_EVENTS_RECALLED = 100


def known_stars(memory: Iterable[Event]) -> dict[int, list[Star]]:
    """Stars that each seat surely held as this turn began."""
    # A stall takes stars unseen, so nothing older than one is certain.
    recent = takewhile(lambda event: event.kind != "stall", islice(memory, _EVENTS_RECALLED))
    known: dict[int, list[Star]] = defaultdict(list)
    slots: list[Slot] = []
    for event in reversed(list(recent)):
        match event.kind, event.facts:
            case "claim", (int(seat), *paid):
                known[seat] = without(known[seat], (Star(str(star)) for star in paid))
            case "slot", (int(attacker), int(defender), str(laid), str(answer)):
                slots.append(Slot(attacker, defender, Star(laid), Star(answer)))
            case "match", _:
                _settle(known, slots)
                slots = []
    return known


def _settle(known: dict[int, list[Star]], slots: list[Slot]) -> None:
    """All four stars left their hands before any was won."""
    for slot in slots:
        for seat, star in zip((slot.attacker, slot.defender), stakes(slot), strict=True):
            known[seat] = without(known[seat], [star])
    for slot in slots:
        if (winner := verdict(slot)[0]) is not None:
            known[winner] += stakes(slot)
