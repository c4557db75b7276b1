"""Cards as a pack describes them, and what each says of itself."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from itertools import groupby
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import force_setattr

from rules_core.engine import Impossible, PackPart, counted, listed, spelled_as
from rules_core.games.uranus.board import Way
from rules_core.games.uranus.effects import Effect, Kind, Rule
from rules_core.games.uranus.goods import Amount, Bundle, Count, Resource, spelled


class Deck(StrEnum):
    AUGMENTS = "augments"
    POWERS = "powers"
    MANDATES = "mandates"
    SATELLITES = "satellites"
    TECHS = "techs"
    LOOT = "loot"


class MovementCard(PackPart, frozen=True):
    ways: Annotated[tuple[Way, ...], Meta(max_length=2)]
    """One; two for a split card; none for a wild card."""
    copies: Amount
    value: Annotated[int, Meta(ge=1, le=4)] = 1

    def __post_init__(self) -> None:
        if len(set(self.ways)) < len(self.ways):
            raise Impossible("ways", "names the same way twice")

    @property
    def name(self) -> str:
        """What saved games and option ids call it, like "Fwd x2". People read its `label`."""
        ways = "/".join(_STORED_WAYS.get(way) or way.capitalize() for way in self.ways) or "Wild"
        return ways if self.value == 1 else f"{ways} x{self.value}"

    @property
    def label(self) -> str:
        """Like "Double forward" or "Red or green"."""
        return self.label_going(" or ".join(self.ways) or "wild")

    @property
    def short(self) -> str:
        """Like "Forward x2" or "Red/Green", to fit beside the map on a small screen."""
        return self.short_going("/".join(self.ways).title() or "Wild")

    def short_going(self, way: str) -> str:
        return way if self.value == 1 else f"{way} x{self.value}"

    def label_going(self, way: str) -> str:
        return way.capitalize() if self.value == 1 else f"{_MULTIPLES[self.value]} {way}"


class FeatKind(StrEnum):
    """What a contract can count."""

    PLAY = "play"
    HEADING = "heading"
    COLOUR = "colour"
    GAIN = "gain"
    CONVERT = "convert"
    EXCAVATE = "excavate"
    WOUND = "wound"
    CRASH = "crash"


_FEAT_WORDS = {
    FeatKind.PLAY: ("play", "card"),
    FeatKind.HEADING: ("fly", "heading"),
    FeatKind.COLOUR: ("play", "colour"),
    FeatKind.GAIN: ("make", "gain"),
    FeatKind.CONVERT: ("make", "conversion"),
    FeatKind.EXCAVATE: ("make", "excavation"),
    FeatKind.WOUND: ("shoot and wound", "rival"),
    FeatKind.CRASH: ("use your cards to crash", "rival"),
}
_SUBJECTS = (*Resource, "antitoxin", "step")


class Contract(PackPart, frozen=True):
    """What a mandate's owner must do within one turn."""

    feat: FeatKind
    times: Count = 1
    different: Count = 1
    each_of: tuple[str, ...] = ()
    most_fuel: Amount | None = None
    """The most that `times` of them in a row may take from the stock."""

    def __post_init__(self) -> None:
        for subject in self.each_of:
            if not spelled_as(subject, _SUBJECTS):
                choices = ", ".join(_SUBJECTS)
                raise Impossible("each-of", f"cannot hold {subject!r}; choose from {choices}")
        subjects = tuple(str(spelled_as(subject, _SUBJECTS)) for subject in self.each_of)
        force_setattr(self, "each_of", subjects)

    @property
    def least_feats(self) -> int:
        return max(self.times, self.different, len(self.each_of))

    @property
    def caption(self) -> str:
        verb, noun = _FEAT_WORDS[self.feat]
        noun = f"different {noun}" if self.different > 1 else noun
        words = f"{verb} {counted(self.least_feats, noun)}"
        if self.each_of:
            words += f" of {listed(self.each_of)}"
        if self.most_fuel is not None:
            words += f" in a row for {self.most_fuel} fuel at most"
        return words


class Scrambler(StrEnum):
    BELT = "belt"
    SATELLITE = "satellite"


