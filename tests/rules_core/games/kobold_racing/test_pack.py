import pytest

from rules_core.engine import BadFile, Match, Mode, agree
from rules_core.games.kobold_racing import GAME
from rules_core.games.kobold_racing.track import Square, steps_to_finish
from tests.rules_core.games.kobold_racing.table import usual
from tests.rules_core.scene import Scene

HOUSE = GAME.house_pack_text()
OPEN = "..../..../..../...."


def pack_with(*rooms):
    """The house pack with other rooms, whose lanes are parted by slashes."""
    maps = (lanes.replace("/", "\n") for lanes in rooms)
    tables = "".join(f'[[rooms]]\nname = "Cave"\nmap = """\n{lanes}\n"""\n' for lanes in maps)
    return HOUSE.partition("[[rooms]]")[0] + tables + HOUSE[HOUSE.index("[[kobolds]]") :]


def loaded(text):
    return agree(GAME, seed=1, pack=text).setup(GAME).pack


def test_the_house_pack_has_forty_lines_six_kobolds_and_sixteen_cards():
    pack = loaded(HOUSE)
    assert pack.house
    assert (pack.track.finish, len(pack.track.lanes), len(pack.kobolds)) == (41, 6, 6)
    assert sum(item.copies for item in pack.items) == 16


def test_a_map_may_have_stray_spaces_blank_lines_and_capitals():
    pack = loaded(pack_with(" . . O . //..? ./\t..../..#."))
    assert pack.rooms[0].lanes == ["..o.", "..?.", "....", "..#."]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (pack_with(OPEN, OPEN, OPEN + "/...."), r"rooms\[3\].map has 5 lanes, the others have 4"),
        (pack_with("../../.."), r"rooms\[1\].map has 3 lanes"),
        (pack_with(OPEN, "../.x/../.."), r"rooms\[2\].map has 'x' in lane 2"),
        (pack_with(OPEN, "../.../../.."), "3 squares in lane 2, but 2 in lane 1"),
        (pack_with("../../../.."), "have 2 lines in all"),
        (pack_with(".#../..../..../...."), "4 open squares on each of lines 1 and 2"),
        (pack_with("..#/..#/..#/..."), "too few open squares for 12 carts"),
        (pack_with(OPEN, ".#/.o/.#/.#"), r"rooms\[2\].map has a dead end at column 1"),
        (pack_with(OPEN, "..#/###/.../..."), "dead end at column 2 of lane 1"),
        (HOUSE.replace("[[2, 1], [3", "[[2, 0], [3", 1), r"kobolds\[1\].gears has no swerve"),
        (HOUSE.replace('"Skit"', '"grub"'), r"kobolds\[2\].name repeats 'grub'"),
        (HOUSE.replace('"boost", speed = 2', '"boost"'), r"items\[1\].effect adds nothing"),
        (HOUSE.replace('"leader"', '"leeder"'), "did you mean 'leader'"),
        (HOUSE[: HOUSE.index("[[items]]")] + HOUSE[HOUSE.index("[[npcs]]") :], "items is empty"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_an_impossible_pack_is_refused_with_the_reason(text, complaint):
    with pytest.raises(BadFile, match=complaint):
        loaded(text)


@pytest.mark.parametrize("players", [1, 8])
@pytest.mark.parametrize("room", [".../.../.../...", "...#.?.../...#.###./...#.#.o./.....#..."])
def test_bots_finish_on_the_shortest_and_narrowest_maps(room, players):
    for seed in range(3):
        settings = agree(
            GAME, seed=seed, players=players, bots=range(players), pack=pack_with(room)
        )
        assert Match(GAME, settings).result


@pytest.mark.parametrize("mode", list(Mode))
def test_an_owner_may_race_with_a_single_kobold(mode):
    second = HOUSE.index('[[kobolds]]\nname = "Skit"')
    pack = HOUSE[:second] + HOUSE[HOUSE.index("[[items]]") :]
    scene = Scene(GAME, mode=mode, players=3, pack=pack)
    while not scene.state.order:
        scene.answer(usual(scene))
    assert [player.weight for player in scene.state.players] == [3, 3, 3]


def test_the_way_to_the_finish_is_counted_in_steps_round_the_walls():
    track = loaded(pack_with("..#./..#./..#./....")).track
    steps = steps_to_finish(track, track.barrels)
    assert [steps[Square(2, lane)] for lane in (1, 2, 3, 4)] == [5, 4, 3, 3]


def test_a_map_may_have_two_hundred_lines_and_no_more():
    def straight(lines):
        return pack_with("/".join(["." * lines] * 4))

    assert loaded(straight(200)).track.finish == 201
    with pytest.raises(BadFile, match="have 201 lines in all"):
        loaded(straight(201))


def test_twelve_open_squares_are_enough():
    assert loaded(pack_with(".../.../.../...")).track.finish == 4
