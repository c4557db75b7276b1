"""Referee mode: the box lays the track, holds the tiles and flies every ship."""

from enum import Enum, auto

from msgspec.structs import replace

from rules_core.engine import (
    Cue,
    Event,
    Flow,
    Level,
    Option,
    Result,
    Rules,
    Setup,
    Tone,
    choose,
    key_for,
    listed,
    mention,
    pick,
    shuffle,
)
from rules_core.games.cosmic_race.advice import (
    crashing_tiles,
    favouring,
    is_time_to_stop,
    open_road,
    risk_in_words,
    tile_to_try,
    worth_of_speed,
)
from rules_core.games.cosmic_race.bonuses import bonus_options, play_bonus
from rules_core.games.cosmic_race.bot import answer
from rules_core.games.cosmic_race.components import PLACES, STARS, TILES_IN_A_RACE, Bonus, Tile
from rules_core.games.cosmic_race.contest import (
    NEXT_SPEEDS,
    RIVAL,
    SPEED_RULE,
    choose_first_player,
    end_race_early,
    final_result,
    finish,
    seat_pilots,
    set_speed,
)
from rules_core.games.cosmic_race.corrections import race_fields
from rules_core.games.cosmic_race.easy_bot import easy_answer
from rules_core.games.cosmic_race.flying import steer
from rules_core.games.cosmic_race.guide import opening, referee_guide
from rules_core.games.cosmic_race.hard_bot import hard_answer
from rules_core.games.cosmic_race.overview import referee_overview
from rules_core.games.cosmic_race.pack import RacePack
from rules_core.games.cosmic_race.pushing import push_a_ship
from rules_core.games.cosmic_race.race import TILE_OPTIONS, CloseUp, Race, mask, mention_ship
from rules_core.games.cosmic_race.rival import move_rival, place_rival
from rules_core.games.cosmic_race.station import deal_bonuses_if_due
from rules_core.games.cosmic_race.track import Ship, Space, Track, all_stars, lay_track
from rules_core.games.cosmic_race.views import race_view, score_sheet, steering_cards


class Call(Enum):
    STOP = auto()
    END_RACE = auto()


Decision = int | Bonus | Call
"""The place of a tile to reveal, a token to play, or a call."""


def start(setup: Setup[RacePack]) -> Race:
    return Race(setup=setup, pilots=seat_pilots(setup))


def set_up(race: Race) -> Flow[None]:
    pack = race.setup.pack
    track_tiles, stars, steering = list(range(len(pack.tiles))), all_stars(), pack.steering.tiles
    yield from shuffle("track", track_tiles)
    yield from shuffle("stars", stars)
    yield from shuffle("steering", steering)
    for tile in track_tiles[:TILES_IN_A_RACE]:
        sides = pack.sides_of(tile)
        race.course += ((yield from pick("side", sides)) if len(sides) > 1 else tile,)
    race.track = lay_track(pack, race.course, stars)
    yield opening(race.setup, race.track.finish_row)
    yield _track_is_laid(race)
    race.steering.tiles = dict(zip(PLACES, steering, strict=True))
    yield from choose_first_player(race)
    for seat in race.racing_from(race.first):
        yield from _line_up(race, seat)
    if race.is_solo:
        yield from place_rival(race)


def _track_is_laid(race: Race) -> Event:
    *before, last = map(race.setup.pack.side_label, race.course)
    return Event(
        "track",
        f"The track is tiles {listed(before)}, the Fuel Station, then tile {last}",
        "Lay these to follow the race on the printed kit",
        tone=Tone.QUIET,
    )


def _line_up(race: Race, seat: int) -> Flow[None]:
    track, name, why = race.track, mention(seat), "One ship to a space on the Starting Line"
    line = [_lane_option(track, Space(0, lane + 1)) for lane in range(track.lanes)]
    options = favouring(race, seat, line, open_road)
    text, short = f"{name} starts in which lane?", f"{name} starts in lane"
    space = yield from choose(seat, "start-lane", text, options, why=why, short=short)
    track.ships.append(Ship(race.setup.names[seat], space, seat))
    yield Event("start", f"{name} starts in lane {space.lane}", why, tone=Tone.QUIET, owner=seat)


def _lane_option(track: Track, space: Space) -> Option[Space]:
    lane = space.lane
    id, label = f"lane-{lane}", f"Lane {lane}"
    taken = "" if track.is_free(space) else f"{mention_ship(track.ship_at(space))} is there"
    key, mark = key_for(lane), space.square
    return Option(id, label, space, key=key, mark=mark, short=str(lane), unavailable=taken)


