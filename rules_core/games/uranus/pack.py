"""The shape of a pack: the rulebook's charts, and every number that it leaves open."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import force_setattr

from rules_core.engine import Impossible, Name, Pack, PackPart, counted, spelled_as
from rules_core.games.uranus.board import Side, Way
from rules_core.games.uranus.cards import Card, Deck, MovementCard, slug
from rules_core.games.uranus.effects import Effect, Rule
from rules_core.games.uranus.goods import Amount, Bundle, Count, Resource, spelled
from rules_core.games.uranus.winnable import check_winnable

MOST_PLAYERS = 4

Slot = Literal[1, 2, 3, 4]
Cards = Annotated[dict[Name, Card], Meta(max_length=60)]
_FOR_EACH_FACE = Meta(min_length=6, max_length=6)
_FOR_EACH_SLOT = Meta(min_length=4, max_length=4)
_HEAD_START_STOCK = {Resource.FUEL: 4, Resource.SCRAPS: 4, Resource.DUST: 4, Resource.KNOWLEDGE: 1}


class Shop(StrEnum):
    FUEL_DEPOT = "fuel-depot"
    SCRAP_YARD = "scrap-yard"
    COSMIC_DUST = "cosmic-dust"
    URANIUM_ORE = "uranium-ore"
    POWERS = "powers"
    HANGAR = "hangar"
    DRAFTS = "drafts"

    @property
    def label(self) -> str:
        return self.replace("-", "/" if self is Shop.URANIUM_ORE else " ").capitalize()


class Conversions(PackPart, frozen=True):
    ore: Bundle
    uranium: Bundle
    fusion: Bundle
    antitoxin: Bundle
    die: Bundle


class Advances(PackPart, frozen=True):
    civ: Bundle
    black: Bundle
    purple: Bundle
    gifts: Annotated[tuple[Bundle, ...], Meta(min_length=9, max_length=9)]


class Knowledge(PackPart, frozen=True):
    power: Amount
    contact: Amount
    layer: Amount
    full_ship: Amount
    satellites: Amount
    contracts: Amount


class Hand(PackPart, frozen=True):
    start: Count
    refill: Amount
    plays: Amount
    most: Count
    most_loot: Count
    exchange: Amount


class Sky(PackPart, frozen=True):
    asteroids: Annotated[tuple[Annotated[int, Meta(ge=0, le=4)], ...], _FOR_EACH_FACE]
    asteroids_kept: Count
    storm_dice: Annotated[tuple[Literal[1, 2, 3], ...], _FOR_EACH_SLOT]
    rare_resources: Annotated[tuple[Resource, ...], Meta(min_length=3, max_length=3)]
    moon_yield: Amount


class Market(PackPart, frozen=True):
    row_prices: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=6)]
    blind_price: Amount
    draft_price: Amount
    waste_kept: Amount
    powers_a_visit: Count
    most_dice: Annotated[int, Meta(ge=3, le=8)]
    shops: dict[Shop, Annotated[tuple[Bundle, ...], _FOR_EACH_FACE]]

    def __post_init__(self) -> None:
        for shop in Shop:
            if not any(self.shops.get(shop, ())):
                raise Impossible(f"shops.{shop}", "needs at least one slot")


class Yield(PackPart, frozen=True):
    """What one slot of a production section does."""

    gain: Bundle = field(default_factory=dict)
    cost: Bundle = field(default_factory=dict)
    cards: Amount = 0
    ore_discount: Bundle = field(default_factory=dict)

    @property
    def short(self) -> str:
        if self.gain:
            return spelled(self.gain)
        return "Cheaper ore" if self.ore_discount else "Draw"

    @property
    def outcome(self) -> str:
        parts = (
            self.gain and f"gain {spelled(self.gain)}",
            self.cards and f"draw {counted(self.cards, 'card')}",
            self.ore_discount and f"ore takes {spelled(self.ore_discount)} less this turn",
        )
        return ", ".join([str(part) for part in parts if part]) or "gain nothing"

    @property
    def caption(self) -> str:
        return (
            f"Pay {spelled(self.cost)}, {self.outcome}" if self.cost else self.outcome.capitalize()
        )


class Production(PackPart, frozen=True):
    section_1: Annotated[tuple[Yield, ...], _FOR_EACH_FACE]
    section_2: Annotated[tuple[Yield, ...], _FOR_EACH_FACE]
    section_3: Annotated[tuple[Yield, ...], _FOR_EACH_FACE]

    def slot(self, section: int, pips: int) -> Yield:
        return (self.section_1, self.section_2, self.section_3)[section - 1][pips - 1]


class Orbiting(PackPart, frozen=True):
    launch: Bundle
    call: Bundle
    change_orbit: Bundle
    repair: Bundle
    hearts: Count


class BenchPlace(PackPart, frozen=True):
    points: Amount
    slot: Slot


class Planet(PackPart, frozen=True):
    actions: Count
    bump_cards: Count
    storm_cards: Annotated[tuple[Count, ...], _FOR_EACH_SLOT]
    bench: Annotated[tuple[BenchPlace, ...], Meta(min_length=1, max_length=8)]


class Terraforming(PackPart, frozen=True):
    slots: Annotated[tuple[Slot, ...], Meta(min_length=1, max_length=4)]
    points: Count
    cost: Bundle = field(default_factory=dict)
    cards: Annotated[int, Meta(ge=0, le=5)] = 0
    roll: Annotated[int, Meta(ge=0, le=12)] = 0
    """What two dice must reach for it to score; 0 for no roll."""


class HeadStart(PackPart, frozen=True):
    """What everyone begins with under the option `start=ahead`. The steps bring no gifts."""

    step: Annotated[int, Meta(ge=0, le=9)] = 4
    antitoxin: Annotated[int, Meta(ge=1, le=9)] = 5
    stock: Bundle = field(default_factory=lambda: dict(_HEAD_START_STOCK))


class UranusPack(Pack, frozen=True, kw_only=True, dict=True):
    starting_stock: Bundle
    repair: Bundle
    movement: Annotated[tuple[MovementCard, ...], Meta(max_length=60)]
    hand: Hand
    conversions: Conversions
    advances: Advances
    knowledge: Knowledge
    sky: Sky
    market: Market
    production: Production
    orbiting: Orbiting
    planet: Planet
    terraforming: Annotated[dict[Name, Terraforming], Meta(min_length=1, max_length=10)]
    augments: Cards
    powers: Cards
    mandates: Cards
    satellites: Cards
    techs: Cards
    loot: Cards
    head_start: HeadStart = field(default_factory=HeadStart)

    def __post_init__(self) -> None:
        self._check_movement()
        self._check_names()
        for deck in Deck:
            for name, card in self.deck(deck).items():
                self._check_card(f"{deck}.{name}", card, deck)
        check_winnable(self)

    def deck(self, deck: Deck) -> dict[str, Card]:
        cards: dict[str, Card] = getattr(self, deck)
        return cards

    # The rules look a card up by its name at nearly every step.
    @cached_property
    def cards(self) -> dict[str, Card]:
        return {name: card for deck in Deck for name, card in self.deck(deck).items()}

    # A view spells out every card in play, and wording them afresh was half of its time.
    @cached_property
    def captions(self) -> dict[str, str]:
        return {name: card.caption() for name, card in self.cards.items()}

    # Each use of a card asks for its gate, and searching six decks for it shows in a profile.
    @cached_property
    def deck_of(self) -> dict[str, Deck]:
        return {name: deck for deck in Deck for name in self.deck(deck)}

    # Each card in a hand is looked up for each list of options, and its name has to be built.
    @cached_property
    def moves(self) -> dict[str, MovementCard]:
        return {card.name: card for card in self.movement}

    # Which effect replaces which is slow to work out, and every rule asks.
    @cached_property
    def effects(self) -> dict[str, list[tuple[Effect, ...]]]:
        """What each card does on a tableau at each level. At level 0 it is not built yet.

        A contract does nothing there: its effects are its reward, which only completing it brings.
        """
        return {
            name: [() if card.contract else card.effects_at(n) for n in range(card.top_level + 1)]
            for name, card in self.cards.items()
        }

    # It lets each rule pass over the many cards that have nothing to do with it.
    @cached_property
    def carriers(self) -> dict[Rule, set[str]]:
        """The cards that have each rule, at any level."""
        carriers: dict[Rule, set[str]] = {rule: set() for rule in Rule}
        for name, card in self.cards.items():
            for effect in card.effects:
                carriers[effect.rule].add(name)
        return carriers

    def cards_with(self, rule: Rule) -> str:
        """What gives that rule, for a sentence: "Codex", or "Landing Gear at level 2"."""
        names = []
        for name, card in self.cards.items():
            levels = [effect.level for effect in card.effects if effect.rule is rule]
            if levels and card.copies:
                names.append(name if min(levels) == 1 else f"{name} at level {min(levels)}")
        return " or ".join(names) or "a card that allows it"

    def _check_movement(self) -> None:
        dealt = MOST_PLAYERS * self.hand.start
        if (count := sum(card.copies for card in self.movement)) < dealt:
            raise Impossible("movement", f"has {count} cards, but four players are dealt {dealt}")
        ways = {way for card in self.movement if card.copies for way in card.ways or Way}
        for side in Side:
            if all(way.heading(side) is not Way.FORWARD.heading(side) for way in ways):
                raise Impossible("movement", f"has no card that takes {side.label} towards Uranus")
        if self.hand.start > self.hand.most:
            raise Impossible("hand.start", f"is more than a hand's most of {self.hand.most}")

    def _check_names(self) -> None:
        named = [("movement", card.name) for card in self.movement]
        named += [("terraforming", name) for name in self.terraforming]
        named += [(deck.value, name) for deck in Deck for name in self.deck(deck)]
        seen = set()
        for key, name in named:
            if not slug(name):
                raise Impossible(key, f"has the name {name!r}, which needs a letter or a digit")
            if slug(name) in seen:
                raise Impossible(key, f"has {name!r}, but that name is taken")
            seen.add(slug(name))

    def _check_card(self, path: str, card: Card, deck: Deck) -> None:
        for key, problem in card.faults_in(deck):
            raise Impossible(f"{path}.{key}", problem)
        for index, effect in enumerate(card.effects):
            if action := spelled_as(effect.action, self.terraforming):
                force_setattr(effect, "action", action)
            elif effect.action:
                problem = (
                    f"is not a terraforming action; choose from {', '.join(self.terraforming)}"
                )
                raise Impossible(f"{path}.effects[{index}].action", problem)
