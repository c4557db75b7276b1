"""How the rules find the cards that bear on them: which effects work, and paying to use one."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from msgspec import Struct

from rules_core.engine import Event, Option, Tone, Widget, mention
from rules_core.games.uranus.board import URANUS, Cell, distance, in_belt, layer_of
from rules_core.games.uranus.cards import Deck, Scrambler
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, HEARTS, layers_cleared
from rules_core.games.uranus.effects import Effect, Kind, Rule
from rules_core.games.uranus.goods import Goods, Resource, affords, as_counters, pay
from rules_core.games.uranus.referee.state import GATE_OF, Feat, GameState, Gate, Holding
from rules_core.games.uranus.table_options import PLAY_LIMIT, SCRAMBLING, varies

T = TypeVar("T")


class Use(Struct, frozen=True):
    """One effect of a card that a seat has."""

    seat: int
    holding: Holding
    effect: Effect
    feats: tuple[Feat, ...] = ()
    """For a reward: what completed the contract."""

    @property
    def name(self) -> str:
        return self.holding.name

    @property
    def why(self) -> str:
        return f"{self.name}: {self.effect.caption}"

    @property
    def key(self) -> str:
        """Stands for it in the lists of what has been used."""
        return f"{self.holding.name}:{self.effect.threat or self.effect.rule}"

    @property
    def fuel_cost(self) -> int:
        return self.effect.cost.get(Resource.FUEL, 0)

    def reaches(self, cell: Cell) -> bool:
        """Whether a cell is in this satellite's range. A ship on Uranus never is."""
        origin = self.holding.cell
        return bool(origin and cell != URANUS and distance(origin, cell) <= self.effect.range)

    def told(
        self,
        kind: str,
        text: str,
        tone: Tone = Tone.PLAIN,
        *,
        about: int | None = None,
        short: str = "",
    ) -> Event:
        """An event that the card explains. It is `about` the card's owner, unless it says."""
        owner = self.seat if about is None else about
        return Event(kind, text, self.why, tone=tone, owner=owner, short=short)

    def option(
        self,
        id: str,
        label: str,
        value: T,
        *group: str,
        preview: Callable[[], list[Widget]] | None = None,
    ) -> Option[T]:
        """An option that pays for this effect and uses it."""
        cost, detail = as_counters(self.effect.cost), self.effect.summary
        return Option(
            id, label, value, group, why=lambda: self.why, preview=preview, cost=cost, detail=detail
        )


def owned_effects(state: GameState, seat: int, rule: Rule) -> list[Use]:
    """The effects with that rule on the seat's tableau, whether or not its ship is scrambled."""
    carriers = state.pack.carriers[rule]
    uses: list[Use] = []
    for holding in state.players[seat].holdings:
        if holding.name in carriers:
            for effect in state.pack.effects[holding.name][holding.level]:
                if effect.rule is rule and _counts(state, use := Use(seat, holding, effect), uses):
                    uses.append(use)
    return uses


def owned_effects_where(state: GameState, seat: int, wanted: Callable[[Effect], bool]) -> list[Use]:
    effects = state.pack.effects
    uses: list[Use] = []
    for holding in state.players[seat].holdings:
        for effect in effects[holding.name][holding.level]:
            if wanted(effect) and _counts(state, use := Use(seat, holding, effect), uses):
                uses.append(use)
    return uses


def active_effects(state: GameState, seat: int, rule: Rule) -> list[Use]:
    """The effects with that rule that work for the seat now."""
    return unscrambled(state, seat, owned_effects(state, seat, rule))


def unscrambled(state: GameState, seat: int, uses: list[Use]) -> list[Use]:
    if not uses:
        return uses
    at_risk = any(_scrambled_by(state, use.name) for use in uses)
    if not at_risk or not (causes := scramblers(state, seat)):
        return uses
    return [use for use in uses if causes.isdisjoint(_scrambled_by(state, use.name))]


