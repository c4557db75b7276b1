"""When the game is over, and who has won."""

from rules_core.engine import Result, counted
from rules_core.games.score_pad import options
from rules_core.games.score_pad.pack import AtTarget, TieBreak
from rules_core.games.score_pad.pad import Pad


def result(pad: Pad) -> Result | None:
    if not why_it_is_over(pad):
        return None
    standings = {seat: _standing(pad, pad.team_of(seat)) for seat in pad.setup.seats}
    ranking = sorted(pad.setup.seats, key=lambda seat: (standings[seat], pad.columns[seat].team))
    best = standings[ranking[0]]
    winners = [seat for seat in pad.setup.seats if standings[seat] == best and pad.still_in]
    scores = [pad.total_of(pad.team_of(seat)) for seat in pad.setup.seats]
    ranking = winners + [seat for seat in ranking if seat not in winners]
    lowest_wins = options.lowest_wins(pad.setup)
    return Result(scores, winners, ranking, pad.sheet.unit, lowest_wins=lowest_wins)


def why_it_is_over(pad: Pad) -> str:
    """Empty while it goes on."""
    if pad.finished:
        return "The table has finished"
    if not pad.still_in:
        return "Everyone is out"
    if len(pad.teams) > 1 and sum(not _is_out(pad, team) for team in pad.teams) == 1:
        return "All the others are out"
    if pad.target_is_reached and _has_played_out_the_target(pad):
        return f"The target of {options.target(pad.setup)} is reached"
    # With boxes or counters, the table may still have those to bring up to date.
    if is_full(pad) and not (pad.sheet.checkbox or pad.sheet.counter):
        rounds = options.last_round(pad.setup)
        return f"{counted(rounds, 'round')} played" if rounds else "The sheet is full"
    return ""


def is_full(pad: Pad) -> bool:
    """Every round and category is in, on a sheet that has only so many."""
    rounds = options.last_round(pad.setup)
    if pad.sheet.scores and (rounds is None or pad.rounds_done < rounds):
        return False
    return bool(rounds or pad.sheet.category) and not any(map(pad.open_categories, pad.still_in))


def keep_last_turns(pad: Pad, scorer: int | None) -> None:
    """After any change, since a correction can give the target or take it away."""
    target = options.target(pad.setup)
    if pad.sheet.at_target is not AtTarget.LAST_TURNS or not target or not pad.target_is_reached:
        pad.last_turns = None
    elif pad.last_turns is None:
        pad.last_turns = [s for s in pad.still_in if pad.total_of(pad.team_of(s)) < target]
    else:
        pad.last_turns = [seat for seat in pad.last_turns if seat != scorer]


def why_they_win(pad: Pad) -> str:
    """What parts the winners from the next best."""
    standings = sorted(_standing(pad, team) for team in pad.teams)
    by_total = f"The {pad.setup.options['wins']} total wins"
    reasons = ["The last one in wins", by_total, *map(tie_rule, pad.sheet.tie_break)]
    if len(standings) == 1 or not pad.still_in:
        return ""
    parting = (why for why, a, b in zip(reasons, *standings[:2], strict=True) if a != b)
    return next(parting, "A tie is a shared win")


def tie_rule(tie_break: TieBreak) -> str:
    return f"A tie goes to the {'most' if tie_break.most else 'fewest'} in {tie_break.line}"


def _has_played_out_the_target(pad: Pad) -> bool:
    if not pad.sheet.scores or pad.sheet.at_target is AtTarget.STOP:
        return True
    if pad.last_turns is not None:
        return not set(pad.last_turns) & set(pad.still_in)
    return not pad.round_is_open


def _is_out(pad: Pad, team: list[int]) -> bool:
    return all(map(pad.is_out, team))


def _standing(pad: Pad, team: list[int]) -> tuple[int, ...]:
    """The best sorts first."""

    def breaker(tie_break: TieBreak) -> int:
        count = sum(pad.columns[seat].count(pad.sheet.line(tie_break.line)) for seat in team)
        return -count if tie_break.most else count

    total = pad.total_of(team) * (1 if options.lowest_wins(pad.setup) else -1)
    return (_is_out(pad, team), total, *map(breaker, pad.sheet.tie_break))
