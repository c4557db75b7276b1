"""The effects that cards are made of. A pack gives each card a list of them."""

from enum import Enum, StrEnum, auto
from typing import Annotated, Self

from msgspec import Meta, field

from rules_core.engine import Impossible, PackPart, counted
from rules_core.games.uranus.goods import Amount, Bundle, Count, Resource, spelled


class Kind(Enum):
    INSTANT = auto()
    """Happens once: at its `when`, as a contract's reward, or when its owner uses it."""
    STANDING = auto()
    """Changes a number or a rule for as long as the card works."""
    DEVICE = auto()
    """Has a rule of its own, and needs a card that stays on the tableau."""
    ORBITAL = auto()
    """Works from a satellite's place on the board."""
    RESPONSE = auto()
    """Offered at one particular moment, which may be in another player's turn."""


class Rule(StrEnum):
    """What an effect does, with the words in which a card explains it."""

    kind: Kind
    wording: str

    def __new__(cls, id: str, kind: Kind, wording: str) -> Self:
        rule = str.__new__(cls, id)
        rule._value_, rule.kind, rule.wording = id, kind, wording
        return rule

    GAIN = "gain", Kind.INSTANT, "gain {goods}"
    GAIN_ONE = "gain-one", Kind.INSTANT, "gain {amount} of {kinds}"
    POINTS = "points", Kind.INSTANT, "terra points +{amount}"
    ANTITOXIN = "antitoxin", Kind.INSTANT, "antitoxin +{amount}"
    DRAW_LOOT = "draw-loot", Kind.INSTANT, "draw {amount} loot"
    DRAW_LATER = "draw-later", Kind.INSTANT, "draw {amount} more after the refill"
    EXTRA_DIE = "extra-die", Kind.INSTANT, "one more die in the next market"
    EXTRA_PLAY = "extra-play", Kind.INSTANT, "play {amount} more this turn"
    STEAL = "steal", Kind.INSTANT, "take {goods} from the rival with most"
    STEAL_POINTS = "steal-points", Kind.INSTANT, "take {amount} of the leading rival's points"
    LUCK = "luck", Kind.INSTANT, "set {amount} dice for free, this turn or next"
    STRAY_SHOT = "stray-shot", Kind.INSTANT, "{amount} damage to the colour die's seat"
    WARP = "warp", Kind.INSTANT, "move up to {amount} cells in a line, alone"
    REFUND = "refund", Kind.INSTANT, "get those cards' fuel back"
    ROB = "rob", Kind.INSTANT, "take {amount} of the victim's cards"
    SCATTER = "scatter", Kind.INSTANT, "the victim swaps their hand for {amount} new cards"

    PLAY_LIMIT = "play-limit", Kind.STANDING, "play limit +{amount}"
    REFILL = "refill", Kind.STANDING, "hand refill +{amount}"
    CONVERSIONS = "conversions", Kind.STANDING, "conversions +{amount}"
    AIM = "aim", Kind.STANDING, "weapon rolls +{amount}"
    ABSORB = "absorb", Kind.STANDING, "antitoxin counts {amount} higher"
    HEARTS = "hearts", Kind.STANDING, "hearts +{amount}"
    TERRA_ACTIONS = "terra-actions", Kind.STANDING, "terraforming actions +{amount}"
    TERRA_POINTS = "terra-points", Kind.STANDING, "{action} scores +{amount}"
    TERRA_ROLL = "terra-roll", Kind.STANDING, "{action} rolls +{amount}"
    TAX = "tax", Kind.STANDING, "each rival's first score in a turn is {amount} less"
    BLOCK = "block", Kind.STANDING, "block 1 {threat} a round"
    FORGE = "forge", Kind.STANDING, "you may buy powers, and trade them for knowledge"
    CODEX = "codex", Kind.STANDING, "dice may turn dust into knowledge"
    LAND_ON_ROCKS = "land-on-rocks", Kind.STANDING, "land safely on rocks and comets"
    LAND_ON_URANUS = "land-on-uranus", Kind.STANDING, "land on Uranus"
    REFLECT_RAYS = "reflect-rays", Kind.STANDING, "ignore radiation and cosmic storms"
    REFLECT_TECH = "reflect-tech", Kind.STANDING, "ignore scrambling, gravity, steals and tax"
    CRUISE = "cruise", Kind.STANDING, "Deep Space does not slow you"
    HOME_BOOST = "home-boost", Kind.STANDING, "your cards move you +{amount} from your sector"
    THRUST = "thrust", Kind.STANDING, "discard a card to double your own move"
    VEER = "veer", Kind.STANDING, "once a turn, steer the last point of your move"
    COAST = "coast", Kind.STANDING, "discard a card of the same colour to pay no fuel"
    RESUPPLY = "resupply", Kind.STANDING, "once a round, repairs {amount} damage as it happens"

    FUEL_PACK = "fuel-pack", Kind.DEVICE, "holds up to {most} fuel for augments, +{amount} a turn"
    FUEL_CARDS = "fuel-cards", Kind.DEVICE, "its fuel also pays for cards"
    FORCE_FIELD = (
        "force-field",
        Kind.DEVICE,
        "regain {amount} of {most} charges against shots, comets and rocks",
    )
    WEAPON = "weapon", Kind.DEVICE, "{amount} damage at a range rolled on {dice}, +1 for each fuel"
    GRAVITY_SHOT = "gravity-shot", Kind.DEVICE, "pull yourself or a rival {amount} cells"
    CHARGE = "charge", Kind.DEVICE, "store {amount} pips, up to {most}"
    JUMP = "jump", Kind.DEVICE, "jump as far as its pips and end the turn, safe from all but comets"
    EXCAVATE = "excavate", Kind.DEVICE, "{amount} loot from the rock or comet you landed on"
    WARSHIP = "warship", Kind.DEVICE, "a destroyed ship keeps everything; then build it again"
    CAPSULE = "capsule", Kind.DEVICE, "stores {amount} dust a turn; take it at {most}"
    RECAST = "recast", Kind.DEVICE, "repeat a card or loot played this turn"

    HARVEST = "harvest", Kind.ORBITAL, "{amount} loot from an asteroid, or a comet in its orbit"
    SCRAMBLE = "scramble", Kind.ORBITAL, "rival tech stops working"
    LASER = "laser", Kind.ORBITAL, "{amount} damage to a rival ship or satellite"
    HOLD = "hold", Kind.ORBITAL, "pulls in rival ships; leaving takes {amount} points"
    SCOUT = "scout", Kind.ORBITAL, "makes contact with bases"
    FORECAST = "forecast", Kind.ORBITAL, "see this round's storms in secret"
    REFUEL = "refuel", Kind.ORBITAL, "makes {amount} fuel a round, up to {most}, for any ship"
    HAUL = "haul", Kind.ORBITAL, "tow your ship a distance of {amount}"
    INTERCEPT = "intercept", Kind.ORBITAL, "ignore the cards and steals of a rival in its sector"
    JAM = "jam", Kind.ORBITAL, "rivals in its sector fly their cards backwards this round"
    PLUNDER = "plunder", Kind.ORBITAL, "take {amount} of a rival's {kinds}"

    SET_PIPS = "set-pips", Kind.RESPONSE, "set a die's pips as it enters production"
    ALTER_ROLL = "alter-roll", Kind.RESPONSE, "set one die of a roll that concerns you"
    ALTER_CARD = "alter-card", Kind.RESPONSE, "choose the way of a card being played"
    NEGATE = "negate", Kind.RESPONSE, "a rival's card does not move you"
    OVERRIDE = "override", Kind.RESPONSE, "fly a card of your own in place of a rival's"
    SHIELD = "shield", Kind.RESPONSE, "cancel one hit on your ship, toxin aside"
    DISCOUNT = "discount", Kind.RESPONSE, "pay {amount} less for one card in the market"


