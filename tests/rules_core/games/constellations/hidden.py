"""Constellations' secrets: other hands, face-down stars, and the order of both decks."""

from rules_core.games.constellations.stars import FACES


def scramble(cosmos, seat, draws):
    def any_stars(stars):
        return [draws.pick("star", FACES) for _ in stars]

    cosmos.pile = any_stars(cosmos.pile)
    draws.shuffle("deck", cosmos.deck)
    cosmos.hands = [
        hand if holder == seat else any_stars(hand) for holder, hand in enumerate(cosmos.hands)
    ]
    cosmos.drawn = {
        holder: stars if holder == seat else any_stars(stars)
        for holder, stars in cosmos.drawn.items()
    }
    for slot in cosmos.slots:
        if slot.laid and slot.attacker != seat:
            slot.laid = draws.pick("star", FACES)
