"""The hard bot: it plans three turns of driving, and weighs each use of its one action.

Every answer comes with its reason, which a hint shows.
"""

from math import inf
from typing import NamedTuple

from rules_core.engine import Advice, BotSeat
from rules_core.games.kobold_racing.actions import landing, targets
from rules_core.games.kobold_racing.contest import SPIN_OUT_DAMAGE, Shift
from rules_core.games.kobold_racing.driving import gives_item
from rules_core.games.kobold_racing.effects import Aim, Attack, Boost, Effect, Heal, Hurt
from rules_core.games.kobold_racing.line_up import rivals_ahead, staggered
from rules_core.games.kobold_racing.offers import Play, Stop, StraightOn
from rules_core.games.kobold_racing.pack import Action, FullAction, Item, Kobold, Pace
from rules_core.games.kobold_racing.race import Race, Racer
from rules_core.games.kobold_racing.racing_line import AN_ITEM, SPENT, RacingLine, hit_chance
from rules_core.games.kobold_racing.track import FORWARD, Square, Step

_A_WRECK = 8.0
_A_SPIN_OUT = 1.5
_A_CARD_KEPT = 0.3
_THE_ACTION = 0.3
_ONE_PRESS_FOR_MANY = 0.001
_OUT_OF_THE_RUNNING = 10
"""So many lines behind the attacker, a cart is hardly worth hitting."""


class Verdict(NamedTuple):
    worth: float
    why: str


_POINTLESS = Verdict(-inf, "Nothing else is left")


def decide(asked: BotSeat[Race]) -> Advice:
    race = asked.state
    if asked.ask in ("move", "shift"):
        judge = _Driver(race).judge
        verdicts = {option.id: judge(option.value) for option in asked.options}
    elif asked.ask == "kobold":
        sheets = race.setup.pack.kobolds
        verdicts = {o.id: _as_a_kobold(sheets[o.value]) for o in asked.options if not o.group}
    elif asked.ask == "start":
        verdicts = {option.id: _as_a_start(race, option.value) for option in asked.options}
    elif asked.ask == "target":
        verdicts = {o.id: _as_a_target(race, race.carts[o.value]) for o in asked.options}
    else:
        return Advice(asked.options[0].id, "Only the table can say")
    best = max(verdicts, key=lambda id: verdicts[id].worth)
    return Advice(best, verdicts[best].why)


def _as_a_kobold(sheet: Kobold) -> Verdict:
    return Verdict(sheet.hp + sheet.weight + sheet.physical, "The hardest to wreck")


def _as_a_start(race: Race, square: Square) -> Verdict:
    """The sheets are not dealt into the state yet, so the pack's first stands in."""
    if square.lane in rivals_ahead(race):
        return Verdict(-inf, "Every free lane has a rival ahead")
    sheet = race.setup.pack.kobolds[0]
    line = RacingLine(race, sheet, sheet.hp, race.barrels)
    start = staggered(race, square, race.taken())
    return Verdict(line.drive(start, sheet.pace(1), 1), "The quickest way out")


def _as_a_target(race: Race, cart: Racer) -> Verdict:
    why = "Slows the rival furthest on" if cart.is_npc else "The best chance of a useful wreck"
    return Verdict(_blow(race, cart, SPIN_OUT_DAMAGE), why)


def _blow(race: Race, victim: Racer, damage: float) -> float:
    """What so much damage to another cart is worth to the mover."""
    behind = race.cart.square.line - victim.square.line
    threat = max(1 - behind / _OUT_OF_THE_RUNNING, 0.1)
    if victim.is_npc:
        return threat * _A_SPIN_OUT * min(damage / SPIN_OUT_DAMAGE, 1)
    return threat * _A_WRECK * min(damage / victim.hp, 1)


