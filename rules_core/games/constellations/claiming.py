"""Spending stars on a face-up constellation."""

from typing import NamedTuple

from rules_core.engine import Cue, Event, Flow, Option, Tone, counted, mention
from rules_core.games.constellations.cosmos import Cosmos
from rules_core.games.constellations.drawing import fill_sky
from rules_core.games.constellations.matching import star_cards
from rules_core.games.constellations.pack import Constellation
from rules_core.games.constellations.scoring import Claim, score
from rules_core.games.constellations.stars import Stars, in_words, initials, payments, without


class Purchase(NamedTuple):
    card: Constellation
    paid: Stars


def claim_options(cosmos: Cosmos) -> list[Option[Purchase]]:
    """Ways to pay share one question, since a second would betray a spare supernova."""
    options: list[Option[Purchase]] = []
    for card in sorted(cosmos.face_up, key=lambda card: -card.points):
        if ways := payments(cosmos.hands[cosmos.mover], card.price):
            options += _ways_to_claim(card, ways)
    return options


def _ways_to_claim(card: Constellation, ways: list[Stars]) -> list[Option[Purchase]]:
    """A label gives the price: as a `cost` it would push the hand off a small screen."""
    usual_id, why = f"claim-{card.id}", f"{card.name} scores {counted(card.points, 'point')}"
    if len(ways) == 1:
        label = f"Claim {card.name} with {in_words(ways[0])}"
        return [Option(usual_id, label, Purchase(card, ways[0]), why=why, short=card.name)]
    options = []
    for paid in ways:
        letters = initials(paid)
        id = usual_id if paid == ways[0] else f"{usual_id}:{letters.lower()}"
        label, short = f"Pay {in_words(paid)}", f"Pay {letters}"
        options.append(Option(id, label, Purchase(card, paid), (card.name,), why=why, short=short))
    return options


def claim(cosmos: Cosmos, purchase: Purchase) -> Flow[None]:
    (card, paid), seat = purchase, cosmos.mover
    cosmos.hands[seat] = without(cosmos.hands[seat], paid)
    cosmos.discards += paid
    del cosmos.sky[cosmos.face_up.index(card)]
    name, points = mention(seat), counted(card.points, "point")
    yield Event(
        "claim",
        f"{name} claims {card.name} for {points}, paying {in_words(paid)}",
        "The stars paid are discarded",
        tone=Tone.LOUD,
        show=star_cards(paid),
        cue=Cue.WIN,
        reveals=True,
        facts=(seat, *paid),
        owner=seat,
        short=f"{name} claims {card.name} +{card.points}",
    )
    yield from score(cosmos, Claim(seat, len(paid), card.points, card.name))
    yield from fill_sky(cosmos)
