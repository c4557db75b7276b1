"""`starboard roll`."""

import click

from firmware_py.cli import options as shared
from firmware_py.script.json_lines import print_json
from firmware_py.seeds import seed_or_fresh
from rules_core.tray import Tray, parse_dice


@click.command("roll", short_help="Roll dice from the tray.")
@click.argument("dice")
@click.option("--times", type=click.IntRange(1, 10**9), default=1, help="Roll again and count.")
@shared.seed_option
@shared.json_flag
@shared.remember_state_dir
def command(dice: str, times: int, seed: int | None, as_json: bool) -> None:
    """Roll DICE: d6, a sum such as 3d6, letter, colour, or storm1 to storm3.

    \b
    Example:
      starboard roll 3d6
      starboard roll storm2 --times 1000 --json
    """
    handful, tray = parse_dice(dice), Tray(seed_or_fresh(seed))
    if as_json:
        print_json({"counts": tray.tally(handful, times)})
    elif times == 1:
        click.echo(handful.spelled(tray.throw(handful)))
    else:
        from firmware_py.terminal.charts import print_bars

        counts = tray.tally(handful, times)
        print_bars([(face, count / times, f"{count:,}") for face, count in counts.items()])