class _Driver:
    def __init__(self, race: Race) -> None:
        self._race, self._cart, self._move = race, race.cart, race.move_so_far()
        self._sheet = race.sheet(race.cart)
        self._pace = Pace(self._move.speed, self._move.swerves)
        self._line = RacingLine(race, self._sheet, race.cart.hp, race.taken() - {race.cart.square})

    def judge(self, play: Play) -> Verdict:
        square, gear = self._cart.square, self._cart.gear
        match play:
            case StraightOn(squares):
                return self._straight_on(squares)
            case Step():
                return Verdict(self._line.step(square, play, self._pace, gear), self._why_go(play))
            case Stop():
                return Verdict(self._drive(SPENT), "Going on would cost more than it gains")
            case Shift():
                return Verdict(self._line.next_turn(square, play.gear), self._why_shift(play.gear))
            case FullAction():
                return self._full_action(play)
            case Action() | Item():
                gain, why = self._use(play.effect)
                gain -= _A_CARD_KEPT if isinstance(play, Item) else 0
                return Verdict(self._drive(self._pace) + gain, why) if gain > 0 else _POINTLESS

    def _drive(self, pace: Pace, start: Square | None = None) -> float:
        return self._line.drive(start or self._cart.square, pace, self._cart.gear)

    def _straight_on(self, squares: int) -> Verdict:
        end = self._cart.square + Step(squares, 0)
        worth = self._drive(Pace(self._pace.speed - squares, self._pace.swerves), end)
        loot = AN_ITEM if end in self._race.track.items else 0
        return Verdict(worth + loot + _ONE_PRESS_FOR_MANY, self._why_go(Step(squares, 0)))

    def _why_go(self, step: Step) -> str:
        race, square = self._race, self._cart.square
        if not race.is_free(square + step):
            return "This crash costs the least"
        if (square + step).line == race.track.finish:
            return "It crosses the finish"
        if gives_item(race, self._move, square + step):
            return "It draws an item on the way"
        if not step.swerves:
            return "Straight on is quickest"
        return (
            "A better lane for what is ahead"
            if race.is_free(square + FORWARD)
            else "The way ahead is blocked"
        )

    def _why_shift(self, gear: int) -> str:
        if gear > self._cart.gear:
            return "More speed pays on the road ahead"
        if gear == self._cart.top_gear:
            return "Slowing down would gain you nothing"
        return "Any faster would cost you later"

    def _use(self, effect: Effect) -> Verdict:
        """What it gains, beside driving on without it."""
        match effect:
            case Attack():
                return self._attack(effect)
            case Heal(hp):
                healed = min(hp, self._sheet.hp - self._cart.hp)
                is_timely = healed >= min(hp, self._cart.hp)
                return Verdict(self._line.harm(healed) / 2 * is_timely, "Keeps you from a wreck")
            case Hurt(damage):
                return Verdict(-self._line.harm(damage), "")
            case Boost(speed, swerves):
                boosted = Pace(self._pace.speed + speed, self._pace.swerves + swerves)
                why = "The extra speed gains ground" if speed else "More swerves open a better way"
                return Verdict(self._drive(boosted) - self._drive(self._pace), why)
        return _POINTLESS

    def _attack(self, weapon: Attack) -> Verdict:
        blows = [
            _blow(self._race, cart, weapon.dice * hit_chance(cart.defence(weapon.against)))
            for cart in targets(self._race, self._cart, weapon)
        ]
        if weapon.aim is Aim.BURST and len(blows) > 1:
            return Verdict(sum(blows), f"{len(blows)} carts are in range")
        return Verdict(max(blows, default=0), "A hit now costs you no speed")

    def _full_action(self, full_action: FullAction) -> Verdict:
        cart = self._cart
        start = landing(self._race) if full_action.jump else cart.square
        pace = full_action.pace(self._sheet.pace(cart.gear))
        if start == cart.square and not pace.speed:
            return _POINTLESS
        driving = self._drive(pace, start)
        worth = (
            driving - _THE_ACTION + (self._use(full_action.then).worth if full_action.then else 0)
        )
        if driving > self._drive(self._pace):
            return Verdict(worth, "It beats your usual move")
        return Verdict(worth, "Worth the speed that it gives up")
