"""A table of Constellations, arranged for one moment. Red is the mover."""

from rules_core.games.constellations import GAME
from rules_core.games.constellations.scoring import Claim
from rules_core.games.constellations.stars import Star
from tests.rules_core.scene import Scene

RED, BLUE, GREEN, YELLOW = range(4)


def stars(letters):
    return [Star(letter) for letter in letters]


def claims(seat, *sizes):
    return [Claim(seat, size, size, f"Card of {size}") for size in sizes]


class Table(Scene):
    """Red has drawn already, unless `has_drawn` says otherwise. `pile` is listed from the top."""

    def __init__(
        self,
        *hands,
        sky=("Lyra", "Corvus"),
        pile="D" * 12,
        discards="",
        names=(),
        preset=None,
        **state,
    ):
        super().__init__(GAME, players=len(hands), names=names, preset=preset)
        cosmos = self.state
        cards = [card.name for card in cosmos.setup.pack.constellations]
        cosmos.sky = [cards.index(name) for name in sky]
        cosmos.deck = [card for card in range(len(cards)) if card not in cosmos.sky]
        cosmos.hands = [stars(hand) for hand in hands]
        cosmos.pile, cosmos.discards = stars(pile[::-1]), stars(discards)
        for name, value in ({"mover": RED, "has_drawn": True} | state).items():
            setattr(cosmos, name, value)
        self.begin_turn()

    @property
    def hands(self):
        return ["".join(sorted(hand, key="ABGDS".index)) for hand in self.state.hands]

    def play(self, letters):
        """Answer each question with a star. Returns the seats that were asked."""
        asked = []
        for star in stars(letters):
            asked.append(self.prompt.seat)
            self.answer(star.name.lower())
        return asked