def play(race: Race) -> Flow[None]:
    """One decision and all that follows, so that the table can correct between any two."""
    had_last_racer = race.has_last_racer
    goes_on = yield from _decide(race)
    yield from deal_bonuses_if_due(race)
    if not goes_on or race.is_over or race.seat in race.finishers:
        yield from _end_turn(race)
    if race.is_over and not race.is_lost:
        yield _stars_are_counted(race)
    elif race.has_last_racer and not had_last_racer:
        yield _one_is_left(race)


def _one_is_left(race: Race) -> Event:
    text, why = f"Only {race.mover} is left", "The last racer may fly on for stars, or end the race"
    return Event("last-racer", text, why, tone=Tone.LOUD, owner=race.seat)


def _stars_are_counted(race: Race) -> Event:
    scores = final_result(race).scores
    if race.is_solo:
        text = "The stars are the score"
    elif scores.count(max(scores)) > 1:
        text = "A tie: the better trophy wins"
    else:
        text = "The most points win"
    why = f"A star is worth {min(STARS)} to {max(STARS)} points"
    return Event("scores", text, why, tone=Tone.LASTING, show=score_sheet(race))


def _decide(race: Race) -> Flow[bool]:
    """Reveal a tile, play a bonus or stop. True if the pilot's turn goes on."""
    speed, row, last = race.pilot.speed, race.ship.space.row, race.track.finish_row
    mover = race.mover
    text = f"{mover}: flip a tile? Speed {speed}, row {row} of {last}"
    short = f"{mover} speed {speed}, row {row}/{last}"
    why = "Reveal tiles one by one, until you stop or crash"
    is_risky = not race.is_bots_turn and is_time_to_stop(race)
    if is_risky and race.steering.face_down:
        text, short = (
            f"{mover} at speed {speed}: {risk_in_words(race, speed)}",
            _risk_in_short(race),
        )
    options = _decisions(race, is_risky=is_risky)
    match (yield from choose(race.seat, "steer", text, options, why=why, short=short)):
        case int(place):
            return (yield from _reveal(race, place))
        case Bonus() as bonus:
            yield from play_bonus(race, bonus)
            return True
        case Call.STOP:
            yield _stopped(race)
        case Call.END_RACE:
            if race.is_bots_turn:
                yield _stopped(race)
            race.track.ships.remove(race.ship)
            yield from end_race_early(race)
    return False


def _risk_in_short(race: Race) -> str:
    """It has to fit beside the longest name, or the tiles would lose their room."""
    speed = race.pilot.speed
    fatal, left = len(crashing_tiles(race, speed)), len(race.steering.face_down)
    return f"{race.mover} speed {speed}: {f'{fatal}/{left}' if fatal < left else 'all'} crash"


def _decisions(race: Race, *, is_risky: bool) -> list[Option[Decision]]:
    first = tile_to_try(race)
    options: list[Option[Decision]] = [
        replace(TILE_OPTIONS[place], usual=True) if place == first else TILE_OPTIONS[place]
        for place in race.steering.face_down
    ]
    bonuses = bonus_options(race)
    if options and race.has_last_racer:
        why, detail = "Keep your stars and the last trophy", "Finish now, and count stars"
        # A key keeps it in sight, but a small screen has no room for it beside a bonus.
        key = None if bonuses else key_for(3)
        options.append(
            Option("end-race", "End race", Call.END_RACE, key=key, why=why, detail=detail)
        )
    has_room = not bonuses and not race.has_last_racer
    options += bonuses
    # Last, so that on a panel without key 1 it is one step back from the first tile.
    options.append(_stop_option(race, usual=is_risky, has_room=has_room))
    return options


def _stop_option(race: Race, *, usual: bool, has_room: bool) -> Option[Decision]:
    def why() -> str:
        return f"End your turn, and keep your speed. {risk_in_words(race, race.pilot.speed)}"

    if not usual:
        detail = "End your turn, not the race"
        return Option("stop", "Stop", Call.STOP, key="1", why=why, detail=detail)
    # The news has the line for a detail, so the label says why the cursor has come here.
    short = "Stop: safer" * has_room
    return Option("stop", "Stop", Call.STOP, key="1", why=why, usual=True, short=short)


