"""The round keeper: it walks the round one press at a time, and rolls what the round calls for."""

from functools import partial

from rules_core.engine import HIT, Cue, Event, Flow, Option, Tone, choose, table_rolls
from rules_core.games.uranus import sky
from rules_core.games.uranus.assist import entries, menu
from rules_core.games.uranus.assist.notepad import Moment, Notepad, Weather
from rules_core.games.uranus.assist.view import PHASES
from rules_core.games.uranus.board import LAYERS, SIDES
from rules_core.games.uranus.civilization import can_repair
from rules_core.games.uranus.goods import spelled
from rules_core.games.uranus.rounds import next_round, pick_first_player
from rules_core.games.uranus.table_options import MARKET, goal, varies


def set_up(pad: Notepad) -> Flow[None]:
    yield from pick_first_player(pad.round, pad.setup)


def take_press(pad: Notepad) -> Flow[None]:
    for seat, civ in enumerate(pad.civs):
        if civ.points >= goal(pad.setup):
            return (yield from confirm_win(pad, seat))
    text, onward, rule = _question(pad)
    why = partial(sky.with_storm_odds, rule, pad.setup, pad.civs)
    entry = yield from choose(None, pad.moment.value, text, [onward, *menu.menu(pad)], why=why)
    yield from entry(pad)


def _question(pad: Notepad) -> tuple[str, Option[entries.Entry], str]:
    """What the table is told, the option that moves the round on, and the rule."""
    names, round = pad.setup.names, pad.round
    if pad.moment is Moment.MARKET:
        why = "In turn, each player places a die and takes another, three times"
        return f"{names[round.opener]} opens the market", Option("done", "Done", close_market), why
    if pad.moment is Moment.TURN:
        text = f"{names[round.active]}'s turn, round {round.number}"
        return text, Option("end-turn", "End turn", end_turn), ". ".join(PHASES)
    onward: Option[entries.Entry] = Option("next-round", "Next round", begin_round)
    return f"Round {round.number} ends", onward, sky.STORM_RULE


def close_market(pad: Notepad) -> Flow[None]:
    pad.moment = Moment.TURN
    if pad.round.is_first_turn:
        yield from spawn_asteroids(pad)


def spawn_asteroids(pad: Notepad) -> Flow[None]:
    if (yield from table_rolls()):
        # The box keeps no map, so it has no use for the faces.
        pad.weather.own_asteroids = True
        why = "One letter die gives the count. Then a letter and a D6 place each, in every sector"
        yield Event("asteroids", "Roll for new rocks", why, tone=Tone.QUIET)
        return
    count = yield from sky.roll_asteroid_count(pad.setup.pack)
    for side in SIDES:
        places = pad.weather.asteroids[side] = []
        for _ in range(count):
            orbit, column = yield from sky.roll_asteroid(pad.setup, side)
            places.append(f"{orbit}{column}")
        text = f"New rocks, {side.label}: {' '.join(places) or 'none'}"
        why = "Each round starts with new asteroids"
        yield Event("asteroids", text, why, tone=Tone.QUIET, cue=Cue.ROLL)


def end_turn(pad: Notepad) -> Flow[None]:
    round = pad.round
    yield Event("end-turn", f"{pad.setup.names[round.active]} ends the turn", tone=Tone.QUIET)
    if not pad.civs[round.active].hearts:
        yield from repair_or_lose_ship(pad, round.active)
    pad.section_four, pad.converted = None, 0
    if round.is_last_turn:
        yield from end_round(pad)
    else:
        yield from between_turns(pad)


def repair_or_lose_ship(pad: Notepad, seat: int) -> Flow[None]:
    pack = pad.setup.pack
    options = [Option("destroyed", "Destroyed", entries.destroy)]
    if can_repair(pad.civs[seat], pad.most_hearts[seat], pack):
        options.insert(0, Option("repair", "Repair", entries.mend, why=spelled(pack.repair)))
    text = f"{pad.setup.names[seat]} has no hearts"
    why = "A ship that ends its turn with no hearts is destroyed"
    entry = yield from choose(seat, "wreck", text, options, wait=True, why=why)
    yield from entry(seat, pad)


def between_turns(pad: Notepad) -> Flow[None]:
    comets = yield from sky.roll_comets(pad.setup)
    pad.weather = Weather(comets=comets)
    text = f"Comets {' '.join(comets)}"
    yield Event("comets", text, sky.COMET_RULE, tone=Tone.QUIET, cue=Cue.ROLL)
    pad.round.active = pad.round.after(pad.round.active)
    if varies(pad.setup, MARKET):
        pad.moment = Moment.MARKET


def end_round(pad: Notepad) -> Flow[None]:
    weather = Weather()
    for layer in LAYERS if pad.rare_resources else ():
        side = yield from sky.roll_rare_resource(layer)
        weather.rare_resources.append(side)
        text = f"Layer {layer} resource: {side.label} side"
        yield Event("rare-resource", text, "Unless the layer has one already", tone=Tone.QUIET)
    weather.storm = yield from sky.roll_storm()
    text = f"Storm in orbit {weather.storm}"
    yield Event("storm", text, sky.STORM_RULE, tone=Tone.QUIET, cue=Cue.ROLL)
    for seat in pad.round.order_from(pad.round.first):
        if pad.civs[seat].slot:
            weather.storm_dice[seat] = yield from weather_uranus_storm(pad, seat)
    pad.weather, pad.moment = weather, Moment.ROUND_END


def weather_uranus_storm(pad: Notepad, seat: int) -> Flow[str]:
    civ = pad.civs[seat]
    hit = (yield from sky.roll_storm_die(pad.setup, seat, civ.slot)) == HIT
    civ.hearts = max(0, civ.hearts - hit * sky.STORM_DIE_DAMAGE)
    outcome = f"S{sky.storm_die(pad.setup.pack, civ.slot)} {'HIT' if hit else 'MISS'}"
    why = f"A hit costs {sky.STORM_DIE_DAMAGE} heart. Hit or not, resist or move up a slot"
    cue = Cue.ACCIDENT if hit else None
    yield Event("storm-die", f"{pad.setup.names[seat]}: {outcome}", why, tone=Tone.QUIET, cue=cue)
    return outcome


def begin_round(pad: Notepad) -> Flow[None]:
    next_round(pad.round, pad.setup)
    pad.weather, pad.moment = Weather(), Moment.MARKET
    yield Event("round", f"Round {pad.round.number} begins", tone=Tone.QUIET)


def confirm_win(pad: Notepad, seat: int) -> Flow[None]:
    name, civ = pad.setup.names[seat], pad.civs[seat]
    why = f"The first to {goal(pad.setup)} terra points wins"
    options = [Option("win", "Game won", True), Option("not-yet", "Not yet", False)]
    if (yield from choose(None, "win", f"{name} has {civ.points} points", options, why=why)):
        pad.winner = seat
        yield Event("win", f"{name} terraforms Uranus", why, cue=Cue.WIN)
    else:
        civ.points = goal(pad.setup) - 1
        yield Event("adjust", f"{name}: points {civ.points}")
