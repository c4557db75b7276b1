"""`starboard timer`."""

import re
import time

import click

from firmware_py.cli import options as shared
from firmware_py.script.json_lines import print_json
from firmware_py.table.clock import Limit, Style, new_clock
from firmware_py.table.lots import stand_ins
from firmware_py.terminal.timer import run_timer
from rules_core.engine.errors import quote


def _seconds(context: click.Context, option: click.Parameter, typed: str | None) -> int | None:
    if typed is None:
        return None
    if not re.fullmatch("[0-9]{1,9}(:[0-5][0-9]){0,2}", typed.strip()):
        raise click.BadParameter(f"{quote(typed)} is not a time; give seconds, 1:30 or 1:00:00")
    return sum(int(part) * 60**place for place, part in enumerate(reversed(typed.split(":"))))


@click.command("timer", short_help="Time the turns of any game.")
@click.argument("names", nargs=-1)
@click.option(
    "--turn", metavar="TIME", callback=_seconds, help="A turn timer: this for every turn."
)
@click.option(
    "--each", metavar="TIME", callback=_seconds, help="A chess clock: this for each player."
)
@click.option("--bonus", metavar="TIME", callback=_seconds, help="With --each: added after a turn.")
@shared.json_flag
@shared.remember_state_dir
def command(
    names: tuple[str, ...], turn: int | None, each: int | None, bonus: int | None, as_json: bool
) -> None:
    """Time the turns of NAMES, or of two players. With no limit it is a stopwatch.

    Enter passes the turn. At the end it prints each player's total. Nothing is saved.

    \b
    Example:
      starboard timer Ada Bo Cy --turn 1:30
      starboard timer White Black --each 5:00 --bonus 3
    """
    if turn is not None and each is not None:
        raise click.UsageError("give --turn or --each, not both")
    if bonus is not None and each is None:
        raise click.UsageError("--bonus goes with --each")
    limit = Limit(Style.STOPWATCH, 0) if turn is None else Limit(Style.TURN_TIMER, turn)
    if each is not None:
        limit = Limit(Style.CHESS_CLOCK, each, bonus or 0)
    clock = run_timer(new_clock(limit, names or stand_ins(2), by_hand=True), time.monotonic)
    if as_json:
        seconds = [round(spent, 1) for spent in clock.spent]
        print_json({"names": clock.names, "seconds": seconds, "turns": clock.turns})
        return
    for seat, name in enumerate(clock.names):
        click.echo(f"{clock.total(seat):>8}  {name}")
