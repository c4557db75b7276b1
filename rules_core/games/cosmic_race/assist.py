"""Assist mode: people race on their own board, and the box keeps dials, turns and the score."""

from collections.abc import Callable
from functools import partial

from rules_core.engine import (
    Cue,
    Event,
    Field,
    Flow,
    Option,
    Result,
    Roster,
    Row,
    Rules,
    Setup,
    Shortcut,
    Text,
    Tone,
    Widget,
    choose,
    counted,
    mention,
    number_options,
)
from rules_core.games.cosmic_race.components import STARS, TOP_SPEED, TROPHIES
from rules_core.games.cosmic_race.contest import (
    NEXT_SPEEDS,
    RIVAL,
    SPEED_RULE,
    Contest,
    Pilot,
    choose_first_player,
    crash,
    end_race_early,
    final_result,
    finish,
    mention_racer,
    racer_id,
    seat_pilots,
    set_speed,
)
from rules_core.games.cosmic_race.corrections import mover_fields, speed_fields
from rules_core.games.cosmic_race.guide import assist_guide
from rules_core.games.cosmic_race.options import loses_stars_for_good
from rules_core.games.cosmic_race.overview import assist_overview
from rules_core.games.cosmic_race.pack import RacePack
from rules_core.games.cosmic_race.views import dial

_MORE = ("More",)
_RACING = "racing"
_ORDINALS = ("first", "second", "third", "fourth")
_SHORT_ORDINALS = ("1st", "2nd", "3rd", "4th")


class TableRace(Contest):
    counts_entered: int = 0
    """After the race each player, in finishing order, counts their stars of each worth."""

    @property
    def next_count(self) -> tuple[int, int] | None:
        """The seat to ask, and the worth of the stars to ask about."""
        place, kind = divmod(self.counts_entered, len(STARS))
        if not self.is_over or self.is_lost or place == self.setup.players:
            return None
        return self.finishers[place], list(STARS)[kind]


Action = Callable[[TableRace], Flow[None]]


def start(setup: Setup[RacePack]) -> TableRace:
    return TableRace(setup=setup, pilots=seat_pilots(setup))


def play(race: TableRace) -> Flow[None]:
    """One press, so that the table can correct between any two."""
    if count := race.next_count:
        yield from _count_stars(race, *count)
    elif race.seat in race.finishers:
        race.pass_turn()
    else:
        text = f"{race.mover} at speed {race.pilot.speed}"
        why = "Tell the box only of Speed tiles, and how the turn ends"
        action = yield from choose(race.seat, "turn", text, _actions(race), why=why)
        yield from action(race)


def _actions(race: TableRace) -> list[Option[Action]]:
    """Each is always listed, so that none moves into another's place."""
    crashing = "You hit an obstacle or the edge, and used no Shield"
    return [
        Option("stop", "Stop", _stop, why="Your turn ends safely"),
        _speed_option(race, "slower", race.pilot.speed - 1, "1", "1 is the lowest speed"),
        _speed_option(race, "faster", race.pilot.speed + 1, "2", f"{TOP_SPEED} is the top speed"),
        Option("crash", "Crash", _crash, key="3", why=crashing),
        *_finish_options(race),
    ]


def _speed_option(
    race: TableRace, id: str, speed: int, key: Shortcut, limit: str
) -> Option[Action]:
    turn_dial = partial(set_speed, speed=speed, tone=Tone.QUIET)
    unavailable = "" if speed in NEXT_SPEEDS[race.pilot.speed] else limit
    return Option(id, id.title(), turn_dial, key=key, why=SPEED_RULE, unavailable=unavailable)


def _finish_options(race: TableRace) -> list[Option[Action]]:
    """From the mover on, since it is mostly their own ship that crosses the line."""
    seats = race.setup.seats
    options: list[Option[Action]] = [
        Option(
            f"finished-{racer_id(racer)}",
            f"{mention_racer(racer)} finished",
            partial(finish, racer=racer),
            _MORE,
            unavailable="Already home" * (racer in race.finishers),
        )
        for racer in (*seats[race.seat :], *seats[: race.seat], *[RIVAL] * race.is_solo)
    ]
    if not race.is_solo:
        why, not_yet = "Keep your stars and the last trophy", "Only the last racer may"
        unavailable = "" if race.has_last_racer else not_yet
        options.append(
            Option("end-race", "End race", end_race_early, _MORE, why=why, unavailable=unavailable)
        )
    return options


def _stop(race: TableRace) -> Flow[None]:
    text, why = f"{race.mover} stops{_rival_reminder(race)}", "Stopping keeps your speed"
    tone = Tone.PLAIN if race.is_solo else Tone.QUIET
    yield Event("stop", text, why, tone=tone, cue=Cue.TURN, owner=race.seat)
    race.pass_turn()


