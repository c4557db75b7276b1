"""The pad's one question, open to everyone: what is there to write down?"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from rules_core.engine import Event, Flow, Number, Option, Tone, choose, mention
from rules_core.games.score_pad import options, writing
from rules_core.games.score_pad.ending import is_full, keep_last_turns, why_it_is_over, why_they_win
from rules_core.games.score_pad.pack import Category, Checkbox, Counter, Entered, Score
from rules_core.games.score_pad.pad import Pad, is_in_rounds
from rules_core.games.score_pad.wording import bonus_rule, described

ASK = "score"

Entry: TypeAlias = Callable[[Pad], Flow[None]]


def take_entry(pad: Pad) -> Flow[None]:
    seats, turn = pad.setup.seats, _next_to_score(pad)
    bonuses, still_in = [pad.bonuses(seat) for seat in seats], pad.still_in
    target_was_reached = pad.target_is_reached
    text, short = _heading(pad, turn)
    offers = _offers(pad, turn)
    entry = yield from choose(None, ASK, text, offers, wait=True, short=short, owner=turn)
    yield from entry(pad)
    keep_last_turns(pad, None)
    for seat in seats:
        for bonus in (bonus for bonus in pad.bonuses(seat) if bonus not in bonuses[seat]):
            text = f"{mention(seat)} gets {bonus.points} for {bonus.name}"
            yield Event("bonus", text, bonus_rule(bonus), tone=Tone.LOUD, owner=seat)
        if seat in still_in and pad.is_out(seat):
            yield Event("out", f"{mention(seat)} is out", tone=Tone.LOUD, owner=seat)
    if reason := why_it_is_over(pad):
        is_known = pad.finished or pad.still_in != still_in
        yield Event("end", reason, why_they_win(pad), tone=Tone.QUIET if is_known else Tone.LOUD)
    elif pad.target_is_reached and not target_was_reached:
        rest = "The others have one last turn" if pad.last_turns else "The round is played out"
        yield Event("target", f"{options.target(pad.setup)} is reached", rest, tone=Tone.LOUD)


def _next_to_score(pad: Pad) -> int | None:
    """Round the table from the last who scored, to the first who is furthest behind."""
    after = 0 if pad.last_seat is None else pad.last_seat + 1
    if is_in_rounds(pad.setup) and not (pad.round_is_open or pad.last_turns):
        after = pad.opener
    in_order = sorted(pad.still_in, key=lambda seat: (seat - after) % pad.setup.players)
    if pad.sheet.scores and (waiting := [s for s in in_order if not _why_no_more_scores(pad, s)]):
        by_rounds = is_in_rounds(pad.setup) and pad.last_turns is None
        return min(waiting, key=lambda seat: len(pad.columns[seat].rounds) * by_rounds)
    return max(filter(pad.open_categories, in_order), key=pad.open_categories, default=None)


def _heading(pad: Pad, turn: int | None) -> tuple[str, str]:
    """In whole words, and for a small screen."""
    if turn is None:
        text = "All is in. Finish?" if is_full(pad) else pad.setup.title
        return text, ""
    target, last = options.target(pad.setup), options.last_round(pad.setup)
    if pad.last_turns:
        stage = "last turn"
    elif is_in_rounds(pad.setup) and not _why_no_more_scores(pad, turn):
        stage = f"round {pad.rounds_done + 1}{f' of {last}' * bool(last)}"
    elif left := pad.open_categories(turn):
        stage = f"{left} to fill"
    else:
        stage = ""
    goal = f"game to {target}" if target else ""
    whole = ", ".join(filter(None, [f"{mention(turn)} to score", stage, goal]))
    return whole, f"{mention(turn)}: {stage or goal or 'to score'}"


def _offers(pad: Pad, turn: int | None) -> list[Option[Entry]]:
    offers = []
    # A list of players keeps its order. A player's lines come first, so they keep their places.
    first_seat = None if _is_one_score(pad) else turn
    for seat in sorted(pad.setup.seats, key=lambda seat: seat != first_seat):
        own = [replace(option, seat=seat) for option in _offers_to(pad, seat)]
        if seat == turn:
            first = next(n for n, option in enumerate(own) if not option.unavailable)
            own[first] = replace(own[first], usual=True)
        offers += own
    if _rounds_matter(pad):
        why_not = "" if pad.round_is_open else "Nobody has scored in this round yet"
        detail = "The rest score 0"
        offers.append(
            Option("end-round", "End round", writing.end_round, detail=detail, unavailable=why_not)
        )
    detail = "End it, and see who won"
    return [*offers, Option("finish", "Finish", writing.finish, detail=detail, usual=is_full(pad))]


def _is_one_score(pad: Pad) -> bool:
    return len(pad.sheet.scores) == 1 and not pad.sheet.held


def _rounds_matter(pad: Pad) -> bool:
    setup = pad.setup
    hangs_on_them = options.target(setup) or options.last_round(setup) or options.teams(setup)
    return bool(hangs_on_them) and is_in_rounds(setup) and setup.players > 1 and not pad.last_turns


def _offers_to(pad: Pad, seat: int) -> Iterator[Option[Entry]]:
    """One who is out keeps their counters, which may yet bring them back."""
    sheet, out = pad.sheet, "Out of the game" * pad.is_out(seat)
    offers = [_score(pad, seat, line) for line in sheet.scores]
    offers += [_category(pad, seat, line) for line in sheet.category]
    # A category that takes a number can be given 0 there.
    offers += [_zero(pad, seat, line) for line in sheet.category if line.points is not None]
    offers += [_checkbox(pad, seat, line) for line in sheet.checkbox]
    yield from (replace(option, unavailable=out or option.unavailable) for option in offers)
    for line in sheet.counter:
        yield from _counter(pad, seat, line)


def _why_no_more_scores(pad: Pad, seat: int) -> str:
    if pad.last_turns is not None and seat not in pad.last_turns:
        return "The last turn is played"
    last = options.last_round(pad.setup)
    return "Every round is in" if last and len(pad.columns[seat].rounds) >= last else ""


def _score(pad: Pad, seat: int, line: Score) -> Option[Entry]:
    why_not = _why_no_more_scores(pad, seat)
    if line.others is not None and pad.round_is_open:
        why_not = why_not or "Others have scored in this round"
    is_alone = _is_one_score(pad)
    number = _number(pad, line, partial(partial, writing.add_score, seat, line))
    shared = pad.others_in_round(seat)
    if number and shared is not None and line.adds_up_to is not None:
        number = replace(number, usual=line.nearest(line.adds_up_to - shared))
    return Option(
        f"score:{seat}" if line is pad.sheet.scores[0] else f"score:{seat}:{line.id}",
        f"{line.name} for {mention(seat)}" if is_alone or number else line.name,
        partial(writing.add_score, seat, line, None),
        short=mention(seat) if is_alone else line.name,
        detail=_running_ahead(pad, seat) or described(line),
        unavailable=why_not,
        number=number,
    )


def _running_ahead(pad: Pad, seat: int) -> str:
    """It is allowed, but more often it is someone else's score under the wrong name."""
    scored = len(pad.columns[seat].rounds)
    is_ahead = is_in_rounds(pad.setup) and not pad.last_turns and scored > pad.rounds_done
    return f"Round {scored} is in already. This is for round {scored + 1}" * is_ahead


