"""A sheet's rules in words, for options, reasons, the guide and the paper sheet."""

from rules_core.engine import Setup, counted, listed
from rules_core.games.score_pad import options
from rules_core.games.score_pad.ending import tie_rule
from rules_core.games.score_pad.pack import (
    AtTarget,
    Bonus,
    Checkbox,
    Counted,
    Counter,
    Entered,
    Sheet,
)

_AFTER_THE_TARGET = {
    AtTarget.FINISH_THE_ROUND: "It ends with the round in which a total reaches {}.",
    AtTarget.STOP: "It ends as soon as a total reaches {}.",
    AtTarget.LAST_TURNS: "When a total reaches {}, the others have one last turn.",
}


def rule_of(line: Counted | Checkbox) -> str:
    """What it is worth. Empty where the number entered is the points."""
    if isinstance(line, Checkbox | Entered) and line.points is not None:
        return f"Worth {_points(line.points)}"
    assert isinstance(line, Counted)
    if line.table:
        rows = (f"{count} gives {points}" for count, points in sorted(line.table.items()))
        return f"Having {', '.join(rows)}"
    if line.is_plain:
        return ""
    if not line.times:
        return "No points"
    return f"Worth {_points(line.times)} {'each' if line.per == 1 else f'for every {line.per}'}"


def explained(line: Counted | Checkbox) -> str:
    """In the sheet's own words, and then by its rule."""
    start = ""
    if isinstance(line, Counter):
        start = f"Starts at {line.start}{f', out at {line.out_at}' * (line.out_at is not None)}"
    return ". ".join(filter(None, [line.detail.removesuffix("."), start, rule_of(line)]))


def described(line: Counted | Checkbox) -> str:
    """Under the cursor. Where the pad does the sum, the sheet's own words are enough."""
    is_fixed = isinstance(line, Checkbox | Entered) and line.points
    return line.detail if line.detail and not is_fixed else explained(line)


def bonus_rule(bonus: Bonus) -> str:
    return f"{_points(bonus.points)} for {bonus.at} or more in {listed(bonus.of)}"


def who_wins(setup: Setup[Sheet]) -> list[str]:
    sheet, lines = setup.pack, [f"The {setup.options['wins']} total wins."]
    if any(line.out_at is not None for line in sheet.counter):
        lines.insert(0, "The last one in wins, unless you finish sooner.")
    return [*lines, *([f"{tie_rule(t)}." for t in sheet.tie_break] or ["A tie is a shared win."])]


def when_it_ends(setup: Setup[Sheet]) -> list[str]:
    """Empty where only the table can say."""
    sheet, lines = setup.pack, []
    if target := options.target(setup):
        lines.append(
            _AFTER_THE_TARGET[sheet.at_target if sheet.scores else AtTarget.STOP].format(target)
        )
    if rounds := options.last_round(setup):
        lines.append(f"It lasts {counted(rounds, 'round')}{' at most' * bool(target)}.")
    elif sheet.category and not sheet.scores:
        lines.append("It lasts until every category is filled.")
    return lines


def _points(points: int) -> str:
    return counted(points, "point")
