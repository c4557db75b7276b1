"""`starboard roll`."""

import sys

import click

from firmware_py.cli import options as shared
from firmware_py.cli.dice_argument import dice_argument, read_dice
from firmware_py.script.json_lines import print_json
from firmware_py.seeds import seed_or_fresh
from rules_core.tray import Tray


@click.command("roll", short_help="Roll any dice.")
@dice_argument
@click.option("--times", type=click.IntRange(1, 10**9), default=1, help="Roll again and count.")
@shared.seed_option
@shared.json_flag
@shared.remember_state_dir
def command(dice: tuple[str, ...], times: int, seed: int | None, as_json: bool) -> None:
    """Roll DICE, and show each die and the total.

    \b
      d20  2d8  d%  4dF   dice of 2 to 1,000 sides, percentile and Fate dice
      2d6+3  d20-d4       added and taken away
      4d6kh3  4d6dl1      keep or drop the highest or lowest: kh kl dh dl
      '3d6!'              the highest face is thrown again and added
      '6d6>=5'            count the dice that show at least 5; also > <= < =
      'd[hit,hit,miss]'   your own faces
      letter  colour  storm1  storm2  storm3

    \b
    Example:
      starboard roll 4d6kh3
      starboard roll storm2 --times 1000 --json
    """
    notation, tray = read_dice(dice), Tray(seed_or_fresh(seed))
    if as_json:
        print_json({"counts": tray.tally(notation, times)})
    elif times == 1:
        faces = tray.throw(notation)
        if sys.stdout.isatty():
            from firmware_py.terminal.dice import print_dice

            print_dice(notation.widget(faces))
        click.echo(notation.spelled(faces))
    else:
        from firmware_py.terminal.charts import print_bars

        counts = tray.tally(notation, times)
        print_bars([(face, count / times, f"{count:,}") for face, count in counts.items()])
