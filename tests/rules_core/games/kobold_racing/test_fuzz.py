"""Any pack that is accepted can be raced, and is raced as it was typed."""

import json
import tomllib
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from rules_core.engine import BadFile, DiceSource, Match, Mode, agree
from rules_core.engine.draws import Draws
from rules_core.engine.requests import explain
from rules_core.games.kobold_racing import GAME
from tests.rules_core.games.kobold_racing.test_pack import loaded, pack_with

RANDOM_STEPS = 60


def between(least, most):
    """Faults live at the ends."""
    return st.sampled_from([least, most]) | st.integers(least, most)


def table(optional=None, **keys):
    keys = {key.replace("_", "-"): values for key, values in keys.items()}
    return st.fixed_dictionaries(keys, optional=optional)


def effect(kind, **keys):
    return table(kind=st.just(kind), **keys)


def named(part, least, most):
    def name(parts):
        return [{"name": f"Name {number}", **part} for number, part in enumerate(parts)]

    return st.lists(part, min_size=least, max_size=most).map(name)


@st.composite
def rooms(draw):
    """Two open lines for the start, and then whatever leaves a way to the finish."""
    lanes, lines = draw(between(4, 10)), draw(between(1, 12))
    squares = st.lists(st.sampled_from("...?o##"), min_size=lanes, max_size=lanes)
    columns = [["."] * lanes]
    for _ in range(lines):
        column, ahead = draw(squares), columns[0]
        column[draw(st.sampled_from([n for n in range(lanes) if ahead[n] in ".?"]))] = "."
        columns.insert(0, without_dead_ends(column, ahead))
    if "#" in columns[0] or "o" in columns[0]:
        columns.insert(0, ["."] * lanes)
    rows = ("?" + "".join(row) for row in zip(*columns, strict=True))
    return [{"name": "Cave", "map": "\n".join(rows)}]


def without_dead_ends(column, ahead):
    lanes = range(len(column))

    def beside(others):
        return {lane for lane in lanes if others & {lane - 1, lane, lane + 1}}

    ways = beside({lane for lane in lanes if ahead[lane] in ".?"})
    for _ in lanes:
        ways |= beside({lane for lane in ways if column[lane] in ".?"})
    return [column[lane] if lane in ways else "#" for lane in lanes]


DICE, DC, POINTS, STEPS = between(1, 12), between(2, 6), between(1, 99), between(0, 9)
ATTACK = effect(
    "attack",
    aim=st.sampled_from(["front", "back", "near", "burst", "leader"]),
    dice=DICE,
    against=st.sampled_from(["physical", "magic"]),
    range=between(1, 20),
)
HEAL = effect("heal", hp=POINTS)
ACTIVE = ATTACK | HEAL | effect("boost", speed=STEPS, swerves=between(1, 9))
PASSIVE = effect("shield", least=POINTS) | effect("trap", gears=between(1, 5))
FULL_ACTION = table(
    name=st.just("Dash"),
    optional={
        "speed": STEPS,
        "swerves": STEPS,
        "extra-speed": between(-9, 9),
        "collision-dice": between(0, 6),
        "jump": st.booleans(),
        "then": ATTACK | HEAL | effect("hurt", damage=POINTS),
    },
)
GEARS = st.builds(
    lambda first, others: [first, *others],
    st.tuples(between(1, 9), between(1, 9)),
    st.lists(st.tuples(between(1, 9), STEPS), min_size=1, max_size=5),
)
KOBOLD = table(
    weight=between(0, 6),
    hp=POINTS,
    physical=DC,
    magic=DC,
    gears=GEARS,
    action=table(name=st.just("Poke"), effect=ACTIVE),
    full_action=FULL_ACTION,
)


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return json.dumps(value)


PACKS = table(
    game=st.just(GAME.id),
    initiative=table(dice=DICE, dc=DC),
    barrel_dice=DICE,
    hand_limit=between(1, 5),
    rooms=rooms(),
    kobolds=named(KOBOLD, 1, 3),
    items=named(table(effect=ACTIVE | PASSIVE, copies=between(1, 20)), 1, 3),
    npcs=named(table(gear=between(1, 6), weight=between(0, 6), attack=ATTACK), 4, 4),
).map(lambda pack: "\n".join(f"{key} = {as_toml(value)}" for key, value in pack.items()))

OPTIONS = table(**{option.id: st.sampled_from(option.values) for option in GAME.options})


@settings(max_examples=25)
@given(PACKS, between(1, 8), OPTIONS, st.sampled_from(Mode), st.sampled_from(DiceSource))
def test_random_play_never_breaks_a_valid_pack(pack, players, options, mode, dice):
    options = options if mode is Mode.REFEREE else {"npcs": options["npcs"]}
    agreed = agree(GAME, seed=1, players=players, pack=pack, options=options, mode=mode, dice=dice)
    match, whims = Match(GAME, agreed), Draws(1)
    while match.prompt and match.step < RANDOM_STEPS:
        option = whims.pick("option", match.prompt.options)
        explain(option.why)
        match.view()
        match.answer(option.id)
        if mode is Mode.REFEREE:
            assert_nothing_is_lost_or_stacked(match._runner.state, tomllib.loads(pack))


def assert_nothing_is_lost_or_stacked(race, typed):
    held = [card for cart in race.carts for card in cart.items]
    copies = {card: item["copies"] for card, item in enumerate(typed["items"])}
    assert Counter([*race.deck, *race.discards, *held]) == copies
    squares = {cart.square for cart in race.carts}
    assert len(squares) == len(race.carts) and squares <= race.track.floor - race.barrels
    for player in race.players:
        sheet = typed["kobolds"][player.kobold]
        assert 1 <= player.hp <= sheet["hp"] and 1 <= player.gear <= len(sheet["gears"])
        assert len(player.items) <= typed["hand-limit"]


@settings(max_examples=25)
@given(PACKS, between(1, 8), OPTIONS)
def test_bots_finish_on_a_valid_pack(pack, players, options):
    agreed = agree(GAME, seed=1, players=players, bots=range(players), pack=pack, options=options)
    assert Match(GAME, agreed).result


LANE = st.text("......#o?O \t", min_size=2, max_size=3)


@given(st.lists(LANE, min_size=4, max_size=4).map("/".join) | st.text(max_size=20))
def test_any_text_is_the_map_in_play_or_is_refused_as_a_room(text):
    room = json.dumps(text, ensure_ascii=False)[1:-1]
    try:
        track = loaded(pack_with("..../..../..../....", room)).track
    except BadFile as refusal:
        # What TOML itself cannot hold is refused by its line instead.
        assert "rooms[" in str(refusal) or not text.isprintable()
        return
    in_play = [ground for square, ground in track.ground.items() if 4 < square.line < track.finish]
    assert "".join(in_play) == "".join(text.lower().replace("/", " ").split())
