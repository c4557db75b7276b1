"""A refereed race on the house map, for a test to arrange. Squares are (line, lane)."""

import re

from rules_core.games.kobold_racing import GAME
from rules_core.games.kobold_racing.track import Square
from tests.rules_core.scene import Scene

PACK = Scene(GAME).state.setup.pack
CARDS = {item.name: card for card, item in enumerate(PACK.items)}
SHEETS = [kobold.id for kobold in PACK.kobolds]


def dice_asked(scene):
    """How many dice the table is asked to roll, and the least that hits."""
    assert scene.prompt.chance
    asked = re.search(r"(\d+) dic?e: how many show (\d) or more", scene.prompt.text)
    return int(asked[1]), int(asked[2])


def usual(scene):
    """Where a panel's cursor starts."""
    return max(scene.prompt.options, key=lambda option: option.usual).id


class Table(Scene):
    """Carts are named by kobold or NPC: `grub=(line, lane)`, or `(line, lane, gear)`.

    They play in the order given. NPCs left out are parked far ahead, and take no turns.
    The table rolls, so `answer(3)` enters three hits.
    """

    def __init__(self, *, holding=(), hp=None, movement="all-speed", pack=None, rules=(), **carts):
        kobolds = [name for name in carts if name in SHEETS]
        options = {"npcs": "none" if len(kobolds) == len(carts) else "four", "movement": movement}
        super().__init__(GAME, players=len(kobolds), options=options | dict(rules), pack=pack)
        for kobold in kobolds:
            if self.prompt.ask == "kobold":
                self.answer(kobold)
        self.finish_set_up()
        race = self.state
        self.numbers = {name: seat for seat, name in enumerate(kobolds)}
        for lane, npc in enumerate(race.npcs, 1):
            self.numbers[npc.name.lower()], npc.square = npc.number, Square(31, lane)
        for name, (line, lane, *gear) in carts.items():
            self[name].square = Square(line, lane)
            self[name].gear = gear[0] if gear else self[name].gear
        race.order = [self.numbers[name] for name in carts]
        race.mover = race.order[0]
        race.cart.hp = hp or race.cart.hp
        for name in holding:
            self.give(race.cart, name)
        self.begin_turn()

    def __getitem__(self, name):
        return self.state.carts[self.numbers[name]]

    def at(self, name):
        return self[name].square.line, self[name].square.lane

    def give(self, cart, item):
        self.state.deck.remove(CARDS[item])
        cart.items.append(CARDS[item])

    def stack(self, *items):
        self.state.deck = [CARDS[item] for item in items]

    def hand(self, name):
        return [item.name for item in self.state.hand(self[name])]

    @property
    def mover(self):
        return next(name for name, number in self.numbers.items() if number == self.state.mover)

    @property
    def dice(self):
        return dice_asked(self)
