import pytest

from rules_core.conformance import check_game
from rules_core.engine import Mode
from rules_core.games.constellations import GAME
from tests.rules_core.games.any_preset import held_to
from tests.rules_core.games.constellations.hidden import scramble
from tests.rules_core.games.constellations.table import Table, stars
from tests.rules_core.scene import Scene


@pytest.mark.parametrize(
    ("preset", "forced"), [(None, True), ("evening", True), ("rulebook", False)]
)
def test_only_the_house_rule_forces_a_claim(preset, forced):
    table = Table("BBG", "AAAD", turns_unclaimed=19, preset=preset)
    table.play("BBDA")
    table.state.hands[1] += stars("AAAD")
    table.begin_turn()
    assert "claim-lyra" in table.options
    assert ("alpha" not in table.options) == forced
    assert ("turns-unclaimed" in [field.id for field in table.runner.fields()]) == forced
    lessons = GAME.guide(Mode.ASSIST, table.state.setup).lessons
    assert any("can claim must" in line for lesson in lessons for line in lesson.lines) == forced


def test_the_order_of_play_goes_round_the_table_and_not_partner_by_partner():
    game = Scene(GAME, players=4, seed=2)
    first = game.prompt.seat
    for _ in range(6):
        game.answer(game.options[-1])
    assert game.runner.rules.order_of_play(game.state) == [(first + n) % 4 for n in range(4)]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("preset", GAME.presets, ids=lambda preset: preset.id)
def test_each_preset_keeps_the_contract(preset, mode):
    secrets = scramble if mode is Mode.REFEREE else None
    check_game(held_to(GAME, preset), mode, players=3, seed=2, steps=30, scramble=secrets)


@pytest.mark.parametrize(("preset", "held"), [(None, 4), ("rulebook", 4), ("evening", 3)])
def test_only_the_house_rule_skips_a_draw_and_only_the_first(preset, held):
    game = Scene(GAME, preset=preset)
    first, pile = game.prompt.seat, len(game.state.pile)
    assert len(game.state.hands[first]) == held
    while game.state.mover == first:
        game.answer(game.options[-1])
    assert "draw" in game.kinds and len(game.state.pile) < pile
    assert ("no-draw" in Scene(GAME, mode=Mode.ASSIST, preset=preset).kinds) == (held == 3)
