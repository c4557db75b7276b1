"""What has been written down, and what it adds up to."""

from msgspec import Struct

from rules_core.engine import Setup, listed, mention
from rules_core.games.score_pad import options
from rules_core.games.score_pad.pack import AtTarget, Bonus, Checkbox, Held, Sheet


class Column(Struct):
    """One player's."""

    team: int
    """Without teams, each player is one."""
    rounds: list[int] = []
    counts: dict[str, int] = {}
    """By a line's id. An open category and an empty checkbox have none."""

    def count(self, line: Held) -> int:
        return self.counts.get(line.id, 0)

    def points(self, line: Held) -> int:
        if line.id not in self.counts:
            return 0
        return line.points if isinstance(line, Checkbox) else line.worth(self.count(line))


class Pad(Struct):
    setup: Setup[Sheet]
    columns: list[Column]
    last_seat: int | None = None
    """Who entered a score or a category last."""
    opener: int = 0
    """Who began the last round, and so is expected to begin the next."""
    last_numbers: dict[str, int] = {}
    """By a line's id, to be offered again."""
    last_turns: list[int] | None = None
    """Once the target is reached, the seats that still have a turn to come."""
    finished: bool = False

    @property
    def sheet(self) -> Sheet:
        return self.setup.pack

    @property
    def teams(self) -> list[list[int]]:
        numbers = sorted({column.team for column in self.columns})
        return [[s for s in self.setup.seats if self.columns[s].team == n] for n in numbers]

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in self.setup.seats if not self.is_out(seat)]

    @property
    def rounds_done(self) -> int:
        """A player's third entry is their third round, whenever it is made."""
        return min(len(self.columns[seat].rounds) for seat in self.still_in or self.setup.seats)

    @property
    def round_is_open(self) -> bool:
        done = self.rounds_done
        return any(len(self.columns[seat].rounds) > done for seat in self.still_in)

    @property
    def target_is_reached(self) -> bool:
        target = options.target(self.setup)
        return target is not None and any(self.total_of(team) >= target for team in self.teams)

    def others_in_round(self, seat: int) -> int | None:
        """Their points in this player's next round, once they have all scored in it."""
        index = len(self.columns[seat].rounds)
        others = [self.columns[other].rounds for other in self.still_in if other != seat]
        is_last = others and all(len(rounds) > index for rounds in others)
        return sum(rounds[index] for rounds in others) if is_last else None

    def team_of(self, seat: int) -> list[int]:
        return next(team for team in self.teams if seat in team)

    def is_out(self, seat: int) -> bool:
        return any(line.puts_out(self.columns[seat].count(line)) for line in self.sheet.counter)

    def towards(self, bonus: Bonus, seat: int) -> int:
        return sum(self.columns[seat].points(self.sheet.line(name)) for name in bonus.of)

    def bonuses(self, seat: int) -> list[Bonus]:
        return [bonus for bonus in self.sheet.bonus if self.towards(bonus, seat) >= bonus.at]

    def total(self, seat: int) -> int:
        column = self.columns[seat]
        extra = sum(bonus.points for bonus in self.bonuses(seat))
        return sum(column.rounds) + sum(map(column.points, self.sheet.held)) + extra

    def total_of(self, team: list[int]) -> int:
        return sum(map(self.total, team))

    def open_categories(self, seat: int) -> int:
        return sum(line.id not in self.columns[seat].counts for line in self.sheet.category)


def new_pad(setup: Setup[Sheet]) -> Pad:
    teams = options.teams(setup) or setup.players
    starts = {line.id: line.start for line in setup.pack.counter}
    return Pad(setup, [Column(seat % teams, [], dict(starts)) for seat in setup.seats])


def is_in_rounds(setup: Setup[Sheet]) -> bool:
    """A race that stops at its target has none: players score whenever they can."""
    is_a_race = setup.pack.at_target is AtTarget.STOP and not options.last_round(setup)
    return bool(setup.pack.scores) and not is_a_race


def team_name(team: list[int]) -> str:
    return listed([mention(seat) for seat in team])
