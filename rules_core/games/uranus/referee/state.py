"""The state of a refereed game, as plain data."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct, field

from rules_core.engine import Setup, Tone
from rules_core.games.uranus import ending
from rules_core.games.uranus.board import MOONS, Cell, Side, Way
from rules_core.games.uranus.cards import Deck, FeatKind
from rules_core.games.uranus.civilization import Civ
from rules_core.games.uranus.goods import Stock
from rules_core.games.uranus.pack import Shop, UranusPack
from rules_core.games.uranus.rounds import Round

HIDDEN = "?"
"""Stands for a card that the viewer may not see."""


class Stage(StrEnum):
    MARKET_OPENS = "market-opens"
    MARKET = "market"
    ASTEROIDS = "asteroids"
    TURN_OPENS = "turn-opens"
    MOVE = "move"
    PRODUCE = "produce"
    TERRAFORM = "terraform"
    TURN_ENDS = "turn-ends"
    BETWEEN_TURNS = "between-turns"
    ROUND_ENDS = "round-ends"
    CUT_IN = "cut-in"
    """A seat acts in another's turn, and stands in as the active one meanwhile."""


_AT_MARKET = {Stage.MARKET_OPENS, Stage.MARKET}
_OFF_THE_MAP = {*_AT_MARKET, Stage.PRODUCE, Stage.TERRAFORM, Stage.CUT_IN}
_OUTSIDE_TURNS = {Stage.BETWEEN_TURNS, Stage.ROUND_ENDS}


class Gate(StrEnum):
    """A production die's colour, and the gate that it opens."""

    RED = "red"
    BLUE = "blue"
    GREEN = "green"


GATE_OF = {Deck.MANDATES: Gate.RED, Deck.SATELLITES: Gate.BLUE, Deck.TECHS: Gate.GREEN}


class Die(Struct, frozen=True, order=True, array_like=True):
    colour: Gate
    pips: int

    @property
    def id(self) -> str:
        return f"{self.colour}-{self.pips}"

    @property
    def label(self) -> str:
        return f"{self.colour.capitalize()} die {self.pips}"


class Holding(Struct, omit_defaults=True):
    """An augment, a power or a draft on a player's tableau."""

    name: str
    level: int = 1
    """0 for a draft that is not built or launched yet."""
    store: int = 0
    """The fuel, charges, pips or dust on the card."""
    capacity: int = 0
    place: int = 0
    """A power's place on the bench, from 1."""
    cell: Cell | None = None
    hearts: int = 0


class Player(Struct, omit_defaults=True):
    side: Side
    civ: Civ
    cell: Cell
    hand: list[str] = []
    loot: list[str] = []
    holdings: list[Holding] = []

    unplaced: list[Die] = []
    """Dice still to be placed in the market."""
    dice: list[Die] = []
    """Dice taken from the market."""
    produced: list[Die] = []
    """Those of them that have been used in production."""
    extra_dice: list[str] = []
    """The cards that have promised a die for the next market."""
    gates: list[Gate] = []
    exchanged: list[Gate] = []

    carried: tuple[Side, int] | None = None
    """Points left over in a slow zone, and their heading."""
    held: bool = False
    in_hyperdrive: bool = False
    comet_sample: bool = False

    used: list[str] = []
    """The once-a-round effects that are spent."""
    luck: list[int] = []
    """For each free setting of a die, how many ends of its owner's turns it has left."""
    forecast: int = 0
    """The scouted face of this round's storm die, from 1."""
    undisturbed: bool = False
    """Not to be asked for responses until the next round."""
    watching: bool = False
    """It has asked for the chance to cut in as each rival's turn begins."""

    contacts: list[Side] = []
    launched: list[str] = []
    completed: list[str] = []
    milestones: list[str] = []
    best_points: int = 0

    @property
    def unused_dice(self) -> list[Die]:
        dice = list(self.dice)
        for die in self.produced:
            dice.remove(die)
        return dice

    def holding(self, name: str) -> Holding:
        return next(holding for holding in self.holdings if holding.name == name)


class Pile(Struct):
    """A deck and its discards. The top of any list of cards is its end."""

    deck: list[str] = []
    discards: list[str] = []


class Display(Pile):
    """A deck that the market sells from."""

    row: list[str] = []
    """Oldest first."""
    waste: list[str] = []