def switched_off(state: GameState, seat: int) -> list[str]:
    """The seat's cards that the belt or a satellite is scrambling."""
    causes = scramblers(state, seat)
    names = (held.name for held in state.players[seat].holdings if held.level)
    return [name for name in names if not causes.isdisjoint(_scrambled_by(state, name))]


def _scrambled_by(state: GameState, name: str) -> Collection[Scrambler]:
    if name in state.pack.techs and varies(state.setup, SCRAMBLING):
        return tuple(Scrambler)
    return state.pack.cards[name].scrambled_by


def can_manufacture(state: GameState, seat: int) -> bool:
    """Whether the green gate's own tech, which makes fusion and antitoxin, is working."""
    is_scrambled = varies(state.setup, SCRAMBLING) and scramblers(state, seat)
    return Gate.GREEN in state.players[seat].gates and not is_scrambled


def _counts(state: GameState, use: Use, found: list[Use]) -> bool:
    """A satellite or a Terra Tech must be in position, and two copies of a power do not stack."""
    player = state.players[use.seat]
    if cell := use.holding.cell:
        in_range = use.effect.rule.kind is not Kind.STANDING or use.reaches(player.cell)
        return in_range and not in_belt(cell)
    if not use.holding.place:
        return True
    if use.effect.terra:
        place = state.pack.planet.bench[use.holding.place - 1]
        unlocked = max(player.best_points, player.civ.points) >= place.points
        if not unlocked or player.civ.slot != place.slot:
            return False
    return all(other.effect is not use.effect for other in found)


def total(uses: list[Use]) -> int:
    return sum(use.effect.amount for use in uses)


def reasons(rule: str, uses: Iterable[Use]) -> str:
    """A rule, and the cards that changed it."""
    return ". ".join([rule, *(use.why for use in uses)])


def rival_effects(state: GameState, seat: int, rule: Rule) -> list[Use]:
    return [use for rival in state.rivals(seat) for use in owned_effects(state, rival, rule)]


def scrambling_satellites(state: GameState, seat: int) -> list[Use]:
    satellites = rival_effects(state, seat, Rule.SCRAMBLE)
    if not satellites or owned_effects(state, seat, Rule.REFLECT_TECH):
        return []
    return [use for use in satellites if use.reaches(state.players[seat].cell)]


def scramblers(state: GameState, seat: int) -> set[Scrambler]:
    causes = set()
    if in_belt(state.players[seat].cell) and not owned_effects(state, seat, Rule.REFLECT_RAYS):
        causes.add(Scrambler.BELT)
    if scrambling_satellites(state, seat):
        causes.add(Scrambler.SATELLITE)
    return causes


def antitoxin(state: GameState, seat: int) -> int:
    level = state.players[seat].civ.antitoxin + total(owned_effects(state, seat, Rule.ABSORB))
    return min(level, FULL_ANTITOXIN)


def most_hearts(state: GameState, seat: int) -> int:
    fortified = [use for use in owned_effects(state, seat, Rule.HEARTS) if not use.holding.cell]
    return HEARTS + total(fortified)


def is_poisoned(state: GameState, seat: int) -> bool:
    """Whether its ship is in a toxic layer that its antitoxin has not cleared."""
    layer = layer_of(state.players[seat].cell)
    return layer > 0 and layer > layers_cleared(antitoxin(state, seat))


def gate_is_open(state: GameState, seat: int, name: str) -> bool:
    """Whether that card's gate is open. Only drafts have one."""
    gate = GATE_OF.get(state.pack.deck_of[name])
    return gate is None or gate in state.players[seat].gates


def fuel_on_hand(state: GameState, seat: int, tanks: Rule) -> int:
    """The stock, and any Fuel Pack that has the rule `tanks`."""
    fuel = state.players[seat].civ.stock[Resource.FUEL]
    if packs := active_effects(state, seat, tanks):
        fuel += sum({use.name: use.holding.store for use in packs}.values())
    return fuel


