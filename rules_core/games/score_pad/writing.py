"""Each thing that can be written on the pad, and how the table is told of it."""

from msgspec.structs import replace

from rules_core.engine import Event, Flow, Tone, mention
from rules_core.games.score_pad.ending import keep_last_turns
from rules_core.games.score_pad.pack import Category, Checkbox, Counted, Counter, Score
from rules_core.games.score_pad.pad import Pad
from rules_core.games.score_pad.wording import rule_of


def add_score(seat: int, line: Score, number: int | None, pad: Pad) -> Flow[None]:
    points = (line.points or 0) if number is None else line.worth(number)
    shared = pad.others_in_round(seat)
    if line.others is None and not pad.round_is_open:
        pad.opener = seat
    pad.columns[seat].rounds.append(points)
    _note_the_turn(pad, seat, line, number)
    what = f" ({line.name})" if number is None or len(pad.sheet.scores) > 1 else ""
    scored = _scored(pad, seat, points, what, rule_of(line))
    is_only_its_name = number is None and not points
    yield replace(scored, short=f"{mention(seat)}: {line.name}") if is_only_its_name else scored
    if shared is not None and line.adds_up_to not in (None, shared + points):
        text = f"That round adds up to {shared + points}, not {line.adds_up_to}"
        yield Event("check", text, "Undo or correct it, if it was a slip", tone=Tone.LOUD)
    if line.others is not None:
        others = [other for other in pad.still_in if other != seat]
        for other in others:
            pad.columns[other].rounds.append(line.others)
        yield Event("score", f"The others score {line.others} each", line.name)
    keep_last_turns(pad, seat)


def fill_category(seat: int, line: Category, count: int, pad: Pad) -> Flow[None]:
    pad.columns[seat].counts[line.id] = count
    _note_the_turn(pad, seat, line, count)
    yield _scored(pad, seat, line.worth(count), f" in {line.name}", rule_of(line))


def tick(seat: int, line: Checkbox, pad: Pad) -> Flow[None]:
    """Or take the tick away, where there is one."""
    counts = pad.columns[seat].counts
    if not (had_it := counts.pop(line.id, 0)):
        counts[line.id] = 1
    text = f"{mention(seat)} {'unticks' if had_it else 'ticks'} {line.name}"
    yield Event("tick", text, rule_of(line), owner=seat)


def move_counter(seat: int, line: Counter, change: int, pad: Pad) -> Flow[None]:
    before = pad.columns[seat].count(line)
    now = pad.columns[seat].counts[line.id] = line.nearest(before + change)
    if abs(change) > 1:
        pad.last_numbers[line.id] = abs(change)
    yield Event("counter", f"{mention(seat)}: {line.name} {before} to {now}", owner=seat)


def end_round(pad: Pad) -> Flow[None]:
    done = pad.rounds_done
    for seat in pad.still_in:
        if len(pad.columns[seat].rounds) == done:
            pad.columns[seat].rounds.append(0)
    yield Event("round", f"Round {done + 1} ends: the rest score 0")


def finish(pad: Pad) -> Flow[None]:
    pad.finished = True
    yield from ()


def _note_the_turn(pad: Pad, seat: int, line: Counted, number: int | None) -> None:
    pad.last_seat = seat
    if number is not None:
        pad.last_numbers[line.id] = number


def _scored(pad: Pad, seat: int, points: int, what: str, why: str) -> Event:
    total = pad.total_of(pad.team_of(seat))
    text = f"{mention(seat)} scores {points}{what}, total {total}"
    return Event("score", text, why, owner=seat, short=f"{mention(seat)} {points:+}, total {total}")
