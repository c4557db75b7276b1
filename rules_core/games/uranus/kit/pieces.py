"""What is cut out: the map, the tokens and the cards."""

from collections.abc import Iterable
from itertools import product

from msgspec.structs import replace

from rules_core.engine import Board, Cut, Deck, Face, Icon, Setup, seat_faces
from rules_core.games.uranus import board, cards, referee
from rules_core.games.uranus.board import SIDES, Cell
from rules_core.games.uranus.goods import spelled
from rules_core.games.uranus.pack import UranusPack
from rules_core.games.uranus.referee.chart import chart
from rules_core.games.uranus.referee.market_opening import GOLD_DICE_OF_A_COLOUR
from rules_core.games.uranus.referee.shops import CURRENCY
from rules_core.games.uranus.referee.state import GATE_OF, Gate
from rules_core.games.uranus.referee.view import movement_words

_CELL_MM = 16


def map_board(setup: Setup[UranusPack]) -> Board:
    grid = chart(referee.RULES.start(setup), 0)
    cells = list(product(range(board.SIZE), range(board.SIZE)))
    pieces = [piece for piece in grid.pieces if piece.icon not in (None, Icon.HAZE)]
    captions = {cell: board.place_name(cell) for cell in cells}
    captions |= {cell: f"{resource.capitalize()} moon" for cell, resource in board.MOONS.items()}
    return Board(
        replace(grid, pieces=pieces),
        _CELL_MM,
        captions,
        zones={cell: _zone(cell) for cell in cells},
        shaded=[cell for cell in cells if board.in_deep_space(cell) or board.layer_of(cell) % 2],
    )


def _zone(cell: Cell) -> str:
    return board.sector_of(cell) or str(board.layer_of(cell))


def tokens(setup: Setup[UranusPack]) -> list[Face]:
    pack = setup.pack
    rocks = len(SIDES) * (pack.sky.asteroids_kept + max(pack.sky.asteroids))
    return [
        *seat_faces(setup.tokens, setup.names),
        Face("", icon=Icon.ROCK, copies=rocks),
        *(Face("", [name], Icon.DRONE, card.copies) for name, card in pack.satellites.items()),
        *(Face("", [rare.capitalize()], Icon.STAR) for rare in pack.sky.rare_resources),
    ]


def dice(setup: Setup[UranusPack]) -> list[Face]:
    """Enough of each colour for every extra die to be of it."""
    each = 1 + setup.pack.market.most_dice - len(Gate)
    copies = GOLD_DICE_OF_A_COLOUR + each * setup.players
    return [Face("", [gate.capitalize()], copies=copies) for gate in Gate]


def movement_card(card: cards.MovementCard) -> Face:
    lines = [movement_words(card), f"Pay {card.value} fuel"]
    return Face(card.label, lines, copies=card.copies)


def card_deck(pack: UranusPack, deck: cards.Deck) -> Deck:
    faces = [
        Face(name, [*card.captions(), *_small_print(card, deck)], copies=card.copies)
        for name, card in pack.deck(deck).items()
    ]
    gate = f", {GATE_OF[deck]} gate" if deck in GATE_OF else ""
    return Deck(deck.capitalize() + gate, Cut.SMALL_CARD, faces)


def _small_print(card: cards.Card, deck: cards.Deck) -> Iterable[str]:
    if card.scrambled_by:
        yield f"Scrambled by: {', '.join(card.scrambled_by)}"
    if card.special_order is not None:
        yield f"To order: {spelled({CURRENCY[deck]: card.special_order})}"
