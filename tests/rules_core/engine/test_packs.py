from enum import StrEnum
from typing import Annotated

import pytest
from msgspec import Meta

from rules_core.catalog import all_games
from rules_core.engine import BadFile, Impossible, Pack, PackPart
from rules_core.engine.documents import decode_text
from rules_core.engine.packs import read_pack


class Kind(StrEnum):
    HOT_ROCK = "hot-rock"
    ICE = "ice"


class Tile(PackPart, frozen=True):
    rows: tuple[str, ...]
    kind: Kind = Kind.ICE

    def __post_init__(self):
        if len(self.rows) != 2:
            raise Impossible("rows", f"has {len(self.rows)} lanes, not 2")


class Toy(Pack, frozen=True):
    hand_size: Annotated[int, Meta(ge=1, le=9)]
    tiles: tuple[Tile, ...]
    prices: dict[str, Annotated[int, Meta(ge=0, le=9)]] = {}  # noqa: RUF012


CLEAN = """game = "toy"
house = true
hand-size = 5
prices = { ore = 2 }
[[tiles]]
rows = ["..", "#."]
kind = "hot-rock"
"""


def read(raw):
    raw = raw.encode() if isinstance(raw, str) else raw
    return read_pack(decode_text(raw, "toy.toml"), Toy, "toy", "toy.toml")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" = ", "\t=\t").replace("\n", "  \n"),
        CLEAN.replace('"toy"', "“Toy”").replace("true", "True"),
        CLEAN.replace("hand-size", "Hand_Size").replace("hot-rock", " Hot Rock "),
        CLEAN.replace("5", '" 5"'),
        CLEAN.replace(" = 5", "\u00a0= 5"),
    ],
)
def test_a_pack_reads_the_same_however_it_was_saved(saved):
    tile = Tile(("..", "#."), Kind.HOT_ROCK)
    assert read(saved) == Toy(5, (tile,), {"ore": 2}, game="toy", house=True)


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (CLEAN.replace("rows", "rws"), "tiles[1].rws is an unknown key; did you mean 'rows'?"),
        (CLEAN.replace('"..", ', ""), "tiles[1].rows has 1 lanes, not 2"),
        (CLEAN.replace("= 5", "= 50"), "hand-size should be a whole number of at most 9"),
        (CLEAN.replace("= 2", "= -2"), "prices.ore should be a whole number of at least 0"),
        (CLEAN.replace("= 5", '= "five"'), "hand-size should be a whole number, not text"),
        (CLEAN.replace("hand-size = 5", ""), "hand-size is missing"),
        (CLEAN.replace("house", "hand_size"), "hand-size is given twice"),
        (CLEAN.replace("hot-rock", "hot-rok"), "did you mean 'hot-rock'?"),
        (CLEAN.replace('"toy"', '"chess"'), "is a pack for 'chess', not for toy"),
        (CLEAN.replace("= 5", "5"), "line 3"),
        ("", "game is missing"),
        ("format = 2\nnew-thing = 1\n" + CLEAN, "needs a newer Starboard"),
        (b"\x89PNG\n\x81", "not UTF-8"),
        ("format = " + "9" * 5000 + "\n" + CLEAN, "far too large"),
        ("format = 0x" + "f" * 5000 + "\n" + CLEAN, "far too large"),
        (f'format = "{"9" * 5000}"\n' + CLEAN, "needs a newer Starboard"),
        (CLEAN.replace("= 5", f'= "0x{"f" * 5000}"'), "hand-size should be a whole number"),
        ("#" * (1024 * 1024 + 1), "limit of 1 MB"),
        ("a = " + "[" * 40 + "]" * 40, "limit of 32 levels"),
        ("a = " + "[" * 100_000, "limit of 32 levels"),
        ("a" + ".a" * 400_000 + " = 1", "limit of 32 levels"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_fault_is_named_with_its_file_and_key(saved, message):
    with pytest.raises(BadFile, match=r"^toy\.toml: ") as fault:
        read(saved)
    assert message in str(fault.value)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('name = "Our “best” pack"'.encode(), "Our “best” pack"),
        ("name = “Zoë’s “best” pack”  # it’s ours".encode(), "Zoë’s “best” pack"),
        ('name = "Zoë"'.encode("cp1252"), "Zoë"),
    ],
)
def test_a_name_keeps_its_own_quotes_and_accents_beside_mended_ones(typed, name):
    assert read(typed + b"\n" + CLEAN.replace('"toy"', "“toy”").encode()).name == name


LONG = """game = "toy"  # [not] a = table
name = \'\'\'
[[tiles]]\'\'\'
"Hand Size" = 5
prices.ore = 2
tiles = [
    { rows = ["..", "#."] },  # first
    { kind = "ice", rows = [
        "..",
        "##",
    ] },
]
"""


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        (LONG.replace("= 5", "= 50"), "at most 9 (line 4)"),
        (LONG.replace("= 2", "= -2"), "at least 0 (line 5)"),
        (
            LONG.replace('"ice"', '"mud"'),
            "tiles[2].kind cannot be 'mud'; choose from hot-rock, ice (line 8)",
        ),
        (
            LONG.replace('"##"', "7"),
            "tiles[2].rows[2] should be text, not a whole number (line 10)",
        ),
        (CLEAN + "\n[[tiles]]\n", "tiles[2].rows is missing (line 9)"),
        (
            CLEAN + '[[tiles]]\nkind = "a[0]"',
            "tiles[2].kind cannot be 'a[0]'; choose from hot-rock, ice (line 9)",
        ),
    ],
    ids=lambda value: value[-20:],
)
def test_a_fault_counts_rows_from_one_and_gives_its_line(text, ending):
    with pytest.raises(BadFile) as fault:
        read(text)
    assert str(fault.value).endswith(ending)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_each_house_pack_says_that_it_is_one(game):
    assert read_pack(game.house_pack_text(), game.pack, game.id, "house").house