class Marketplace(Struct):
    displays: dict[Deck, Display] = {}
    stacks: dict[Deck, list[list[str]]] = {}
    shops: dict[Shop, list[Die]] = {}
    gold: list[Die] = []
    shopper: int = 0

    def dice_by_shop(self) -> list[tuple[Shop, list[Die]]]:
        """In the order of the market's board, however the dictionary was stored."""
        return [(shop, self.shops[shop]) for shop in Shop if shop in self.shops]


class Play(Struct, frozen=True, omit_defaults=True):
    """A movement card as its player declares it."""

    card: str
    way: Way | None = None
    """None for a wild card until it is rolled, and on Uranus."""
    shift: int = 0
    """Slots up or down, for a card played on Uranus."""
    thrust: str = ""
    """The card discarded to double the move."""
    coast: str = ""
    """The card discarded to pay no fuel."""
    veer: Side | None = None


class Feat(Struct, frozen=True, array_like=True):
    """Something that the active player did, which a contract may count."""

    kind: FeatKind
    subject: str = ""
    fuel: int = 0
    victim: int | None = None


class Turn(Struct, omit_defaults=True):
    """What lasts only until the turn ends."""

    played: list[str] = []
    """Movement cards and loot."""
    plays: int = 0
    extra_plays: int = 0
    announced: Play | None = None
    used: list[str] = []
    filled: list[tuple[int, int]] = []
    """Production slots, as section and pips."""
    ore_discount: Stock = {}
    converted: int = 0
    terraformed: list[str] = []
    scored: bool = False
    draw_later: int = 0
    feats: list[Feat] = []
    settled: dict[str, int] = {}
    """For each contract, how many of the feats it has been paid for."""
    guests: "dict[int, Turn]" = {}
    """The same for each seat that has cut in, whose once-a-turn actions count apart."""


class GameState(Struct):
    setup: Setup[UranusPack]
    round: Round
    players: list[Player]
    stage: Stage = Stage.MARKET_OPENS
    turn: Turn = field(default_factory=Turn)
    market: Marketplace = field(default_factory=Marketplace)
    movement: Pile = field(default_factory=Pile)
    loot: Pile = field(default_factory=Pile)
    asteroids: list[Cell] = []
    """Oldest first."""
    rare_resources: dict[int, Cell] = {}
    """By toxic layer."""
    inner_orbit_reached: bool = False
    comets: list[str] = []
    """The orbits of the latest comets."""
    storm: str = ""
    """The orbit of the latest cosmic storm."""
    forecast: str = ""
    """The orbit of the coming storm, once someone has scouted it."""

    @property
    def pack(self) -> UranusPack:
        return self.setup.pack

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.round.active

    @property
    def player(self) -> Player:
        return self.players[self.round.active]

    @property
    def at_market(self) -> bool:
        return self.stage in _AT_MARKET

    @property
    def in_flight(self) -> bool:
        """Whether the map is what matters now."""
        return self.stage not in _OFF_THE_MAP

    @property
    def winner(self) -> int | None:
        civs, is_over = [player.civ for player in self.players], self.stage is Stage.ROUND_ENDS
        return ending.winner(self.setup, self.round, civs, round_is_over=is_over)

    def in_turn_order(self) -> tuple[int, ...]:
        """From the active seat; outside the turns, from the first player."""
        in_a_turn = self.stage not in _OUTSIDE_TURNS
        return self.round.order_from(self.seat if in_a_turn else self.round.first)

    def rivals(self, seat: int) -> tuple[int, ...]:
        return self.round.order_from(seat)[1:]

    def held_in(self, seat: int, deck: Deck) -> list[Holding]:
        names = self.pack.deck(deck)
        return [held for held in self.players[seat].holdings if held.name in names]

    def satellites(self) -> Iterator[tuple[int, Holding, Cell]]:
        """Those in orbit, with their owners and places."""
        for seat, player in enumerate(self.players):
            for holding in player.holdings:
                if holding.cell:
                    yield seat, holding, holding.cell

    def has_rock(self, cell: Cell) -> bool:
        return cell in MOONS or cell in self.asteroids

    def note(self, seat: int, feat: Feat) -> None:
        if seat == self.seat:
            self.turn.feats.append(feat)

    def routine(self, seat: int) -> Tone:
        """A person wants to see each press confirmed, but not every chore of a bot's."""
        return Tone.QUIET if seat in self.setup.bots else Tone.PLAIN
