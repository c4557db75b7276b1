"""What a player still lacks for the win, and how to get the next of it."""

from msgspec.structs import replace

from rules_core.engine import Check, Checklist, Cue, Event, Tone, mention
from rules_core.games.uranus.cards import Deck
from rules_core.games.uranus.civilization import FULL_ANTITOXIN, TYPE_STEPS
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.ending import winner
from rules_core.games.uranus.goods import Resource
from rules_core.games.uranus.referee.holdings import antitoxin, owned_effects
from rules_core.games.uranus.referee.rules_of_thumb import FOR_KNOWLEDGE, does
from rules_core.games.uranus.referee.shops import CURRENCY, SOLD_AT
from rules_core.games.uranus.referee.state import GameState
from rules_core.games.uranus.table_options import goal


def way_to_win(state: GameState, seat: int) -> tuple[Checklist, str]:
    """The goals in a good order, and advice on the first that is not met."""
    pack, civ, level = state.pack, state.players[seat].civ, antitoxin(state, seat)
    top, points = TYPE_STEPS[-1], goal(state.setup)
    has_gear = bool(civ.slot or owned_effects(state, seat, Rule.LAND_ON_URANUS))
    goals = [
        (Check(f"Civilization {civ.step} of {top}", civ.step >= top), _to_advance(state, seat)),
        (
            Check(f"Antitoxin {level} of {FULL_ANTITOXIN}", level >= FULL_ANTITOXIN),
            "use a green die for fusion, then antitoxin",
        ),
        (Check(pack.cards_with(Rule.LAND_ON_URANUS), has_gear), _to_get_gear(state, seat)),
        (Check("Land on Uranus", bool(civ.slot)), "play cards to fly onto Uranus, in the middle"),
        (
            Check(f"Terra points {civ.points} of {points}", civ.points >= points),
            "terraform after producing, to score",
        ),
    ]
    current, advice = next((each for each in goals if not each[0].done), goals[-1])
    civs = [player.civ for player in state.players]
    if winner(state.setup, state.round, civs, round_is_over=True) is not None:
        advice = "score now: this is the last round"
    items = [replace(check, current=check is current) for check, _ in goals]
    return Checklist(items, title="The way to win"), advice


def turn_begins(state: GameState) -> Event:
    """A person is reminded of the way to win, which is too long to keep in mind.

    The first time, it waits to be read.
    """
    seat, name = state.seat, mention(state.seat)
    if seat in state.setup.bots:
        return Event("turn", f"{name}'s turn", tone=Tone.QUIET, cue=Cue.TURN, owner=seat)
    goals, advice = way_to_win(state, seat)
    text, short = f"{name}'s turn. Next goal: {advice}", f"{name}: {advice}"
    tone = Tone.LASTING if state.round.number == 1 else Tone.LOUD
    return Event("turn", text, tone=tone, show=goals, cue=Cue.TURN, owner=seat, short=short)


def _to_advance(state: GameState, seat: int) -> str:
    pack, player = state.pack, state.players[seat]
    if player.civ.stock[Resource.KNOWLEDGE] > 1:
        return "spend knowledge on civilization"
    sources = [held for held in player.holdings if does(pack, held.name, *FOR_KNOWLEDGE)]
    if not sources:
        cards = " or ".join(map(pack.cards_with, FOR_KNOWLEDGE))
        decks = (
            pack.deck_of[name] for rule in FOR_KNOWLEDGE for name in sorted(pack.carriers[rule])
        )
        return f"{_to_buy(state, cards, next(decks, Deck.TECHS))}, to get knowledge"
    source = max(sources, key=lambda held: held.level)
    if not source.level:
        return f"build your {source.name}, to get knowledge"
    if does(pack, source.name, Rule.CODEX):
        return "use dice for knowledge, to advance"
    if state.at_market:
        return "buy Powers for knowledge, to advance"
    return f"save {CURRENCY[Deck.POWERS]} for Powers, to get knowledge"


def _to_get_gear(state: GameState, seat: int) -> str:
    for held in state.players[seat].holdings:
        if does(state.pack, held.name, Rule.LAND_ON_URANUS):
            return f"upgrade your {held.name}, to land"
    gear = min(state.pack.carriers[Rule.LAND_ON_URANUS])
    return f"{_to_buy(state, gear, state.pack.deck_of[gear])}, to land"


def _to_buy(state: GameState, cards: str, deck: Deck) -> str:
    """The shops are shut during a turn, when all that a player can do is save up."""
    if deck not in CURRENCY:
        return f"find {cards}"
    if not state.at_market:
        return f"save {CURRENCY[deck]} for {cards}"
    shop = next(shop for shop, decks in SOLD_AT.items() if deck in decks)
    return f"buy {cards} in {shop.label}"
