"""How to use the pad, for one table's sheet and options."""

from rules_core.engine import Guide, Lesson, Roster, Row, Setup, mention
from rules_core.games.score_pad import options
from rules_core.games.score_pad.entries import ASK
from rules_core.games.score_pad.pack import Sheet
from rules_core.games.score_pad.pad import is_in_rounds, new_pad, team_name
from rules_core.games.score_pad.wording import bonus_rule, explained, when_it_ends, who_wins


def guide(setup: Setup[Sheet]) -> Guide:
    sheet = setup.pack
    end = [*when_it_ends(setup), "Finish ends it at any time."]
    mistakes = [
        "Undo takes back the last entry.",
        "Correct changes any earlier one, or rubs it out.",
    ]
    lessons = [
        Lesson("The goal", who_wins(setup), _example(setup)),
        *[Lesson(setup.title, sheet.about)] * bool(sheet.about),
        *_teams(setup),
        Lesson("Keeping score", _keeping_score(setup)),
        *[Lesson("The sheet", lines) for lines in [sheet_rules(sheet)] if lines],
        Lesson("Mistakes", mistakes),
        Lesson("The end", end),
    ]
    return Guide(lessons, tips={ASK: _tip(sheet)})


def sheet_rules(sheet: Sheet) -> list[str]:
    lines = ((line.name, explained(line)) for line in (*sheet.score, *sheet.held))
    bonuses = ((bonus.name, bonus_rule(bonus)) for bonus in sheet.bonus)
    return [f"{name}: {words}" for name, words in (*lines, *bonuses) if words]


def _example(setup: Setup[Sheet]) -> Roster | None:
    """Two totals, with the winner's marked."""
    if setup.players == 1 or options.teams(setup):
        return None
    best, other = ("12", "30") if options.lowest_wins(setup) else ("30", "12")
    return Roster([""], [Row(mention(0), [best], current=True), Row(mention(1), [other])])


def _teams(setup: Setup[Sheet]) -> list[Lesson]:
    if not options.teams(setup):
        return []
    teams = [f"Team {n}: {team_name(team)}." for n, team in enumerate(new_pad(setup).teams, 1)]
    rules = ["A team adds up its players' points.", "Correct moves a player to another team."]
    return [Lesson("Teams to start with", [*teams, *rules])]


def _keeping_score(setup: Setup[Sheet]) -> list[str]:
    sheet = setup.pack
    lines = {
        "Pick a player and enter what they scored. The pad adds it up.": sheet.scores,
        "A round is one score from each player, in any order.": is_in_rounds(setup),
        "Each player fills each category once, in any order.": sheet.category,
        "Tick a box when you earn it, and untick it if you lose it.": sheet.checkbox,
        "Step a counter by 1, or lose or gain more at once.": sheet.counter,
        f"The dice tray has {', '.join(sheet.dice)} ready.": sheet.dice,
    }
    return [line for line, applies in lines.items() if applies]


def _tip(sheet: Sheet) -> str:
    if sheet.scores:
        return "A score goes under its player's own name. The pad adds them up."
    if sheet.category:
        return "Pick a category to fill. Each is used only once."
    return "Pick a player, then what has changed for them."
