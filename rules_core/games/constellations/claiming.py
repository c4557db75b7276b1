"""Spending stars on a face-up constellation."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules_core.engine import Counter, Cue, Event, Flow, Option, Tone, counted, mention
from rules_core.games.constellations.cosmos import Cosmos
from rules_core.games.constellations.drawing import fill_sky
from rules_core.games.constellations.matching import star_cards
from rules_core.games.constellations.pack import Constellation
from rules_core.games.constellations.scoring import Claim, score, short_name_of, tally
from rules_core.games.constellations.stars import (
    FACES,
    NAMES,
    Star,
    Stars,
    in_words,
    initials,
    payments,
    without,
)

_KINDS_IN_A_LINE = 2


class Purchase(NamedTuple):
    card: Constellation
    paid: Stars


def claim_options(cosmos: Cosmos) -> list[Option[Purchase]]:
    """Ways to pay share one question, since a second would betray a spare supernova."""
    hand = cosmos.hands[cosmos.mover]
    options: list[Option[Purchase]] = []
    for card in sorted(cosmos.face_up, key=lambda card: -card.points):
        ways, is_best = payments(hand, card.price), not options
        options += [_way_to_claim(card, paid, ways, is_best=is_best) for paid in ways]
    return options


def claims_out_of_reach(cosmos: Cosmos) -> list[Option[Purchase]]:
    """For a person to see what each of them lacks."""
    if cosmos.mover in cosmos.setup.bots:
        return []
    hand = cosmos.hands[cosmos.mover]
    return [_out_of_reach(hand, card) for card in cosmos.face_up if not payments(hand, card.price)]


def _way_to_claim(
    card: Constellation, paid: Stars, ways: list[Stars], *, is_best: bool
) -> Option[Purchase]:
    """Several ways to pay go in a submenu."""
    is_cheapest, points = paid == ways[0], counted(card.points, "point")
    option = Option(
        f"claim-{card.id}" if is_cheapest else f"claim-{card.id}:{initials(paid).lower()}",
        _label(card),
        Purchase(card, paid),
        why=f"{card.name} scores {points}",
        short=f"Claim {card.name} +{card.points}",
        cost=_cost(paid),
        short_cost=" ".join(_wild_first(paid)) * (len(set(paid)) > _KINDS_IN_A_LINE),
        usual=is_best and is_cheapest,
    )
    if len(ways) == 1:
        return option
    label, short = f"Pay {in_words(paid)}", f"Pay {initials(_wild_first(paid))}"
    return replace(option, label=label, short=short, group=(f"Claim {card.name}",))


def _out_of_reach(hand: Sequence[Star], card: Constellation) -> Option[Purchase]:
    gaps = without(card.price, hand)
    lack = len(gaps) - hand.count(Star.SUPERNOVA)
    # With a supernova in hand, no one star is the missing one.
    can_be_named = lack == len(gaps) and len(set(gaps)) <= _KINDS_IN_A_LINE
    needs = in_words(gaps) if can_be_named else counted(lack, "star")
    return Option(
        f"claim-{card.id}",
        _label(card),
        Purchase(card, card.price),
        short=f"Claim {card.name}",
        unavailable=f"You lack {needs}",
    )


def _label(card: Constellation) -> str:
    return f"Claim {card.name} for {counted(card.points, 'point')}"


def _wild_first(stars: Stars) -> list[Star]:
    """With the supernovae last, the initials could spell a rude word."""
    return sorted(stars, key=lambda star: star is not Star.SUPERNOVA)


def _cost(stars: Stars) -> list[Counter]:
    return [Counter(NAMES[star], stars.count(star)) for star in FACES if star in stars]


def claim(cosmos: Cosmos, purchase: Purchase) -> Flow[None]:
    (card, paid), seat = purchase, cosmos.mover
    cosmos.hands[seat] = without(cosmos.hands[seat], paid)
    cosmos.discards += paid
    del cosmos.sky[cosmos.face_up.index(card)]
    name, points = mention(seat), counted(card.points, "point")
    bonus = score(cosmos, Claim(seat, len(paid), card.points, card.name))
    yield Event(
        "claim",
        f"{name} claims {card.name} for {points}, paying {in_words(paid)}",
        "The stars paid are discarded",
        tone=Tone.LOUD,
        show=star_cards(_wild_first(paid)),
        cue=Cue.WIN,
        reveals=True,
        facts=(seat, *paid),
        owner=seat,
        short=f"{name} claims {card.name} +{card.points}. {_standing(cosmos)}",
    )
    yield from bonus
    yield from fill_sky(cosmos)


def _standing(cosmos: Cosmos) -> str:
    scores = (f"{short_name_of(side)} {tally(cosmos, side).points}" for side in cosmos.sides)
    return f"Score: {', '.join(scores)}. {cosmos.unclaimed or 'None'} left to claim"
