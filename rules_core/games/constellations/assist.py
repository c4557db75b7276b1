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
    number_options,
)
from rules_core.games.constellations.corrections import assist_fields
from rules_core.games.constellations.matching import HOW_TO_MATCH
from rules_core.games.constellations.pack import NUMERALS, SIZES
from rules_core.games.constellations.scoring import (
    Claim,
    Contest,
    final_result,
    pick_first_player,
    score,
)
from rules_core.games.constellations.views import REMINDER, scoreboard

Entry = tuple[int, int, int]
"""A claim's seat, size and points."""

_END = Option("end-game", "Score it now", None, ("End",), why="Stop before the last claim")


class Scorepad(Contest):
    called_off: bool = False

    def usual_points(self, size: int) -> int:
        """The numeral last entered for that size; at first, the size itself."""
        return next((claim.points for claim in self.claims[::-1] if claim.size == size), size)


def set_up(pad: Scorepad) -> Flow[None]:
    yield from pick_first_player(pad)


def take_entry(pad: Scorepad) -> Flow[None]:
    options: list[Option[Entry | None]] = [*_claim_options(pad), _END]
    text = f"Who claims? {pad.unclaimed} left"
    entry = yield from choose(None, "claim", text, options, why=HOW_TO_MATCH)
    if entry is None:
        pad.called_off = True
        yield Event("end-game", "The game ends early", "The table chose to stop")
        return
    claim = Claim(*entry)
    text = f"{pad.setup.names[claim.seat]}: {claim.size} stars, +{claim.points}"
    bonus = score(pad, claim)
    # With a bonus to tell, that is the one line under the next prompt.
    tone = Tone.QUIET if bonus else Tone.PLAIN
    yield Event("claim", text, "A constellation scores its numeral", tone=tone)
    yield from bonus


def _claim_options(pad: Scorepad) -> list[Option[Entry]]:
    options = []
    for size in SIZES:
        usual = pad.usual_points(size)
        numerals = number_options([usual, *(points for points in NUMERALS if points != usual)])
        options += [
            Option(
                f"claim-{seat}-{size}-{numeral.id}",
                f"+{numeral.value} ({NUMERALS[numeral.value]})",
                (seat, size, numeral.value),
                (f"{size} stars",),
                seat,
                numeral.key,
            )
            for seat in pad.setup.seats
            for numeral in numerals
        ]
    return options


def result(pad: Scorepad) -> Result | None:
    return final_result(pad) if pad.called_off or not pad.unclaimed else None


def view(pad: Scorepad, seat: int | None) -> list[Widget]:
    return [scoreboard(pad, seat, glance=True), REMINDER]


RULES = Rules(
    state=Scorepad,
    start=Scorepad,
    set_up=set_up,
    turn=take_entry,
    result=result,
    view=view,
    fields=assist_fields,
)
