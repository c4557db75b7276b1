"""Spending stars on a face-up constellation."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules_core.engine import Counter, Cue, Event, Flow, Option, Tone, counted, mention
from rules_core.games.constellations.cosmos import Cosmos
from rules_core.games.constellations.drawing import fill_sky
from rules_core.games.constellations.matching import star_cards
from rules_core.games.constellations.pack import Constellation
from rules_core.games.constellations.scoring import SET_BONUS, Claim, score, short_name_of, tally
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
        if not (ways := payments(hand, card.price)):
            continue
        plain = [_way_to_claim(card, paid, is_cheapest=paid == ways[0]) for paid in ways]
        # Nobody reads a bot's options.
        options += (
            plain if cosmos.mover in cosmos.setup.bots else _explained(plain, is_best=not options)
        )
    return options


def claims_out_of_reach(cosmos: Cosmos) -> list[Option[Purchase]]:
    """For a person to see what each of them lacks."""
    if cosmos.mover in cosmos.setup.bots:
        return []
    hand = cosmos.hands[cosmos.mover]
    return [_out_of_reach(hand, card) for card in cosmos.face_up if not payments(hand, card.price)]


def _way_to_claim(card: Constellation, paid: Stars, *, is_cheapest: bool) -> Option[Purchase]:
    id = f"claim-{card.id}" if is_cheapest else f"claim-{card.id}:{initials(paid).lower()}"
    return Option(id, _label(card), Purchase(card, paid))


def _explained(ways: list[Option[Purchase]], *, is_best: bool) -> Iterator[Option[Purchase]]:
    """The ways to pay for one card, as a person sees them. Several go in a submenu."""
    for way in ways:
        card, paid = way.value
        option = replace(
            way,
            why=f"{card.name} scores {counted(card.points, 'point')}",
            short=f"Claim {card.name} +{card.points}",
            cost=_cost(paid),
            short_cost=_cost_in_short(card, paid),
            usual=is_best and way is ways[0],
        )
        if len(ways) > 1:
            label, short = f"Pay {in_words(paid)}", f"Pay {initials(_wild_first(paid))}"
            option = replace(option, label=label, short=short, group=(f"Claim {card.name}",))
        yield option


def _cost_in_short(card: Constellation, paid: Stars) -> str:
    """In the card's own letters, with those that supernovae stand in for."""
    if gaps := without(card.price, paid):
        wild = f"Supernova as {initials(gaps)}"
        return " + ".join(filter(None, [initials(without(card.price, gaps)), wild]))
    return initials(card.price) * (len(set(paid)) > _KINDS_IN_A_LINE)


def _out_of_reach(hand: Sequence[Star], card: Constellation) -> Option[Purchase]:
    gaps = without(card.price, hand)
    lack = len(gaps) - hand.count(Star.SUPERNOVA)
    kinds = [NAMES[star] for star in FACES if star in gaps]
    if len(kinds) > _KINDS_IN_A_LINE:
        needs = counted(lack, "star")
    else:
        # With a supernova in hand, no one star is the missing one.
        needs = in_words(gaps) if lack == len(gaps) else f"{lack} {' or '.join(kinds)}"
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
    gain = f"+{card.points}" + f", set bonus +{SET_BONUS}" * bool(bonus)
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
        short=f"{name} claims {card.name} {gain}. {_standing(cosmos)}",
    )
    yield from (replace(event, tone=Tone.QUIET) for event in bonus)
    yield from fill_sky(cosmos)


def _standing(cosmos: Cosmos) -> str:
    scores = (f"{short_name_of(side)} {tally(cosmos, side).points}" for side in cosmos.sides)
    return f"Score: {', '.join(scores)}. Left to claim: {cosmos.unclaimed or 'none'}"
