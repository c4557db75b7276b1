import pytest

from rules_core.games.kobold_racing import GAME
from rules_core.games.kobold_racing.track import Square
from tests.rules_core.games.kobold_racing.table import SHEETS, Table


@pytest.mark.parametrize(
    ("ahead", "speed", "swerves"),
    [(0, 2, 1), (1, 3, 1), (2, 3, 2), (3, 3, 2), (4, 4, 2), (5, 4, 2)],
)
def test_an_npc_goes_faster_the_more_players_are_ahead(ahead, speed, swerves):
    players = {kobold: (20 if n < ahead else 1, n + 1) for n, kobold in enumerate(SHEETS[:5])}
    table = Table(bonk=(1, 6), **players)
    assert table.at("bonk")[0] == 1 + speed
    assert f"speed {speed} with {swerves} swerve" in table.events[0].why


def test_bonk_swerves_round_a_barrel():
    assert Table(bonk=(4, 3), grub=(1, 6)).at("bonk") == (6, 2)


def test_an_npc_ignores_items():
    table = Table(bonk=(4, 1), grub=(1, 6))
    assert (table.at("bonk"), table["bonk"].items) == ((6, 1), [])


def test_an_npc_that_cannot_pass_rams_with_four_dice_and_keeps_its_gear():
    table = Table(bonk=(22, 3), grub=(23, 3), skit=(23, 4))
    assert table.dice == (4, 3)
    table.answer(2, 0)
    assert (table.at("bonk"), table["bonk"].gear) == ((23, 3), 2)
    assert (table.at("grub"), table["grub"].hp) == ((25, 3), 8)


def test_an_npc_waits_behind_other_npcs():
    table = Table(bonk=(22, 3), grub=(1, 1), will=(23, 3), twang=(23, 4))
    assert (table.at("bonk"), table.mover) == ((22, 3), "grub")


def test_an_npc_spun_out_on_its_own_turn_does_not_attack():
    table = Table(twang=(22, 3), grub=(23, 3), skit=(23, 4))
    table.answer(0, 2)
    assert (table.at("twang"), table["twang"].skips) == ((20, 3), True)
    assert table.prompt.ask == "move"


def test_twang_shoots_the_nearer_of_two_players():
    table = Table(twang=(1, 2), skit=(6, 2), grub=(7, 2))
    assert (table.at("twang"), table.dice) == ((4, 2), (3, 4))
    table.answer(2)
    assert (table["skit"].hp, table["grub"].hp) == (4, 10)


@pytest.mark.parametrize(
    ("npc", "grub", "dice"),
    [("bonk", (5, 2), (4, 4)), ("arcane", (1, 2), (3, 3)), ("will", (5, 1), (3, 3))],
)
def test_each_npc_attacks_in_its_own_way_after_moving(npc, grub, dice):
    start = (2, 2) if npc == "arcane" else (1, 2)
    table = Table(**{npc: start}, grub=grub)
    assert (table.at(npc), table.dice) == ((4, 2), dice)


def test_npcs_do_not_attack_each_other():
    table = Table(will=(1, 2), grub=(1, 6), bonk=(4, 2))
    assert (table.at("will"), table.prompt.ask) == ((3, 2), "move")


def test_one_hit_does_nothing_to_an_npc_and_two_cost_it_a_turn():
    table = Table(fletch=(1, 2), bonk=(4, 2))
    table.answer("action")
    assert table.dice == (3, 3)
    table.answer(1, "straight-on", "keep")
    assert table.at("bonk") == (6, 2)
    table.answer("action", 2, "straight-on", "keep")
    assert (table.at("bonk"), table["bonk"].skips) == ((6, 2), False)


def test_single_hits_never_add_up():
    table = Table(fletch=(1, 2), bonk=(4, 2))
    table.answer("action", 1, "straight-on", "keep", "action", 1)
    assert not table["bonk"].skips


def test_grub_shoves_will_into_the_wall_for_one_skipped_turn():
    table = Table(grub=(1, 3), will=(1, 2))
    table.answer("side-up", 3, 0)
    assert table.dice == (2, 3)
    table.answer(2, "keep")
    assert (table.at("will"), table.at("grub")) == ((1, 1), (1, 2))
    assert not table["will"].skips


def test_if_an_npc_wins_every_player_loses():
    result = Table(bonk=(39, 4), grub=(1, 1)).result
    assert (result.winners, result.headline) == ([], "Bonk beats you all")


def test_an_npc_drives_through_where_a_barrel_was():
    table = Table(grub=(1, 6), bonk=(4, 3))
    table.state.smashed.append(Square(5, 3))
    table.answer("straight-on", "keep")
    assert table.at("bonk") == (6, 3)


def test_an_npc_swerves_round_a_player_rather_than_ram():
    table = Table(bonk=(1, 2), grub=(2, 2))
    assert (table.at("bonk"), table.prompt.ask) == ((4, 1), "move")


def test_an_npc_with_no_speed_left_does_not_ram():
    table = Table(arcane=(1, 2), grub=(5, 2))
    assert (table.at("arcane"), table.prompt.ask) == ((4, 2), "move")


def test_an_npc_with_a_choice_of_targets_takes_the_one_furthest_ahead():
    pack = GAME.house_pack_text().replace('aim = "front", range = 1', 'aim = "near", range = 9')
    table = Table(bonk=(1, 2), grub=(2, 5), skit=(7, 5), pack=pack)
    table.answer(1)
    assert (table["grub"].hp, table["skit"].hp) == (10, 5)


def test_an_npc_has_no_more_swerves_than_its_pace_gives():
    # The way on from (21, 1) is two diagonals, and with nobody ahead it has one swerve.
    assert Table(bonk=(21, 1), grub=(1, 6)).at("bonk") == (22, 2)
