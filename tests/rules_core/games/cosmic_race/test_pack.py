import pytest

from rules_core.engine import BadFile, Match, agree
from rules_core.games.cosmic_race import GAME
from rules_core.games.cosmic_race.track import lay_track
from tests.rules_core.scene import Scene

HOUSE = GAME.house_pack_text()
OPEN = "../../../.."


def pack_with(*tiles, station=OPEN):
    """The house pack with other maps, whose lanes are parted by slashes."""

    def table(header, lanes):
        return f'{header}\nmap = """\n' + lanes.replace("/", "\n") + '\n"""\n'

    maps = [table("[fuel-station]", station), *(table("[[tiles]]", tile) for tile in tiles)]
    return HOUSE.partition("[fuel-station]")[0] + "".join(maps)


def loaded(text):
    return agree(GAME, seed=1, pack=text).setup(GAME).pack


def test_a_map_may_have_stray_spaces_blank_lines_and_small_letters():
    pack = loaded(pack_with(" . o //*  # /../\t..", OPEN, OPEN))
    assert pack.tiles[0].lanes == [".O", "*#", "..", ".."]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (pack_with(OPEN, OPEN, OPEN + "/.."), r"tiles\[3\].map has 5 lanes, the others have 4"),
        (pack_with(OPEN, "../../..", OPEN), r"tiles\[2\].map has 3 lanes"),
        (pack_with("../.x/../..", OPEN, OPEN), r"tiles\[1\].map has 'X' in lane 2"),
        (pack_with("../.../../..", OPEN, OPEN), "3 spaces in lane 2, but 2 in lane 1"),
        (pack_with(OPEN, OPEN), "tiles should be .* at least 3"),
        (pack_with(*["OO/../../.."] * 3), "can need 6 Obstacle Spaceships"),
        (pack_with(*["**/**/**/*."] * 3), "can need 21 stars"),
        (pack_with(OPEN, ".#/##/#./##", OPEN), "no way through"),
        (pack_with(OPEN, OPEN, OPEN, station="#/#/#/#"), "fuel-station.map has no way through"),
        (pack_with("./#/#/#", "#/#/#/.", OPEN), r"1, 2, 3 leave no way through"),
        (pack_with("O#/#./##/##", OPEN, OPEN), r"tiles\[1\].map has an Obstacle Spaceship that no"),
        (pack_with(OPEN, "O.#/##./###/###", OPEN), r"tiles\[2\].map has an Obstacle Spaceship"),
        (
            pack_with("O./##/##/##", "#./../../..", OPEN),
            r"1, 2, 3 leave an Obstacle Spaceship that no push clears",
        ),
        (pack_with("/".join(["." * 21] * 4), OPEN, OPEN), "longer than the limit of 20"),
        (pack_with("/".join("." * 9), OPEN, OPEN), "has 9 lanes; a track has 4 to 8"),
        (pack_with(*["**/**/**/.."] * 3, station="*/*/*/."), "can need 21 stars"),
        (pack_with(OPEN, OPEN, OPEN, station=OPEN + "/.."), "fuel-station.map has 5 lanes"),
        (HOUSE.replace("forward = 3", "forward = 4"), "steering has 10 tiles; the grid takes 9"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_an_impossible_pack_is_refused_with_the_reason(text, complaint):
    with pytest.raises(BadFile, match=complaint):
        loaded(text)


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("tile", ["./././.", "O/*/#/.", "*.#/#../.#O/.#./..*/###"])
def test_bots_finish_on_the_shortest_and_oddest_tracks(tile, players):
    pack = pack_with(tile, tile, tile, station="/".join("." for _ in tile.split("/")))
    for seed in range(5):
        settings = agree(GAME, seed=seed, players=players, bots=range(players), pack=pack)
        assert Match(GAME, settings).result


@pytest.mark.parametrize(
    "tile",
    ["O./##/##/##", "##/##/##/.O", ".O#/#../###/###", "..#/O#./###/###", "#.#/.O#/##./###"],
)
def test_an_obstacle_spaceship_may_bar_the_way_if_it_can_be_pushed_clear_or_passed(tile):
    assert loaded(pack_with(tile, OPEN, OPEN)).tiles[0].count("O") == 1


def test_a_track_may_use_every_piece_and_the_largest_maps():
    empty, full = (
        "/".join(["." * 20] * 8),
        "/".join(["*" * 20, "O" * 5 + "." * 15, *["." * 20] * 6]),
    )
    assert loaded(pack_with(full, empty, empty, station=empty)).lanes == 8


def test_the_station_follows_two_tiles_of_any_length():
    pack = loaded(pack_with("./././.", ".../.../.../...", OPEN))
    assert lay_track(pack, [0, 1, 2], []).station_row == 5


def two_sided(front, back):
    """For `pack_with`."""
    return f'{front}\n"""\n[tiles.back]\nmap = """\n{back}'


def end_tile(key, lanes):
    return f'[{key}]\nmap = """\n' + lanes.replace("/", "\n") + '\n"""\n'


def test_seven_tiles_with_two_sides_are_laid_either_side_up_and_none_twice():
    pack, seen = pack_with(*[two_sided("../../../..", "#./../../..")] * 7), set()
    for seed in range(20):
        race = Scene(GAME, pack=pack, seed=seed)
        listing = next(widget for widget in race.view() if widget.title == "Tiles to lay")
        names = [row.name for row in listing.rows if row.name != "Fuel Station"]
        assert len({name.removesuffix("B") for name in names}) == 3
        backs = [row for row, name in zip((1, 3, 7), names, strict=True) if name.endswith("B")]
        assert [space.row for space in race.state.track.asteroids] == backs
        seen.update(names)
    printed = {part.layout.title for part in GAME.kit(race.state.setup).parts[1:15]}
    assert seen == printed == {f"Track tile {n}{side}" for n in range(1, 8) for side in ("", "B")}


def test_the_start_and_finish_tiles_may_have_spaces_of_their_own():
    ends = end_tile("start-tile", "..*/.../.../...") + end_tile("finish-tile", "././#/.")
    track = lay_track(loaded(pack_with(OPEN, OPEN, OPEN) + ends), [0, 1, 2], [5])
    assert (track.station_row, track.finish_row) == (3 + 2 + 2 + 1, 3 + 4 * 2 + 1 + 1)
    assert [star.space.row for star in track.stars] == [3]
    assert [space.row for space in track.asteroids] == [12]


def test_the_two_sides_of_a_tile_never_need_pieces_at_once():
    assert loaded(pack_with(two_sided("OO/OO/../..", "OO/../../OO"), OPEN, OPEN))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (pack_with(OPEN, two_sided(OPEN, "../.x/../.."), OPEN), r"tiles\[2\].back.map has 'X'"),
        (pack_with(OPEN, two_sided(OPEN, OPEN + "/.."), OPEN), r"tiles\[2\].back.map has 5 lanes"),
        (pack_with("./#/#/#", two_sided(OPEN, "#/#/#/."), OPEN), "1, 2B, 3 leave no way"),
        (pack_with(*[two_sided(OPEN, "OO/../../..")] * 3), "can need 6 Obstacle"),
        (pack_with(*[two_sided(OPEN, OPEN)] * 9), "have 18 sides; the limit is 16"),
        (HOUSE + end_tile("finish-tile", "././././."), "finish-tile.map has 5 lanes"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_fault_on_a_back_or_an_end_tile_is_named(text, complaint):
    with pytest.raises(BadFile, match=complaint):
        loaded(text)