class Card(PackPart, frozen=True):
    copies: Amount
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=8)]
    build: Bundle = field(default_factory=dict)
    upgrades: Annotated[tuple[Bundle, ...], Meta(max_length=5)] = ()
    """The price of level 2, of level 3, and so on."""
    contract: Contract | None = None
    scrambled_by: tuple[Scrambler, ...] = ()
    special_order: Amount | None = None
    """The price at which it can be fetched from wherever it lies buried."""

    def __post_init__(self) -> None:
        for index, effect in enumerate(self.effects):
            if effect.level > self.top_level:
                problem = f"is {effect.level}, but the upgrades reach only level {self.top_level}"
                raise Impossible(f"effects[{index}].level", problem)

    @property
    def top_level(self) -> int:
        return 1 + len(self.upgrades)

    def effects_at(self, level: int) -> tuple[Effect, ...]:
        reached = [effect for effect in self.effects if effect.level <= level]
        return tuple(low for low in reached if not any(high.replaces(low) for high in reached))

    def captions(self, *, with_building: bool = True) -> Iterator[str]:
        if self.contract:
            yield f"In one turn, {self.contract.caption}"
        for heading, effects in groupby(self.effects, self._heading):
            words = heading + "; ".join(effect.caption for effect in effects)
            yield words[0].upper() + words[1:]
        if self.build and with_building:
            yield f"Building it takes {spelled(self.build)} more"

    def caption(self, *, with_building: bool = True) -> str:
        return ". ".join(self.captions(with_building=with_building))

    def level_caption(self, level: int) -> str:
        """Only what that level adds."""
        words = "; ".join(effect.caption for effect in self.effects if effect.level == level)
        return f"At level {level}: {words or 'nothing new'}"

    def _heading(self, effect: Effect) -> str:
        if effect.terra:
            return "Terra Tech: "
        if effect.level > 1:
            return f"Level {effect.level} ({spelled(self.upgrades[effect.level - 2])}): "
        return "Reward: " if self.contract else ""

    def faults_in(self, deck: Deck) -> Iterator[tuple[str, str]]:
        """Each key that makes no sense on a card of that deck, and why."""
        for key, given, homes in (
            ("build", self.build, {Deck.TECHS}),
            ("contract", self.contract, {Deck.MANDATES}),
            ("upgrades", self.upgrades, {Deck.AUGMENTS, Deck.SATELLITES, Deck.TECHS}),
            ("special-order", self.special_order is not None, set(Deck) - {Deck.POWERS, Deck.LOOT}),
        ):
            if given and deck not in homes:
                yield key, f"cannot be given for {deck}"
        for index, effect in enumerate(self.effects):
            if problem := self._misfit(effect, deck):
                yield f"effects[{index}]", problem

    def _misfit(self, effect: Effect, deck: Deck) -> str:
        kind = effect.rule.kind
        if effect.terra and deck is not Deck.POWERS:
            return "is a Terra Tech, which only powers have"
        if kind is Kind.ORBITAL and deck is not Deck.SATELLITES:
            return f"has the rule {effect.rule}, which only satellites can have"
        if effect.rule in (Rule.REFUND, Rule.ROB, Rule.SCATTER) and not self.contract:
            return f"has the rule {effect.rule}, which only a contract's reward can have"
        if (self.contract or deck is Deck.LOOT) and (effect.when or effect.cost):
            return "cannot have a when or a cost: loot and rewards are free, and happen at once"
        if self.contract and kind is not Kind.INSTANT:
            return f"has the rule {effect.rule}, which cannot be a reward"
        lasts = kind not in (Kind.INSTANT, Kind.RESPONSE)
        if deck is Deck.LOOT and (lasts or effect.rule is Rule.DRAW_LOOT):
            return f"has the rule {effect.rule}, which loot cannot have"
        return ""


# Every option's id needs one, and the pattern is slow.
@cache
def slug(name: str) -> str:
    """A card's name as part of an option's id."""
    return re.sub(r"\W+", "-", name.casefold().replace("'", "")).strip("-")


_STORED_WAYS = {Way.FORWARD: "Fwd"}
_MULTIPLES = {2: "Double", 3: "Triple", 4: "Quadruple"}
