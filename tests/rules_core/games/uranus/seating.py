"""A refereed table held at one moment. Dice are the table's, so a test says what they show."""

from rules_core.games.uranus import GAME
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.pack import Shop
from rules_core.games.uranus.referee.state import Die, Gate, Holding, Stage
from tests.rules_core.scene import Scene

BLUE, RED, GREEN, YELLOW = range(4)


class Seated(Scene):
    """Blue is first and active. Every ship is on its base, with open gates and one Back card."""

    def __init__(self, players=4, pack=None, bots=(), **options):
        options = {key.replace("_", "-"): value for key, value in options.items()}
        super().__init__(GAME, players=players, options=options, pack=pack, bots=bots)
        state = self.state
        state.round.first = state.round.opener = state.round.active = BLUE
        state.market.shops = {shop: [] for shop in Shop}
        for player in state.players:
            player.hand, player.gates = ["Back"], list(Gate)
        self.blue, self.red, self.green, self.yellow = [*state.players, None, None][:4]

    def fit(self, player, name, level=1, **details):
        player.holdings.append(holding := Holding(name, level, **details))
        return holding

    def bench(self, player, name, place=1):
        return self.fit(player, name, place=place)

    def orbit(self, player, name, cell, level=1, **details):
        return self.fit(player, name, level, cell=cell, hearts=2, **details)

    def begin(self, stage=Stage.MOVE):
        self.state.stage = stage
        self.begin_turn()
        return self

    def produce(self, *answers):
        self.begin(Stage.PRODUCE).answer(*answers)

    def play(self, card, *answers, side=""):
        """Blue is handed the card, and plays it."""
        self.blue.hand.append(card)
        id = card.lower().replace(" ", "-").replace("/", "-") + (f":{side}" if side else "")
        self.begin().answer(f"play:{id}", *answers)

    def gap(self, *answers):
        self.begin(Stage.BETWEEN_TURNS).answer(*answers)

    def end_round(self, *answers):
        self.begin(Stage.ROUND_ENDS).answer(*answers)

    def end_turn(self):
        self.begin(Stage.TURN_ENDS)

    def shop(self, shop, *answers, pips=1):
        """Blue places a die in a shop."""
        self.blue.unplaced = [Die(Gate.RED, pips), Die(Gate.BLUE, 6)]
        self.state.market.gold = dice("green", 1, 2)
        self.state.market.shopper = BLUE
        self.begin(Stage.MARKET).answer(f"{shop}:red-{pips}", *answers)

    def land(self, player, slot, *, points=0):
        """With all that it takes to terraform."""
        player.cell, player.civ.slot, player.civ.points = (10, 10), slot, points
        player.civ.step = player.civ.antitoxin = 9
        player.milestones = [f"layer {layer} clear" for layer in (1, 2, 3)]

    def offered(self, prefix):
        return [id for id in self.options if id.startswith(prefix)]

    @property
    def cells(self):
        return [player.cell for player in self.state.players]

    @property
    def hearts(self):
        return [player.civ.hearts for player in self.state.players]


def dice(colour, *pips):
    return [Die(Gate(colour), number) for number in pips]


def hold(player, **amounts):
    """Exactly these resources, and none of the others."""
    player.civ.stock.update({resource: amounts.get(resource, 0) for resource in Resource})


def stock(player):
    return {resource.value: amount for resource, amount in player.civ.stock.items() if amount}
