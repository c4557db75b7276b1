"""The score pad from across the room: the totals, and the sheet."""

from rules_core.engine import Counter, Overview, Roster, Standing, leaders, listed, mention
from rules_core.games.score_pad import options
from rules_core.games.score_pad.pad import Pad
from rules_core.games.score_pad.views import counters_apart, sheet_rows


def overview(pad: Pad) -> Overview:
    seats, sign = pad.setup.seats, -1 if options.lowest_wins(pad.setup) else 1
    merits = [(not pad.is_out(seat), sign * pad.total_of(pad.team_of(seat))) for seat in seats]
    rows = list(sheet_rows(pad))
    sheet = Roster([mention(seat) for seat in seats], rows, title="Sheet")
    standings = [_standing(pad, seat) for seat in seats]
    return Overview(standings, leaders(merits), widgets=[sheet] if rows else [])


def _standing(pad: Pad, seat: int) -> Standing:
    team, column = pad.team_of(seat), pad.columns[seat]
    partners = listed([mention(other) for other in team if other != seat])
    note = "Out" if pad.is_out(seat) else partners and f"With {partners}"
    counters = [Counter(line.name, column.count(line)) for line in counters_apart(pad.sheet)]
    target = max(options.target(pad.setup) or 0, 0)
    return Standing(pad.total_of(team), pad.sheet.unit, target, note, counters)
