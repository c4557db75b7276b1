"""The same sheet on paper, with a column for each player."""

from rules_core.engine import Handout, Kit, Roster, Row, Setup, Text
from rules_core.games.score_pad import options
from rules_core.games.score_pad.guide import sheet_rules
from rules_core.games.score_pad.pack import Sheet
from rules_core.games.score_pad.wording import when_it_ends, who_wins

_USUAL_ROUNDS = 24
_ROWS_A_PAGE = 28


def kit(setup: Setup[Sheet]) -> Kit:
    sheet = setup.pack
    sections = {
        "The game": sheet.about,
        "The sheet": sheet_rules(sheet),
        "The end": [*when_it_ends(setup), *who_wins(setup)],
    }
    guide = [Text(list(lines), title=title) for title, lines in sections.items() if lines]
    rounds = (options.last_round(setup) or _USUAL_ROUNDS) if sheet.scores else 0
    names = [
        *(str(number + 1) for number in range(rounds)),
        *(line.name for line in (*sheet.category, *sheet.checkbox)),
        *(f"{line.name}, from {line.start}" for line in sheet.counter),
        *(bonus.name for bonus in sheet.bonus),
        "Total",
    ]
    rows = [Row(name, [""] * setup.players) for name in names]
    pages = [rows[first : first + _ROWS_A_PAGE] for first in range(0, len(rows), _ROWS_A_PAGE)]
    return Kit(guide, [Handout(setup.title, [Roster(list(setup.names), p)], True) for p in pages])