class Trigger(StrEnum):
    ACTIVATED = "fitted"
    """The card starts to work, or gains a level."""
    ROUND_START = "round-start"
    TURN_START = "turn-start"
    ORE_MADE = "ore-made"
    URANUS_STEP = "uranus-step"


class Threat(StrEnum):
    ATTACK = "attack"
    COMET = "comet"
    CRASH = "crash"
    RADIATION = "radiation"
    TOXIN = "toxin"
    STORM_DIE = "storm-die"
    STORM_PUSH = "storm-push"
    URANUS_PUSH = "uranus-push"

    @property
    def label(self) -> str:
        return self.replace("-", " ").replace("uranus", "Uranus")

    @property
    def harm(self) -> str:
        is_push = self in (Threat.STORM_PUSH, Threat.URANUS_PUSH)
        return self.label if is_push else f"{self.label} damage"


_MOMENTS = {
    Trigger.ACTIVATED: "at once",
    Trigger.ROUND_START: "each round",
    Trigger.TURN_START: "each turn",
    Trigger.ORE_MADE: "for each ore made",
    Trigger.URANUS_STEP: "each Uranus step",
}
_SUMMARIES = {
    Rule.GAIN_ONE: "gain {amount} of your choice",
    Rule.EXTRA_PLAY: "play {amount} more",
    Rule.STEAL: "steal {goods}",
    Rule.WARP: "move in a straight line",
    Rule.FORCE_FIELD: "recharge by {amount}",
    Rule.WEAPON: "shoot for {amount} damage",
    Rule.GRAVITY_SHOT: "pull a ship",
    Rule.JUMP: "jump, and end the turn",
    Rule.EXCAVATE: "dig up {amount} loot",
    Rule.CAPSULE: "take its dust",
    Rule.RECAST: "repeat a card",
    Rule.HARVEST: "gather {amount} loot",
    Rule.LASER: "deal {amount} damage",
    Rule.FORECAST: "see the coming storms",
    Rule.HAUL: "tow your ship",
    Rule.JAM: "jam rivals",
    Rule.PLUNDER: "rob a rival in range",
    Rule.NEGATE: "stay where you are",
    Rule.SHIELD: "cancel the hit",
    Rule.DISCOUNT: "pay {amount} less",
}
"""For an option, where the rule's own wording is too long."""


