"""What holds all through a game, whoever plays it and however."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec import Struct

from rules_core.engine import BadFile, DiceSource, Match, Mode, agree
from rules_core.engine.documents import parse_toml
from rules_core.engine.draws import Draws
from rules_core.engine.validation import convert
from rules_core.games.uranus import GAME
from rules_core.games.uranus.board import URANUS, on_board
from rules_core.games.uranus.cards import Card, Deck, FeatKind
from rules_core.games.uranus.effects import Rule, Threat, Trigger
from rules_core.games.uranus.goods import Resource
from tests.benchmarks.uranus_bots import play
from tests.rules_core.games.uranus.seating import Seated
from tests.rules_core.scene import Scene
from tests.tools import scaled


def every_card(state):
    piles = [state.movement, state.loot, *state.market.displays.values()]
    places = [cards for pile in piles for cards in (pile.deck, pile.discards)]
    places += [cards for shop in state.market.displays.values() for cards in (shop.row, shop.waste)]
    places += [stack for stacks in state.market.stacks.values() for stack in stacks]
    for player in state.players:
        places += [player.hand, player.loot, [held.name for held in player.holdings]]
    return Counter(card for place in places for card in place)


def check_table(state):
    """At a moment when no card or die is on its way from one place to another."""
    printed = {card.name: card.copies for card in state.pack.movement}
    assert every_card(state) == printed | {n: card.copies for n, card in state.pack.cards.items()}
    market = state.market
    assert len(market.gold) + sum(map(len, market.shops.values())) == 6
    for player in state.players:
        assert 3 <= len(player.dice) + len(player.unplaced) <= 5
        assert min(player.civ.stock.values()) >= 0
        assert min([0, *(held.store for held in player.holdings)]) == 0
        assert player.civ.hearts >= 0
        assert on_board(player.cell)
        assert (player.cell == URANUS) == bool(player.civ.slot)
        assert len(player.hand) <= 12


def longest_list(options):
    entries = {
        (option.group[:depth], [*option.group, option.id][depth])
        for option in options
        for depth in range(len(option.group) + 1)
    }
    return max(Counter(menu for menu, _ in entries).values())


def play_at_random(scene, seed, steps):
    """Rich players, so that chance alone gets as far as the rarer cards."""
    draws = Draws(seed)
    for step in range(steps):
        if scene.result:
            break
        if scene.prompt.ask in ("place", "move", "produce", "terraform"):
            check_table(scene.state)
            if step % 40 == 0:
                for player in scene.state.players:
                    player.civ.stock[draws.pick("gift", list(Resource))] += 6
                scene.begin_turn()
        option = draws.pick("option", scene.prompt.options)
        assert longest_list(scene.prompt.options) <= 12
        labels = [(option.group, option.label) for option in scene.prompt.options]
        assert len(set(labels)) == len(labels), labels
        if option.preview:
            before = scene.runner.snapshot()
            assert option.preview() and scene.runner.snapshot() == before
        scene.answer(option.id)


@pytest.mark.soak
@pytest.mark.parametrize("players", scaled([3], [2, 3, 4]))
def test_random_play_makes_and_loses_nothing(players):
    scene = Scene(GAME, dice=DiceSource.BOX, seed=players, players=players)
    play_at_random(scene, players, 2500)
    assert scene.state.round.number > 10


@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_play_to_a_win(players):
    records = [play(players, seed) for seed in range(2)]
    assert all(record.winner is not None and record.rounds <= 20 for record in records)


def test_the_manual_lists_every_rule_and_every_house_card():
    manual = (Path(__file__).parents[4] / "docs/games/uranus-cards.md").read_text("utf-8")
    cards = Seated().state.pack.cards
    assert [rule for rule in Rule if f"| `{rule}` |" not in manual] == []
    assert [name for name in cards if name not in manual] == []


def invented_card(deck, number, draws):
    """Any few effects at all, whether or not they make sense together."""

    def maybe(text, odds=3):
        return "" if draws.below("maybe", odds) else text

    def effect():
        rule, when = draws.pick("rule", list(Rule)), draws.pick("when", list(Trigger))
        kind, threat = draws.pick("kind", list(Resource)), draws.pick("threat", list(Threat))
        return (
            f'{{ rule = "{rule}", amount = {1 + draws.below("amount", 3)}, most = 3, range = 9, '
            f'goods = {{ {kind} = 1 }}, kinds = ["{kind}"], action = "Seed Clouds", '
            f'threat = "{threat}"{maybe(f", when = {when.value!r}")}'
            f"{maybe(f', cost = {{ {kind} = 1, fuel = 1 }}')}{maybe(', terra = true', 9)} }}"
        )

    effects = ", ".join(effect() for _ in range(1 + draws.below("effects", 3)))
    contract = f"contract.feat = {draws.pick('feat', list(FeatKind)).value!r}"
    lines = [f"[{deck}.Card{number}]", "copies = 12", f"effects = [{effects}]"]
    return "\n".join(["", *lines, maybe(contract), maybe('scrambled-by = ["belt", "satellite"]')])


def pack_with_invented_cards(seed):
    draws, text = Draws(seed), GAME.house_pack_text()
    for number, deck in enumerate([*Deck] * 4):
        while True:
            card = invented_card(deck, number, draws)
            with suppress(BadFile):
                (face,) = parse_toml(card, "card")[deck].values()
                if not any(convert(face, Card, "card").faults_in(deck)):
                    break
        text += card
    return text


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(scaled(1, 6)))
def test_no_card_that_a_pack_accepts_breaks_the_game_or_the_bot(seed):
    pack = pack_with_invented_cards(seed)
    play_at_random(Scene(GAME, dice=DiceSource.BOX, seed=seed, players=3, pack=pack), seed, 900)
    result = Match(GAME, agree(GAME, seed=seed, players=2, bots=[0, 1], pack=pack)).result
    assert result.scores[result.winners[0]] >= 20


def whole_words(thing):
    """All that a large display says of it: everything but ids, values and short forms."""
    if isinstance(thing, str):
        yield thing
    elif isinstance(thing, list | tuple):
        for item in thing:
            yield from whole_words(item)
    elif isinstance(thing, Struct):
        for field in set(thing.__struct_fields__) - {"id", "value", "short", "facts", "pieces"}:
            yield from whole_words(getattr(thing, field))
    elif callable(thing):
        yield from whole_words(thing())


@pytest.mark.parametrize("mode", list(Mode))
def test_only_short_forms_abbreviate(mode):
    abbreviation = re.compile(r"\b(fusn|uran|know|antitox|fwd|hp|pts|sats|s[1-4])\b", re.IGNORECASE)
    scene, draws = Scene(GAME, mode=mode, dice=DiceSource.BOX, players=3), Draws(1)
    for _ in range(200):
        said = whole_words([scene.prompt, scene.events, scene.view(0)])
        assert not abbreviation.findall(" ".join(said))
        scene.answer(draws.pick("option", scene.options[:8]))
