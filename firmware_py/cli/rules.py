"""`starboard rules`."""

from pathlib import Path

import click
from msgspec.structs import replace

from firmware_py.cli import options as shared
from firmware_py.script.json_lines import print_json
from firmware_py.store.packs import pack_text
from firmware_py.table.fitting import in_full
from firmware_py.terminal.lessons import print_guide
from rules_core.catalog import find_game
from rules_core.engine import Kind, Lesson, Mode, agree, counted
from rules_core.engine.mentions import with_names


@click.command("rules", short_help="Say how to play a game.")
@click.argument("game_id", metavar="GAME")
@click.option(
    "--mode",
    type=click.Choice(Mode, case_sensitive=False),
    help="assist: you keep the board. referee (the default): the box does.",
)
@shared.players_option
@shared.table_options
@shared.pack_option
@shared.json_flag
@shared.remember_state_dir
def command(
    game_id: str,
    mode: Mode | None,
    players: int | None,
    options: dict[str, str],
    pack: Path | None,
    as_json: bool,
) -> None:
    """How to play, as the box teaches it to a table with these settings.

    \b
    Example:
      starboard rules cosmic-race --mode assist --players 1
    """
    game = find_game(game_id)
    text = pack_text(pack, game)
    settings = agree(game, seed=0, players=players, mode=mode, options=options, pack=text)
    setup = settings.setup(game)
    guide = game.guide(settings.mode, setup)
    guide = with_names(replace(guide, lessons=list(map(_in_full, guide.lessons))), setup.names)
    if as_json:
        table = {"game": game.id, "mode": settings.mode, "players": setup.players}
        taught = {"lessons": guide.lessons, "legend": guide.legend, "tips": guide.tips}
        print_json(table | taught)
    else:
        values = ", house values" * (setup.pack.house and game.kind is Kind.GAME)
        table_in_words = f"{settings.mode} mode, {counted(setup.players, 'player')}{values}"
        print_guide(f"{setup.title}: {table_in_words}", guide)


def _in_full(lesson: Lesson) -> Lesson:
    return replace(lesson, picture=in_full([lesson.picture])[0]) if lesson.picture else lesson
