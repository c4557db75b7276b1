"""Terraforming Uranus on paper: the map, the decks and the charts. The box keeps the counters."""

from rules_core.engine import Cut, Deck, Kit, Setup
from rules_core.games.uranus import cards
from rules_core.games.uranus.kit.how_to_play import ON_PAPER
from rules_core.games.uranus.kit.pieces import card_deck, dice, map_board, movement_card, tokens
from rules_core.games.uranus.kit.sheets import (
    market_sheet,
    planet_sheet,
    production_sheet,
    rules_sheet,
    tableau,
)
from rules_core.games.uranus.pack import UranusPack


def kit(setup: Setup[UranusPack]) -> Kit:
    pack = setup.pack
    return Kit(
        [ON_PAPER],
        [
            rules_sheet(setup),
            market_sheet(pack),
            production_sheet(pack),
            planet_sheet(pack),
            *(tableau(setup, seat) for seat in setup.seats),
            map_board(setup),
            Deck("Ships, asteroids, satellites and rare resources", Cut.TOKEN, tokens(setup)),
            Deck("Production dice: a die's column shows its pips", Cut.COUNTER, dice(setup)),
            Deck("Movement", Cut.SMALL_CARD, list(map(movement_card, pack.movement))),
            *(card_deck(pack, deck) for deck in cards.Deck),
        ],
    )
