"""Constellations on paper: the two decks, and a reminder for each player."""

from collections import Counter

from rules_core.engine import Cut, Deck, Face, Icon, Kit, Setup, Text, mode_sections
from rules_core.games.constellations.drawing import FACE_UP, LEAST_HAND, OPENING_HAND
from rules_core.games.constellations.matching import MATCH_RULES
from rules_core.games.constellations.pack import NUMERALS, Constellation, SkyPack
from rules_core.games.constellations.scoring import SET, SET_BONUS
from rules_core.games.constellations.stars import NAMES, Star, initials

_SUPERNOVA = "Pays for any star in a claim, and loses any match"


def kit(setup: Setup[SkyPack]) -> Kit:
    pack = setup.pack
    stars = [_star(star, copies) for star, copies in Counter(pack.stars.cards).items()]
    return Kit(
        _guide(pack),
        [
            Deck("Stars", Cut.CARD, stars),
            Deck("Constellations", Cut.CARD, list(map(_constellation, pack.constellations))),
            Deck("Reminders", Cut.CARD, [Face(name, list(MATCH_RULES)) for name in setup.names]),
        ],
    )


def _star(star: Star, copies: int) -> Face:
    if star is Star.SUPERNOVA:
        return Face(star, [NAMES[star], _SUPERNOVA], Icon.STORM, copies)
    return Face(star, [NAMES[star]], Icon.STAR, copies)


def _constellation(card: Constellation) -> Face:
    price = [f"{count} {NAMES[star]}" for star, count in Counter(card.price).items()]
    size = f"{len(card.price)} stars: {initials(card.price)}"
    return Face(card.name, [*price, size, f"Scores {NUMERALS[card.points]} ({card.points})"])


def _guide(pack: SkyPack) -> list[Text]:
    aim = [
        "Win stars from the others, and spend them on constellations. Shuffle the two decks "
        f"apart. Deal {OPENING_HAND} stars each, kept secret, and turn up {FACE_UP} "
        "constellations. Four play as two teams, with partners opposite. The box draws the first "
        "player, and play goes clockwise.",
        f"The game ends when all {len(pack.constellations)} constellations are claimed. Each "
        f"scores its numeral, and {SET} or more of one size add {SET_BONUS} points. The highest "
        "total wins; in a tie, the most constellations.",
    ]
    turn = [
        f"Anyone with fewer than {LEAST_HAND} stars draws up to {LEAST_HAND}. Then you draw one, "
        "and either claim or open a match. Reshuffle the discards when the pile runs out.",
        "Claim: discard the stars that a face-up constellation lists, take it, and turn up "
        "another. A supernova pays for any star.",
        "Match: lay two stars face down. Each is answered with a star face up, then turned over. "
        f"The winner of each pair takes both into hand. {'. '.join(MATCH_RULES)}.",
        "With three players, each rival answers one star. With four, you and your partner lay one "
        "each, against the players on your left.",
        f"If there is no star to draw, hands above {pack.stall_hand} lose random cards down to "
        f"that, to make a new pile. After {pack.stall_rounds} rounds with no claim, whoever can "
        "claim must.",
    ]
    assist = [
        "You play the cards, and the box keeps the score. A match needs no press. For a claim, "
        "pick your name, the constellation's size and its numeral."
    ]
    referee = [
        "The box deals and holds every card, so the decks stay in their bag. Pick a constellation "
        "to claim it, or a star to open a match. Pass the box when it asks. A small screen "
        "writes each star as its initial: AAD is 2 Alpha and 1 Delta."
    ]
    return [
        Text(aim, title="The game"),
        Text(turn, title="A turn"),
        *mode_sections(assist, referee),
    ]