class Effect(PackPart, frozen=True):
    rule: Rule
    amount: Count = 1
    goods: Bundle = field(default_factory=dict)
    kinds: tuple[Resource, ...] = ()
    most: Amount = 0
    dice: Annotated[int, Meta(ge=1, le=4)] = 1
    range: Amount = 0
    threat: Threat | None = None
    action: str = ""
    cost: Bundle = field(default_factory=dict)
    when: Trigger | None = None
    level: Count = 1
    terra: bool = False
    """A power's Terra Tech: it works only from the right slot on Uranus."""

    def __post_init__(self) -> None:
        for key in ("goods", "kinds", "most", "threat", "action"):
            if f"{{{key}}}" in self.rule.wording and not getattr(self, key):
                raise Impossible(key, f"is missing; the rule {self.rule} needs it")
        if self.when and self.rule.kind is not Kind.INSTANT:
            raise Impossible("when", f"cannot be given for the rule {self.rule}")
        if self.cost and (self.when or self.rule.kind is Kind.STANDING):
            raise Impossible("cost", "cannot be given for an effect that works by itself")
        if self.cost and self.rule is Rule.DISCOUNT:
            raise Impossible("cost", "cannot be given for a discount")
        if self.threat is Threat.TOXIN:
            raise Impossible("threat", "cannot be toxin, which nothing blocks")

    def replaces(self, lower: "Effect") -> bool:
        """A higher level of the same thing takes the place of the lower one."""
        return self.level > lower.level and all(
            getattr(self, key) == getattr(lower, key)
            for key in ("rule", "when", "kinds", "threat", "action")
        )

    @property
    def caption(self) -> str:
        words = self._filled_in(self.rule.wording)
        if self.range:
            words += f" (range {self.range})"
        if self.when:
            return f"{_MOMENTS[self.when]}, {words}"
        return f"for {spelled(self.cost)}, {words}" if self.cost else words

    @property
    def summary(self) -> str:
        """What using it does, in a few words."""
        return self._filled_in(_SUMMARIES.get(self.rule, self.rule.wording)).capitalize()

    def _filled_in(self, wording: str) -> str:
        return wording.format(
            amount=self.amount,
            goods=spelled(self.goods),
            kinds=" or ".join(self.kinds),
            most=self.most,
            dice=counted(self.dice, "die", "dice"),
            threat=self.threat and self.threat.harm,
            action=self.action,
        )
