"""`starboard odds`."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import click

from firmware_py.cli import options as shared
from firmware_py.script.json_lines import print_json
from rules_core.engine import D6, face_odds, hit_odds, margin_odds
from rules_core.engine.odds import sum_odds
from rules_core.tray import parse_dice


@click.command("odds", short_help="Work out the exact odds of a roll.")
@click.argument("dice")
@click.option("--dc", type=click.IntRange(1, 6), help="Count the dice at or above this as hits.")
@click.option("--against", metavar="DICE", help="A second pool: give the margin of hits over it.")
@shared.json_flag
@shared.remember_state_dir
def command(dice: str, dc: int | None, against: str | None, as_json: bool) -> None:
    """The chance of each outcome of DICE: hits with --dc, and otherwise sums or faces.

    \b
    Example:
      starboard odds 4d6 --dc 3 --against 3d6
      starboard odds storm2
    """
    title, chances = _chances(dice, dc, against)
    if as_json:
        print_json({str(outcome): str(chance) for outcome, chance in chances.items()})
        return
    from firmware_py.terminal.charts import print_bars

    rows = [
        (str(outcome), float(chance), str(chance) if chance.denominator < 10**9 else "")
        for outcome, chance in chances.items()
    ]
    print_bars(rows, title)


def _chances(dice: str, dc: int | None, against: str | None) -> tuple[str, Mapping[Any, Fraction]]:
    first, second = parse_dice(dice), None if against is None else parse_dice(against)
    if first.die is None:
        raise click.UsageError("odds are for one kind of die")
    if dc is None:
        if second:
            raise click.UsageError("--against needs --dc")
        return first.label, sum_odds(first.count) if first.die is D6 else face_odds(first.die)
    if first.die is not D6 or (second and second.die is not D6):
        raise click.UsageError("--dc is for pools of d6")
    if second:
        title = f"Margin of hits, {first.label} against {second.label}, DC {dc}"
        return title, margin_odds(first.count, second.count, dc)
    return f"Hits on {first.label}, DC {dc}", hit_odds(first.count, dc)
