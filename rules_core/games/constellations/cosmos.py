"""Where every card lies in referee mode, and who may see it."""

from msgspec import Struct, field

from rules_core.engine import Event, Setup, Tone
from rules_core.games.constellations.pack import Constellation, SkyPack
from rules_core.games.constellations.scoring import Contest
from rules_core.games.constellations.stars import Star


class Slot(Struct):
    """Half of a match: a star laid face down, and the star that answers it."""

    attacker: int
    defender: int
    laid: Star | None = None
    answer: Star | None = None


class Cosmos(Contest, kw_only=True):
    hands: list[list[Star]]
    pile: list[Star]
    """Drawn from its end."""
    discards: list[Star] = field(default_factory=list)
    deck: list[int]
    """The face-down constellations, by their places in the pack."""
    sky: list[int] = field(default_factory=list)
    """The face-up ones."""
    first: int = 0
    mover: int = 0
    has_drawn: bool = False
    slots: list[Slot] = field(default_factory=list)
    last_match: list[Slot] = field(default_factory=list)
    turns_unclaimed: int = 0
    drawn: dict[int, list[Star]] = field(default_factory=dict)
    """What each seat drew as this turn began."""

    @property
    def face_up(self) -> list[Constellation]:
        return [self.setup.pack.constellations[card] for card in self.sky]

    @property
    def patience(self) -> int:
        """How many turns may go by without a claim before claiming is a duty."""
        return self.setup.pack.stall_rounds * self.setup.players

    def left_of(self, seat: int, places: int = 1) -> int:
        return (seat + places) % self.setup.players


def start(setup: Setup[SkyPack]) -> Cosmos:
    deck = list(range(len(setup.pack.constellations)))
    return Cosmos(setup, hands=[[] for _ in setup.seats], pile=setup.pack.stars.cards, deck=deck)


def secret_event(kind: str, seat: int, text: str, to_owner: str) -> Event:
    """News for one seat. It is quiet, since a shared screen may be changing hands."""
    return Event(kind, text, seats=(seat,), tone=Tone.QUIET, owner=seat, to_owner=to_owner)


def mask(cosmos: Cosmos, seat: int | None) -> None:
    cosmos.pile = [Star.UNSEEN] * len(cosmos.pile)
    cosmos.deck.sort()
    cosmos.drawn = {holder: stars for holder, stars in cosmos.drawn.items() if holder == seat}
    for holder, hand in enumerate(cosmos.hands):
        if holder != seat:
            hand[:] = [Star.UNSEEN] * len(hand)
    for slot in cosmos.slots:
        if slot.laid and slot.attacker != seat:
            slot.laid = Star.UNSEEN
