"""What both modes keep: the speed dials, whose turn it is, the trophies and the score."""

from msgspec import Struct

from rules_core.engine import (
    Card,
    Cards,
    Cue,
    Event,
    Flow,
    Icon,
    Option,
    Result,
    Setup,
    Tone,
    choose,
    counted,
    mention,
    pick,
)
from rules_core.games.cosmic_race.components import TROPHIES, Bonus
from rules_core.games.cosmic_race.options import head_start
from rules_core.games.cosmic_race.pack import RacePack

RIVAL = -1
"""The Warm Up Lap's rival, where a racer is otherwise known by its seat."""
RIVAL_NAME = "Rival"

NEXT_SPEEDS = {1: (2,), 2: (1, 3), 3: (2,)}
SPEED_RULE = "A Speed tile turns the dial one notch"


class Pilot(Struct):
    seat: int
    speed: int = 1
    stars: list[int] = []
    """The points of each star held; 0 where they are hidden."""
    bonus: Bonus | None = None


class Contest(Struct, kw_only=True):
    setup: Setup[RacePack]
    pilots: list[Pilot]
    first: int = 0
    seat: int = 0
    finishers: list[int] = []
    """The racers that are home, in order."""

    @property
    def pilot(self) -> Pilot:
        return self.pilots[self.seat]

    @property
    def mover(self) -> str:
        """The player whose turn it is, for a text."""
        return mention(self.seat)

    @property
    def is_solo(self) -> bool:
        return self.setup.players == 1

    @property
    def is_over(self) -> bool:
        """Everyone is home. In the Warm Up Lap that takes one ship, of either racer."""
        return len(self.finishers) >= self.setup.players

    @property
    def is_lost(self) -> bool:
        return RIVAL in self.finishers

    @property
    def has_last_racer(self) -> bool:
        return len(self.finishers) == self.setup.players - 1 > 0

    @property
    def rival_steps(self) -> int:
        return int(self.setup.options["rival-steps"])

    def is_beginner(self, seat: int) -> bool:
        return self.setup.is_on(f"beginner-{seat}")

    def trophy_of(self, seat: int) -> str | None:
        return TROPHIES[self.finishers.index(seat)] if seat in self.finishers else None

    def racing_from(self, seat: int) -> list[int]:
        """The seats that are not home yet, clockwise from that one."""
        seats = self.setup.seats
        return [other for other in (*seats[seat:], *seats[:seat]) if other not in self.finishers]

    def pass_turn(self) -> None:
        self.seat = self.racing_from(self.seat + 1)[0]

    @property
    def last(self) -> int:
        """The seat that flies last in a round."""
        return (self.first - 1) % self.setup.players

    def head_start_of(self, seat: int) -> int:
        return head_start(self.setup) if seat == self.last else 0

    def trophy_points_of(self, seat: int) -> int:
        if self.is_solo or not self.setup.is_on("trophy-points"):
            return 0
        return self.setup.pack.trophy_points[self.finishers.index(seat)]

    def score_of(self, seat: int) -> int:
        return sum(self.pilots[seat].stars) + self.head_start_of(seat) + self.trophy_points_of(seat)


def seat_pilots(setup: Setup[RacePack]) -> list[Pilot]:
    return [Pilot(seat) for seat in setup.seats]


def racer_id(racer: int) -> str:
    return "rival" if racer == RIVAL else f"seat-{racer}"


def mention_racer(racer: int) -> str:
    return RIVAL_NAME if racer == RIVAL else mention(racer)


def seat_of(racer: int | None) -> int | None:
    """None for the rival and for a drone, which no player flies."""
    return None if racer == RIVAL else racer


def choose_first_player(contest: Contest) -> Flow[None]:
    if contest.is_solo:
        return
    seats = contest.setup.seats
    options: list[Option[int | None]] = [
        *(Option(racer_id(seat), mention(seat), seat) for seat in seats),
        Option("random", "Random", None, usual=True),
    ]
    why = "The latest to see a shooting star, or else the youngest"
    first = yield from choose(None, "first-player", "Who starts?", options, why=why)
    if first is None:
        first = yield from pick("first-player", seats)
    contest.first = contest.seat = first
    yield Event("first-player", f"{contest.mover} starts", "Turns go clockwise", owner=first)
    if points := head_start(contest.setup):
        last, why = mention(contest.last), "House rule: the last to start finds fewer stars"
        text = f"{last} is the last to start, and gets {counted(points, 'point')}"
        short = f"{last} starts last: +{counted(points, 'point')}"
        yield Event("head-start", text, why, owner=contest.last, short=short)


def set_speed(contest: Contest, speed: int, tone: Tone, short: str = "") -> Flow[None]:
    if speed > contest.pilot.speed:
        text = f"{contest.mover} speeds up to {speed}"
    else:
        text = f"{contest.mover} slows down to {speed}"
    contest.pilot.speed = speed
    yield Event("speed", text, SPEED_RULE, tone=tone, owner=contest.seat, short=short)


def crash(contest: Contest) -> bool:
    """Turn the pilot's dial back, and say whether the accident costs a star as well."""
    contest.pilot.speed = 1
    return not contest.is_beginner(contest.seat)


def finish(contest: Contest, racer: int) -> Flow[None]:
    contest.finishers.append(racer)
    name = mention_racer(racer)
    if contest.is_solo:
        cue = None if racer == RIVAL else Cue.WIN
        why = "The first ship home ends the lap"
        yield Event("finish", f"{name} is home first", why, cue=cue, owner=seat_of(racer))
        return
    trophy, points = TROPHIES[len(contest.finishers) - 1], contest.trophy_points_of(racer)
    yield Event(
        "finish",
        f"{name} takes {trophy}",
        f"It is worth {counted(points, 'point')}" if points else "Trophies only break ties",
        tone=Tone.LOUD,
        show=Cards([Card(trophy.title(), Icon.TROPHY)]),
        cue=Cue.WIN,
        owner=racer,
    )


def end_race_early(contest: Contest) -> Flow[None]:
    text, why = f"{contest.mover} ends the race", "The last racer may end the race"
    yield Event("end-race", text, why, tone=Tone.QUIET, owner=contest.seat)
    yield from finish(contest, contest.seat)


def final_result(contest: Contest) -> Result:
    if contest.is_lost:
        return Result([0], [], [0], headline="The rival wins")
    scores = [contest.score_of(seat) for seat in contest.setup.seats]
    # The sort is stable, so the better trophy takes a tie.
    ranking = sorted(contest.finishers, key=lambda seat: -scores[seat])
    return Result(scores, ranking[:1], ranking)