def _reveal(race: Race, place: int) -> Flow[bool]:
    tile = race.steering.tiles[place]
    race.steering.face_up.append(place)
    # Memory is the game: the place goes in the facts, for bots, and never in the text.
    yield Event(
        "reveal",
        f"{race.mover} reveals a {tile.label} tile",
        "A revealed tile takes effect at once",
        tone=Tone.QUIET,
        reveals=True,
        facts=(place, tile.value),
        owner=race.seat,
    )
    match tile:
        case Tile.SPEED:
            yield from _change_speed(race)
        case Tile.RACETRACK:
            yield from push_a_ship(race)
        case _:
            return (yield from steer(race, tile))
    return True


def _change_speed(race: Race) -> Flow[None]:
    options = [_speed_option(race, speed) for speed in NEXT_SPEEDS[race.pilot.speed]]
    options = favouring(race, race.seat, options, worth_of_speed)
    race.close_up = CloseUp.DIAL
    text = f"{race.mover} changes speed"
    speed = yield from choose(race.seat, "speed", text, options, why=SPEED_RULE)
    race.close_up = None
    only_way = f"Speed {race.pilot.speed} can only go to {speed}" * (len(options) == 1)
    yield from set_speed(race, speed, race.move_tone, short=only_way)


def _speed_option(race: Race, speed: int) -> Option[int]:
    risk = risk_in_words(race, speed) if race.steering.face_down and not race.is_bots_turn else ""
    return Option(f"speed-{speed}", f"Speed {speed}", speed, key=key_for(speed), detail=risk)


def _stopped(race: Race) -> Event:
    why = "Stopping keeps your speed and your stars"
    if not race.is_bots_turn:
        text = f"{race.mover} stops"
        return Event("stop", text, why, tone=Tone.QUIET, cue=Cue.TURN, owner=race.seat)
    # People get to see a bot's tiles, as they would across a table.
    row, last = race.ship.space.row, race.track.finish_row
    text = f"{race.mover} took {race.haul}, and stops on row {row} of {last}"
    tiles = steering_cards(race.steering)
    return Event("stop", text, why, tone=Tone.LOUD, show=tiles, cue=Cue.TURN, owner=race.seat)


def _end_turn(race: Race) -> Flow[None]:
    race.clear_turn()
    race.bad_turns[race.seat] = 0 if race.turn_goes_well else race.bad_turns.get(race.seat, 0) + 1
    race.turn_goes_well = False
    if race.is_over:
        return
    why = "They keep their places from turn to turn"
    yield Event("turn-over", "The tiles go face down", why, tone=Tone.QUIET)
    if race.is_solo:
        yield from move_rival(race)
        yield from deal_bonuses_if_due(race)
    if not race.is_over:
        place = race.place_in_round
        race.pass_turn()
        if race.place_in_round <= place:
            yield from _end_round(race)


def _end_round(race: Race) -> Flow[None]:
    race.stalled_rounds = 0 if race.round_gained_a_row else race.stalled_rounds + 1
    race.round_gained_a_row = False
    if race.stalled_rounds and not race.stalled_rounds % race.setup.pack.stall_rounds:
        why = "No racer has gained a row for some rounds"
        ending = "The rival wins" if race.is_solo else "Trophies go to those furthest ahead"
        options = [
            Option("play-on", "Play on", True),
            Option("end-race", "End race", False, why=ending, detail=ending),
        ]
        if not (yield from choose(None, "stall", "The race has stalled", options, why=why)):
            yield from _call_off(race)


def _call_off(race: Race) -> Flow[None]:
    """End a stalled race. The Warm Up Lap is won only by crossing the line."""
    if race.is_solo:
        race.finishers.append(RIVAL)
        yield Event("end-race", "The lap is given up", "Only crossing the line wins it")
        return
    yield Event("end-race", "The race is called off", "Trophies go by row, then by turn order")
    ships = race.track.racers
    for seat in sorted(race.racing_from(race.first), key=lambda seat: -ships[seat].space.row):
        yield from finish(race, seat)


def result(race: Race) -> Result | None:
    return final_result(race) if race.is_over else None


def order_of_play(race: Race) -> list[int]:
    is_settled = race.is_solo or bool(race.track.racers)
    return race.racing_from(race.first) if is_settled else []


RULES = Rules(
    state=Race,
    start=start,
    set_up=set_up,
    turn=play,
    result=result,
    view=race_view,
    overview=referee_overview,
    mask=mask,
    fields=race_fields,
    bot=answer,
    other_bots={Level.EASY: easy_answer, Level.HARD: hard_answer},
    guide=referee_guide,
    order_of_play=order_of_play,
)