def _crash(race: TableRace) -> Flow[None]:
    if crash(race):
        text, why = f"{race.mover} drops a star", "An accident costs a star, and your speed"
        why += ". You may not take that star back" * loses_stars_for_good(race.setup)
    else:
        text, why = f"{race.mover} crashes", "An accident costs a beginner only their speed"
    yield Event("accident", text + _rival_reminder(race), why, cue=Cue.ACCIDENT, owner=race.seat)
    race.pass_turn()


def _rival_reminder(race: TableRace) -> str:
    return f"; rival moves {race.rival_steps}" if race.is_solo else ""


def _count_stars(race: TableRace, seat: int, points: int) -> Flow[None]:
    name, pilot = mention(seat), race.pilots[seat]
    options = number_options(_possible_counts(race, pilot, points))
    why = "The most points win, and the better trophy takes a tie"
    text = f"{name} has how many stars worth {points}?"
    count = yield from choose(seat, "stars", text, options, why=why)
    _hold(pilot, points, count)
    race.counts_entered += 1
    text = f"{name} has {counted(count, 'star')} worth {points}"
    yield Event("stars", text, why, tone=Tone.QUIET, owner=seat)


def _possible_counts(race: TableRace, pilot: Pilot, points: int) -> range:
    claimed = sum(other.stars.count(points) for other in race.pilots if other is not pilot)
    return range(STARS[points] - claimed + 1)


def _hold(pilot: Pilot, points: int, count: int) -> None:
    pilot.stars = [star for star in pilot.stars if star != points] + [points] * count


def result(race: TableRace) -> Result | None:
    return final_result(race) if race.is_over and not race.next_count else None


def view(race: TableRace, seat: int | None) -> list[Widget]:
    if race.is_over:
        return [*_stars_so_far(race), _star_counts(race)]
    widgets: list[Widget] = [dial(race, seat, glance=True)]
    if not race.is_solo:
        widgets += [_everyone_in_brief(race), _standings(race)]
    return widgets


def _everyone_in_brief(race: TableRace) -> Text:
    lines, short = [], []
    for pilot, token in zip(race.pilots, race.setup.tokens, strict=True):
        if pilot.seat in race.finishers:
            place = race.finishers.index(pilot.seat)
            lines.append(f"{mention(pilot.seat)}: finished {_ORDINALS[place]}")
            short.append(f"{token}:{_SHORT_ORDINALS[place]}")
        else:
            lines.append(f"{mention(pilot.seat)}: speed {pilot.speed}")
            short.append(f"{token}:{pilot.speed}")
    return Text(lines, glance=True, short=Text(short))


def _standings(race: TableRace) -> Roster:
    rows = [
        Row(mention(seat), [str(pilot.speed), race.trophy_of(seat) or "-"], seat == race.seat)
        for seat, pilot in enumerate(race.pilots)
    ]
    return Roster(["Speed", "Trophy"], rows, title="Racers")


def _stars_so_far(race: TableRace) -> list[Text]:
    if not race.next_count:
        return []
    seat, points = race.next_count
    so_far = counted(sum(race.pilots[seat].stars) + race.head_start_of(seat), "point")
    return [Text([f"Worth {points}", f"{so_far} so far"], large=True, glance=True)]


def _star_counts(race: TableRace) -> Roster:
    rows = [
        Row(mention(pilot.seat), [str(pilot.stars.count(points)) for points in STARS])
        for pilot in race.pilots
    ]
    columns = [f"Worth {points}" for points in STARS]
    short = Roster([f"{points}s" for points in STARS], rows, title="Stars")
    return Roster(columns, rows, title="Stars", glance=not race.next_count, short=short)


def fields(race: TableRace) -> list[Field]:
    if race.is_over:
        return [_count_field(race, pilot, points) for pilot in race.pilots for points in STARS]
    trophies = [] if race.is_solo else [_trophy_field(race, seat) for seat in race.setup.seats]
    return [*mover_fields(race), *speed_fields(race), *trophies]


def _count_field(race: TableRace, pilot: Pilot, points: int) -> Field:
    return Field(
        f"stars-{pilot.seat}-worth-{points}",
        f"{mention(pilot.seat)}'s stars worth {points}",
        pilot.stars.count(points),
        list(_possible_counts(race, pilot, points)),
        partial(_hold, pilot, points),
        owner=pilot.seat,
    )


def _trophy_field(race: TableRace, seat: int) -> Field:
    others = [racer for racer in race.finishers if racer != seat]

    def award(trophy: str) -> None:
        race.finishers = others
        if trophy != _RACING:
            others.insert(TROPHIES.index(trophy), seat)

    label, choices = f"{mention(seat)}'s trophy", [_RACING, *TROPHIES[: len(others) + 1]]
    trophy = race.trophy_of(seat) or _RACING
    return Field(f"trophy-{seat}", label, trophy, choices, award, owner=seat)


RULES = Rules(
    state=TableRace,
    start=start,
    set_up=choose_first_player,
    turn=play,
    result=result,
    view=view,
    overview=lambda race: assist_overview(race, view(race, None) if race.is_over else []),
    fields=fields,
    guide=assist_guide,
)