def _number(pad: Pad, line: Entered, read: Callable[[int], Entry]) -> Number[Entry] | None:
    if line.points is not None:
        return None
    usual = pad.last_numbers.get(line.id, 0) if line.usual is None else line.usual
    return Number(line.least, line.most, read, line.nearest(usual), line.step)


def _category(pad: Pad, seat: int, line: Category) -> Option[Entry]:
    column = pad.columns[seat]
    fill: Callable[[int], Entry] = partial(partial, writing.fill_category, seat, line)
    return Option(
        f"fill:{seat}:{line.id}",
        line.name,
        fill(1),
        detail=described(line),
        unavailable=f"Filled, with {column.points(line)}" * (line.id in column.counts),
        number=_number(pad, line, fill),
    )


def _zero(pad: Pad, seat: int, line: Category) -> Option[Entry]:
    return replace(
        _category(pad, seat, line),
        id=f"zero:{seat}:{line.id}",
        label=f"{line.name}: 0",
        value=partial(writing.fill_category, seat, line, 0),
        group=("Score 0 in",),
        short=line.name,
        detail="Use it up for no points",
    )


def _checkbox(pad: Pad, seat: int, line: Checkbox) -> Option[Entry]:
    verb = "Untick" if pad.columns[seat].count(line) else "Tick"
    return Option(
        f"tick:{seat}:{line.id}",
        f"{verb} {line.name}",
        partial(writing.tick, seat, line),
        short=line.name,
        detail=f"{verb} it. {described(line)}",
        stay=True,
    )


def _counter(pad: Pad, seat: int, line: Counter) -> Iterator[Option[Entry]]:
    count = pad.columns[seat].count(line)
    ways = [(-1, "lose", count - line.least), (1, "gain", line.most - count)]

    def moving(sign: int, amount: int) -> Entry:
        return partial(writing.move_counter, seat, line, sign * amount)

    def why_not(room: int) -> str:
        return "" if room else f"{line.name} cannot pass {count}"

    for sign, verb, room in ways:
        id, label = f"{verb}-1:{seat}:{line.id}", f"{line.name} {sign:+}"
        yield Option(id, label, moving(sign, 1), stay=True, unavailable=why_not(room))
    for sign, verb, room in ways:
        usual = pad.last_numbers.get(line.id, 1)
        yield Option(
            f"{verb}:{seat}:{line.id}",
            f"{verb.capitalize()} {line.name}",
            moving(sign, 1),
            unavailable=why_not(room),
            number=Number(1, line.most_at_once, partial(moving, sign), usual),
        )
