"""Sides, their claims and their points: the rules that both modes share."""

from typing import NamedTuple, TypeAlias

from msgspec import Struct

from rules_core.engine import Event, Flow, Result, Setup, draw_first_player, listed, mention
from rules_core.games.constellations.options import skips_first_draw
from rules_core.games.constellations.pack import SIZES, SkyPack

TEAM_GAME = 4
SET = 3
SET_BONUS = 2

Side: TypeAlias = tuple[int, ...]
"""The seats that score together: one player, or two partners."""


class Claim(Struct):
    seat: int
    size: int
    points: int
    name: str = ""


class Contest(Struct):
    setup: Setup[SkyPack]
    claims: list[Claim] = []

    @property
    def unclaimed(self) -> int:
        return len(self.setup.pack.constellations) - len(self.claims)

    @property
    def in_teams(self) -> bool:
        return self.setup.players == TEAM_GAME

    @property
    def sides(self) -> list[Side]:
        return [(0, 2), (1, 3)] if self.in_teams else [(seat,) for seat in self.setup.seats]

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side)


class Tally(NamedTuple):
    numerals: int
    of_size: dict[int, int]

    @property
    def bonus(self) -> int:
        return SET_BONUS * sum(count >= SET for count in self.of_size.values())

    @property
    def points(self) -> int:
        return self.numerals + self.bonus

    @property
    def standing(self) -> tuple[int, int]:
        """Points decide; then the number of constellations."""
        return self.points, sum(self.of_size.values())


def name_of(side: Side) -> str:
    return listed([mention(seat) for seat in side])


def short_name_of(side: Side) -> str:
    return "+".join(map(mention, side))


def pick_first_player(contest: Contest) -> Flow[int]:
    if contest.in_teams:
        one, other = contest.sides
        text = f"{name_of(one)} play against {name_of(other)}"
        short = f"{short_name_of(one)} v {short_name_of(other)}"
        yield Event("teams", text, "Partners sit opposite", short=short)
    first = yield from draw_first_player(contest.setup)
    if skips_first_draw(contest.setup):
        name, why = mention(first), "House rule: going first is worth about a star"
        text, short = f"{name} starts without drawing a star", f"{name} starts, with no draw"
        yield Event("no-draw", text, why, owner=first, short=short)
    return first


def tally(contest: Contest, side: Side) -> Tally:
    claims = [claim for claim in contest.claims if claim.seat in side]
    sizes = [claim.size for claim in claims]
    return Tally(sum(claim.points for claim in claims), {size: sizes.count(size) for size in SIZES})


def score(contest: Contest, claim: Claim) -> list[Event]:
    """Enter a claim. Returns the news of the set that it completes, if it does."""
    contest.claims.append(claim)
    side = contest.side_of(claim.seat)
    if tally(contest, side).of_size[claim.size] != SET:
        return []
    text = f"Set bonus: {SET_BONUS} points for {name_of(side)}"
    short = f"Set bonus: {short_name_of(side)} +{SET_BONUS}"
    why = f"{SET} constellations of {claim.size} stars"
    return [Event("set-bonus", text, why, owner=claim.seat, short=short)]


def final_result(contest: Contest) -> Result:
    seats = contest.setup.seats
    tallies = [tally(contest, contest.side_of(seat)) for seat in seats]
    ranking = sorted(seats, key=lambda seat: tallies[seat].standing, reverse=True)
    winners = [seat for seat in seats if tallies[seat].standing == tallies[ranking[0]].standing]
    return Result([each.points for each in tallies], winners, ranking)
