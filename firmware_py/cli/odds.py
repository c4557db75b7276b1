"""`starboard odds`."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import click

from firmware_py.cli import options as shared
from firmware_py.cli.dice_argument import dice_argument, read_dice
from firmware_py.script.json_lines import print_json
from rules_core.engine import D6, hit_odds, margin_odds
from rules_core.tray import Notation, odds_of


@click.command("odds", short_help="Work out the exact odds of a roll.")
@dice_argument
@click.option("--dc", type=click.IntRange(1, 6), help="Count the dice at or above this as hits.")
@click.option("--against", metavar="DICE", help="A second pool: give the margin of hits over it.")
@shared.json_flag
@shared.remember_state_dir
def command(dice: tuple[str, ...], dc: int | None, against: str | None, as_json: bool) -> None:
    """The chance of each outcome of DICE, or with --dc, of each number of hits.

    DICE is written as for `starboard roll`.

    \b
    Example:
      starboard odds 4d6 --dc 3 --against 3d6
      starboard odds 4d6kh3
    """
    first, second = read_dice(dice), None if against is None else read_dice([against])
    title, chances = _chances(first, dc, second)
    if as_json:
        print_json({str(outcome): str(chance) for outcome, chance in chances.items()})
        return
    from firmware_py.terminal.charts import print_bars

    rows = [
        (str(outcome), float(chance), str(chance) if chance.denominator < 10**9 else "")
        for outcome, chance in chances.items()
    ]
    print_bars(rows, title)


def _chances(
    first: Notation, dc: int | None, second: Notation | None
) -> tuple[str, Mapping[Any, Fraction]]:
    if dc is None:
        if second:
            raise click.UsageError("--against needs --dc")
        chances = odds_of(first)
        if first.has_words:
            return first.label, chances
        average = sum(int(total) * float(chance) for total, chance in chances.items())
        return f"{first.label}, average {average:z,.2f}", chances
    if first.die != D6 or (second and second.die != D6):
        raise click.UsageError("--dc is for pools of d6; for other dice write a target: 4d10>=7")
    if second:
        title = f"Margin of hits, {first.label} against {second.label}, DC {dc}"
        return title, margin_odds(first.count, second.count, dc)
    return f"Hits on {first.label}, DC {dc}", hit_odds(first.count, dc)
