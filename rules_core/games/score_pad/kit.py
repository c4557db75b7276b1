"""The same sheet on paper, with a column for each player and its rules underneath."""

from rules_core.engine import Handout, Kit, Roster, Row, Setup, Text
from rules_core.games.score_pad import options
from rules_core.games.score_pad.guide import sheet_rules
from rules_core.games.score_pad.pack import Sheet
from rules_core.games.score_pad.wording import when_it_ends, who_wins

_USUAL_ROUNDS = 20
_ROWS_A_PAGE = 25


def kit(setup: Setup[Sheet]) -> Kit:
    sheet = setup.pack
    rows = [Row(name, [""] * setup.players) for name in _row_names(setup)]
    *full, last = (
        Roster(list(setup.names), rows[first : first + _ROWS_A_PAGE])
        for first in range(0, len(rows), _ROWS_A_PAGE)
    )
    rules = Text(
        [*sheet.about, *sheet_rules(sheet), " ".join(when_it_ends(setup) + who_wins(setup))]
    )
    pages = [Handout(setup.title, [table], wide=True) for table in full]
    return Kit([], [*pages, Handout(setup.title, [last, rules], wide=True)])


def _row_names(setup: Setup[Sheet]) -> list[str]:
    sheet = setup.pack
    rounds = (options.last_round(setup) or _USUAL_ROUNDS) if sheet.scores else 0
    # With a pencil, a counter is written afresh at each change.
    changes = 0 if sheet.scores or sheet.category else _USUAL_ROUNDS // max(len(sheet.counter), 1)
    return [
        *(str(number + 1) for number in range(rounds)),
        *(line.name for line in (*sheet.category, *sheet.checkbox)),
        *(row for c in sheet.counter for row in [f"{c.name}, from {c.start}", *[""] * changes]),
        *(bonus.name for bonus in sheet.bonus),
        "Total",
    ]