def burn(state: GameState, seat: int, fuel: int, tanks: Rule) -> int:
    """Pay fuel, from a Fuel Pack first. Returns how much came from the stock."""
    for use in active_effects(state, seat, tanks):
        drawn = min(fuel, use.holding.store)
        use.holding.store -= drawn
        fuel -= drawn
    state.players[seat].civ.stock[Resource.FUEL] -= fuel
    return fuel


def loot_effects(state: GameState, seat: int, name: str) -> list[Use]:
    """None for a card that is hidden from whoever is looking."""
    card = state.pack.loot.get(name)
    return [Use(seat, Holding(name), effect) for effect in card.effects] if card else []


def responses(state: GameState, seat: int, rule: Rule) -> list[Use]:
    """The cards and loot with that rule that the seat could use now."""
    uses = [use for use in active_effects(state, seat, rule) if can_use(state, use)]
    for name in state.players[seat].loot:
        if name in state.pack.carriers[rule]:
            uses += [use for use in loot_effects(state, seat, name) if use.effect.rule is rule]
    return uses


def can_use(state: GameState, use: Use) -> bool:
    """Its gate is open, it is not spent, and its cost can be paid."""
    if not gate_is_open(state, use.seat, use.name):
        return False
    if (spent := _spent(state, use)) and use.key in spent:
        return False
    stock: Goods = state.players[use.seat].civ.stock
    if use.fuel_cost and state.pack.deck_of[use.name] is Deck.AUGMENTS:
        stock = {**stock, Resource.FUEL: fuel_on_hand(state, use.seat, Rule.FUEL_PACK)}
    return affords(stock, use.effect.cost)


def spend(state: GameState, use: Use, *, again: bool = False) -> Event:
    """Pay for an effect, and use it up unless it may be used `again`."""
    player, deck, cost = state.players[use.seat], state.pack.deck_of[use.name], use.effect.cost
    if deck is Deck.AUGMENTS:
        burn(state, use.seat, use.fuel_cost, Rule.FUEL_PACK)
        cost = {**cost, Resource.FUEL: 0}
    pay(player.civ.stock, cost)
    if deck is Deck.LOOT:
        player.loot.remove(use.name)
        state.loot.discards.append(use.name)
    elif not again:
        _spent(state, use).append(use.key)
    text = f"{mention(use.seat)} uses {use.name}"
    return Event("use", text, use.why, reveals=deck is Deck.LOOT, owner=use.seat)


def once_a_round(state: GameState, uses: Iterable[Use]) -> Use | None:
    """Use up the first of these automatic effects that is not spent yet."""
    for use in uses:
        if use.key not in (used := state.players[use.seat].used):
            used.append(use.key)
            return use
    return None


def _spent(state: GameState, use: Use) -> list[str]:
    """Directives and responses work once a round, and all else once a turn."""
    is_directive = use.name in state.pack.mandates
    if is_directive or use.effect.rule.kind is Kind.RESPONSE:
        return state.players[use.seat].used
    return state.turn.used


def plays_left(state: GameState) -> int:
    allowance = 0 if varies(state.setup, PLAY_LIMIT) else state.pack.hand.plays
    extra = total(active_effects(state, state.seat, Rule.PLAY_LIMIT)) + state.turn.extra_plays
    return max(0, state.player.civ.purple + allowance + extra - state.turn.plays)


def has_a_move(state: GameState) -> bool:
    """Whether the active player might play a card, for all that the table knows."""
    may_pay = fuel_on_hand(state, state.seat, Rule.FUEL_CARDS) or active_effects(
        state, state.seat, Rule.COAST
    )
    return bool(may_pay and state.player.hand and plays_left(state))


def hidden_cards_decide_phase_one(state: GameState) -> bool:
    """Whether the hand or the loot may be all that keeps Phase 1 from ending by itself.

    It uses only what the table knows: how many cards there are, and the fuel.
    """
    if not has_a_move(state):
        return bool(state.player.loot)
    dearest = max(card.value for card in state.pack.movement)
    return fuel_on_hand(state, state.seat, Rule.FUEL_CARDS) < dearest
