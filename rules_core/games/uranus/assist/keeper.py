"""The round keeper: it walks the round one press at a time, and rolls what the round calls for."""

from functools import partial

from msgspec.structs import replace

from rules_core.engine import (
    HIT,
    Cue,
    Event,
    Flow,
    Option,
    Tone,
    choose,
    mention,
    table_rolls,
)
from rules_core.games.uranus import ending, sky
from rules_core.games.uranus.assist import entries, menu
from rules_core.games.uranus.assist.notepad import Moment, Notepad, Weather, storm_die_record
from rules_core.games.uranus.assist.view import PHASES
from rules_core.games.uranus.assist.weather import asteroids_told, comets_told, storm_told
from rules_core.games.uranus.board import LAYERS, SIDES
from rules_core.games.uranus.civilization import bar_to_repair
from rules_core.games.uranus.rounds import draw_next_opener, next_round, pick_first_player
from rules_core.games.uranus.spending import WRECK_RULE, repair_option
from rules_core.games.uranus.table_options import MARKET, goal, varies


def set_up(pad: Notepad) -> Flow[None]:
    yield from pick_first_player(pad.round, pad.setup)


def take_press(pad: Notepad) -> Flow[None]:
    if (seat := ending.winner(pad.setup, pad.round, pad.civs, round_is_over=False)) is not None:
        return (yield from confirm_win(pad, seat))
    owner, text, onward, rule = _question(pad)
    why = partial(sky.with_storm_odds, rule, pad.setup, pad.civs)
    options = [onward, *menu.menu(pad)]
    entry = yield from choose(None, pad.moment.value, text, options, why=why, owner=owner)
    yield from entry(pad)


def _question(pad: Notepad) -> tuple[int | None, str, Option[entries.Entry], str]:
    """Whose go it is, what the table is told, the option that moves the round on, and the rule."""
    round = pad.round
    if pad.moment is Moment.MARKET:
        text = f"{mention(round.opener)} opens the market"
        why = "In turn, each player places a die and takes another, until all are placed"
        closing: Option[entries.Entry] = Option(
            "done", "Close the market for everyone", close_market, short="Close for all"
        )
        return round.opener, text, closing, why
    if pad.moment is Moment.TURN:
        is_last = any(civ.points >= goal(pad.setup) for civ in pad.civs)
        which = "last round" if is_last else f"round {round.number}"
        text = f"{mention(round.active)}'s turn, {which}"
        return round.active, text, Option("end-turn", "End turn", end_turn), ". ".join(PHASES)
    onward: Option[entries.Entry] = Option("next-round", "Next round", begin_round)
    return None, f"Round {round.number} ends", onward, sky.STORM_RULE


def close_market(pad: Notepad) -> Flow[None]:
    pad.moment = Moment.TURN
    if pad.round.is_first_turn:
        yield from spawn_asteroids(pad)


def spawn_asteroids(pad: Notepad) -> Flow[None]:
    if (yield from table_rolls()):
        # The box keeps no map, so it has no use for the faces.
        pad.weather.own_asteroids = True
    else:
        count = sky.asteroids_on(pad.setup.pack, (yield from sky.roll_asteroid_count()))
        for side in SIDES:
            places = pad.weather.asteroids[side] = []
            for _ in range(count):
                orbit, column = yield from sky.roll_asteroid(pad.setup, side)
                places.append(f"{orbit}{column}")
    yield asteroids_told(pad.weather, pad.setup.pack)


def end_turn(pad: Notepad) -> Flow[None]:
    round = pad.round
    text = f"{mention(round.active)} ends the turn"
    yield Event("end-turn", text, tone=Tone.QUIET, owner=round.active)
    if not pad.civs[round.active].hearts:
        yield from repair_or_lose_ship(pad, round.active)
    pad.section_four, pad.converted = None, 0
    if round.is_last_turn:
        yield from end_round(pad)
    else:
        yield from between_turns(pad)


def repair_or_lose_ship(pad: Notepad, seat: int) -> Flow[None]:
    pack = pad.setup.pack
    bar = bar_to_repair(pad.civs[seat], pad.most_hearts[seat], pack)
    options = [
        replace(repair_option(pack, entries.mend), unavailable=bar),
        Option("destroyed", "Destroyed", entries.destroy, detail="Start again from the base"),
    ]
    text = f"{mention(seat)} has no hearts"
    entry = yield from choose(seat, "wreck", text, options, wait=True, why=WRECK_RULE)
    yield from entry(seat, pad)


def between_turns(pad: Notepad) -> Flow[None]:
    comets = yield from sky.roll_comets(pad.setup)
    pad.weather = Weather(comets=comets)
    yield comets_told(pad.weather)
    pad.round.active = pad.round.after(pad.round.active)
    if varies(pad.setup, MARKET):
        pad.moment = Moment.MARKET


def end_round(pad: Notepad) -> Flow[None]:
    while (leader := ending.winner(pad.setup, pad.round, pad.civs, round_is_over=True)) is not None:
        yield from confirm_win(pad, leader)
        if pad.winner is not None:
            return
    weather = Weather()
    for layer in LAYERS if pad.rare_resources else ():
        side = yield from sky.roll_rare_resource(layer)
        weather.rare_resources.append(side)
        text = sky.rare_resource_on(layer, side)
        yield Event("rare-resource", text, "Unless the layer has one already", tone=Tone.QUIET)
    weather.storm = yield from sky.roll_storm()
    for seat in pad.round.order_from(pad.round.first):
        if pad.civs[seat].slot:
            weather.storm_dice[seat] = yield from weather_uranus_storm(pad, seat)
    pad.weather, pad.moment = weather, Moment.ROUND_END
    yield from storm_told(weather)


def weather_uranus_storm(pad: Notepad, seat: int) -> Flow[str]:
    civ = pad.civs[seat]
    face = yield from sky.roll_storm_die(pad.setup, seat, civ.slot)
    hit, level = face == HIT, sky.storm_die(pad.setup.pack, civ.slot)
    civ.hearts = max(0, civ.hearts - hit * sky.STORM_DIE_DAMAGE)
    text, cue = sky.storm_die_result(seat, level, face), Cue.ACCIDENT if hit else None
    why = f"A hit costs {sky.STORM_DIE_DAMAGE} heart. Hit or not, resist or move up a slot"
    yield Event("storm-die", text, why, tone=Tone.QUIET, cue=cue, owner=seat)
    return storm_die_record(level, face)


def begin_round(pad: Notepad) -> Flow[None]:
    next_round(pad.round, pad.setup)
    yield from draw_next_opener(pad.round, pad.setup)
    pad.weather, pad.moment = Weather(), Moment.MARKET
    yield Event("round", f"Round {pad.round.number} begins", tone=Tone.QUIET)


def confirm_win(pad: Notepad, seat: int) -> Flow[None]:
    who, civ = mention(seat), pad.civs[seat]
    why = ending.winning_rule(pad.setup)
    options = [Option("win", "Game won", True), Option("not-yet", "Not yet", False)]
    if (
        yield from choose(
            None, "win", f"{who} has {civ.points} points", options, why=why, owner=seat
        )
    ):
        pad.winner = seat
        yield ending.won(pad.setup, seat)
    else:
        yield from entries.set_track(seat, "points", goal(pad.setup) - 1, pad)
