"""Spending stars on a face-up constellation."""

from functools import lru_cache
from typing import NamedTuple

from rules_core.engine import Card, Cards, Cue, Event, Flow, Option, Tone, counted
from rules_core.games.constellations.cosmos import Cosmos
from rules_core.games.constellations.drawing import fill_sky
from rules_core.games.constellations.pack import Constellation
from rules_core.games.constellations.scoring import Claim, score
from rules_core.games.constellations.stars import Stars, payments, spelt, without


class Purchase(NamedTuple):
    card: Constellation
    paid: Stars


def claim_options(cosmos: Cosmos) -> list[Option[Purchase]]:
    """Ways to pay share one question, since a second would betray a spare supernova."""
    options: list[Option[Purchase]] = []
    for card in sorted(cosmos.face_up, key=lambda card: -card.points):
        options += _ways_to_claim(card, payments(cosmos.hands[cosmos.mover], card.price))
    return options


@lru_cache(maxsize=256)
def _ways_to_claim(card: Constellation, ways: tuple[Stars, ...]) -> tuple[Option[Purchase], ...]:
    def option(paid: Stars) -> Option[Purchase]:
        id = f"claim-{card.id}" + ("" if paid is ways[0] else f":{spelt(paid).lower()}")
        label, group = (f"Pay {spelt(paid)}", (card.name,)) if ways[1:] else (card.name, ())
        why = f"Pay {spelt(paid)} for {counted(card.points, 'point')}"
        return Option(id, label, Purchase(card, paid), group, why=why)

    return tuple(map(option, ways))


def claim(cosmos: Cosmos, purchase: Purchase) -> Flow[None]:
    (card, paid), seat = purchase, cosmos.mover
    cosmos.hands[seat] = without(cosmos.hands[seat], paid)
    cosmos.discards += paid
    del cosmos.sky[cosmos.face_up.index(card)]
    yield Event(
        "claim",
        f"{cosmos.setup.names[seat]} claims {card.name} +{card.points}",
        f"Paid with {spelt(paid)}",
        tone=Tone.LOUD,
        show=Cards([Card(star) for star in paid]),
        cue=Cue.WIN,
        reveals=True,
        facts=(seat, *paid),
    )
    yield from score(cosmos, Claim(seat, len(paid), card.points, card.name))
    yield from fill_sky(cosmos)
