import json

import pytest
from click.testing import CliRunner

from firmware_py.cli.main import starboard
from rules_core.catalog import all_games, find_game

MODES = [(game.id, mode) for game in all_games() for mode in game.modes]


def rules(*arguments):
    return CliRunner().invoke(starboard, ["rules", *map(str, arguments)])


def words(text):
    return " ".join(text.split())


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_the_text_has_every_lesson_and_the_legend_with_players_by_name(game, mode):
    taught = json.loads(rules(game, "--mode", mode, "--json").output)
    assert (taught["game"], taught["mode"]) == (game, mode) and taught["lessons"]
    text = words(rules(game, "--mode", mode).output)
    lines = [line for lesson in taught["lessons"] for line in (lesson["title"], *lesson["lines"])]
    assert [line for line in (*lines, *taught["legend"].values()) if words(line) not in text] == []
    assert not any("\ufdd0" <= letter <= "\ufdef" for letter in text)


def test_it_follows_a_pack_whose_words_are_never_markup(tmp_path):
    pack = tmp_path / "mine.toml"
    pack.write_text(find_game("blast-off").house_pack_text().replace('"Venus"', '"[b]Vulcan"'))
    assert "[b]Vulcan" in rules("blast-off", "--pack", pack).output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess"], "chess"),
        (["blast-off", "--players", 5], "1 to 4 players"),
        (["blast-off", "--mode", "solo"], "solo"),
        (["blast-off", "--option", "moon-hip=on"], "moon-hop"),
        (["blast-off", "--pack", "missing.toml"], "missing.toml"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    done = rules(*arguments)
    assert done.exit_code == 2 and message in done.stderr
