"""Assist mode: the table keeps the cards and the turn order; the box keeps the score."""

from rules_core.engine import (
    Event,
    Flow,
    Option,
    Result,
    Rules,
    Tone,
    Widget,
    choose,
    counted,
    key_for,
    mention,
)
from rules_core.games.constellations.corrections import assist_fields
from rules_core.games.constellations.guide import assist_guide
from rules_core.games.constellations.matching import HOW_TO_MATCH
from rules_core.games.constellations.overview import assist_overview
from rules_core.games.constellations.pack import NUMERALS, SIZES
from rules_core.games.constellations.scoring import (
    Claim,
    Contest,
    final_result,
    pick_first_player,
    score,
)
from rules_core.games.constellations.views import REMINDER, scoreboard, sets

Entry = tuple[int, int, int]
"""A claim's seat, size and points."""


class Scorepad(Contest):
    called_off: bool = False

    def usual_points(self, size: int) -> int:
        """The numeral last entered for that size; at first, the size itself."""
        return next((claim.points for claim in self.claims[::-1] if claim.size == size), size)


def set_up(pad: Scorepad) -> Flow[None]:
    yield from pick_first_player(pad)


def take_entry(pad: Scorepad) -> Flow[None]:
    options: list[Option[Entry | None]] = [*_claim_options(pad), _end_option()]
    text = f"Who claims a constellation? {pad.unclaimed} left"
    short = f"Who claims? {pad.unclaimed} left"
    entry = yield from choose(None, "claim", text, options, why=HOW_TO_MATCH, short=short)
    if entry is None:
        pad.called_off = True
        yield Event("end-game", "The game ends early", "The table chose to stop")
        return
    claim = Claim(*entry)
    bonus = score(pad, claim)
    name, points = mention(claim.seat), counted(claim.points, "point")
    yield Event(
        "claim",
        f"{name} claims a constellation of {claim.size} stars for {points}",
        "A constellation scores its numeral",
        # With a bonus to tell, that is the one line under the next prompt.
        tone=Tone.QUIET if bonus else Tone.PLAIN,
        owner=claim.seat,
        short=f"{name}: {claim.size} stars, +{claim.points}",
    )
    yield from bonus


def _claim_options(pad: Scorepad) -> list[Option[Entry]]:
    options = []
    for size in SIZES:
        usual = pad.usual_points(size)
        numerals = [usual, *(points for points in NUMERALS if points != usual)]
        options += [
            _claim_option(seat, size, points) for seat in pad.setup.seats for points in numerals
        ]
    return options


def _claim_option(seat: int, size: int, points: int) -> Option[Entry]:
    return Option(
        f"claim-{seat}-{size}-{points}",
        f"{counted(points, 'point')} (numeral {NUMERALS[points]})",
        (seat, size, points),
        group=(f"{size} stars",),
        seat=seat,
        key=key_for(points),
        short=f"+{points} ({NUMERALS[points]})",
    )


def _end_option() -> Option[None]:
    label, why = "End the game and score it now", "Stop before the last claim"
    return Option("end-game", label, None, ("End",), why=why, short="Score it now")


def result(pad: Scorepad) -> Result | None:
    return final_result(pad) if pad.called_off or not pad.unclaimed else None


def view(pad: Scorepad, seat: int | None) -> list[Widget]:
    return [scoreboard(pad, seat, glance=True), sets(pad, seat), REMINDER]


RULES = Rules(
    state=Scorepad,
    start=Scorepad,
    set_up=set_up,
    turn=take_entry,
    result=result,
    view=view,
    overview=assist_overview,
    fields=assist_fields,
    guide=assist_guide,
)
