"""The totals, to be read at a glance, and the whole sheet."""

from collections.abc import Iterator
from itertools import zip_longest

from rules_core.engine import Roster, Row, Text, Widget, mention
from rules_core.games.score_pad.pack import Category, Checkbox, Counter, Held, Sheet
from rules_core.games.score_pad.pad import Column, Pad, is_in_rounds, team_name

_MOST_IN_ONE_COLUMN = 3
_DIGITS = 3


def view(pad: Pad, seat: int | None) -> list[Widget]:
    rows = list(sheet_rows(pad))
    names = [mention(seat) for seat in pad.setup.seats]
    tokens = Roster(list(pad.setup.tokens), rows, title="Sheet")
    return [_totals(pad), *[Roster(names, rows, title="Sheet", short=tokens)] * bool(rows)]


def sheet_rows(pad: Pad) -> Iterator[Row]:
    """The latest round is first, so that a long game's is in sight."""
    seats, sheet = pad.setup.seats, pad.sheet
    for line in sheet.held:
        yield Row(line.name, [_cell(column, line) for column in pad.columns])
    for bonus in sheet.bonus:
        cells = [
            str(bonus.points) if bonus in pad.bonuses(s) else f"{pad.towards(bonus, s)}/{bonus.at}"
            for s in seats
        ]
        yield Row(bonus.name, cells)
    each = "Round" if is_in_rounds(pad.setup) else "Score"
    rounds = enumerate(zip_longest(*(column.rounds for column in pad.columns), fillvalue=""), 1)
    for number, scores in reversed(list(rounds)):
        yield Row(f"{each} {number}", list(map(str, scores)))


def _cell(column: Column, line: Held) -> str:
    if isinstance(line, Checkbox):
        return "yes" * column.count(line)
    if isinstance(line, Category):
        return str(column.points(line)) if line.id in column.counts else ""
    return str(column.count(line))


def counters_apart(sheet: Sheet) -> list[Counter]:
    """Those that are shown beside the total. A lone plain one is the total itself."""
    is_the_total = len(sheet.held) == 1 and not sheet.scores and not sheet.bonus
    return [line for line in sheet.counter if not (is_the_total and line.is_plain)]


def _totals(pad: Pad) -> Roster:
    """Always in seat order, so that each player knows where to look."""
    sheet = pad.sheet
    counters = counters_apart(sheet)

    def values(team: list[int]) -> list[str]:
        counts = (sum(pad.columns[seat].count(line) for seat in team) for line in counters)
        is_out = all(map(pad.is_out, team))
        return [*map(str, counts), "out" if is_out else str(pad.total_of(team))]

    def brief(team: list[int]) -> str:
        return "+".join(pad.setup.tokens[s] for s in team) if team[1:] else mention(team[0])

    heads = [line.name for line in counters]
    rows = [Row(team_name(team), values(team)) for team in pad.teams]
    short = [Row(brief(team), values(team)) for team in pad.teams]
    small: Widget
    if counters and len(short) <= _MOST_IN_ONE_COLUMN:
        small = Roster([*heads, "Total"], short)
    elif (
        len(short) == 2 and not sheet.category and all(len(r.values[-1]) <= _DIGITS for r in short)
    ):
        # Two short totals have room to be read from across the table.
        counts, names = (row.values[-1] for row in short), (row.name for row in short)
        small = Text([" : ".join(counts), " : ".join(names)], large=True)
    else:
        small = _in_columns([Row(row.name, row.values[-1:]) for row in short])
    heads.append(sheet.unit.capitalize())
    return Roster(heads, rows, title="Totals", glance=True, short=small)


def _in_columns(rows: list[Row]) -> Roster:
    """Two abreast, where one list would be too tall for a small screen."""
    if len(rows) <= _MOST_IN_ONE_COLUMN:
        return Roster([""], rows, title="Totals")
    half = (len(rows) + 1) // 2
    pairs = zip_longest(rows[:half], rows[half:], fillvalue=Row("", [""]))
    abreast = [Row(left.name, [*left.values, right.name, *right.values]) for left, right in pairs]
    return Roster(["", "", ""], abreast, title="Totals")
