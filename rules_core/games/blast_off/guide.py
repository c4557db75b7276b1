"""How to play Blast-Off!, at one table."""

from msgspec.structs import replace

from rules_core.engine import Dice, Event, Guide, Icon, Lesson, Setup, Tone, counted
from rules_core.games.blast_off import views
from rules_core.games.blast_off.flight import Flight, start
from rules_core.games.blast_off.moves import MOST_TURNS_ABOARD
from rules_core.games.blast_off.order import TURNS_FOR_A_MOON_LANDING, TURNS_FOR_BEING_CAUGHT
from rules_core.games.blast_off.pack import LANDINGS_A_PLANET, BlastOffPack
from rules_core.games.blast_off.variants import (
    COLLISION_COURSE,
    CRUSH_LANDING,
    HEAD_START,
    INWARD_TO_LAND,
    MOON_HOP,
    PLANET_POINTS,
    RETURN_TO_EARTH,
    SHARED_PLANETS,
    SIX_SIXTY,
    STAY_PUT,
    TURNING_MANOEUVRE,
    WAIT_ANYWHERE,
)

_LEGEND = {
    Icon.HOME: "Earth, where you start",
    Icon.PLANET: "A planet. Your next one is outlined and named",
    Icon.MOON: "The Moon, on its path",
}
_DICE_TIP = {"dice": "Roll your own die, and enter what it shows."}
_ASSIST_TIPS = _DICE_TIP | {"turn": "Roll, then fly that far on your board. Say so when you land."}
_REFEREE_TIPS = _DICE_TIP | {
    "turn": "Your craft is your letter. Fly it to the planet named at the top.",
    "move": "Marks show where you end up. Land on the Moon for an extra turn.",
}


def assist_guide(setup: Setup[BlastOffPack]) -> Guide:
    pack = setup.pack
    set_up = [
        "Put every craft on Earth.",
        f"Put the Moon on its path, just outside orbit {pack.moon_after_orbit}, at spoke "
        f"{pack.moon_starts_on_spoke} or your board's own mark.",
        "The box says who starts. Go clockwise.",
        *_head_start(setup),
    ]
    telling = [
        "You move the pieces. The box keeps the turns and ticks off the planets.",
        "Each entry names its player. Pick yours to roll or to wait.",
        'When you reach your next planet, pick "landed" before the next player rolls.',
        "Anything to do with the Moon is under More.",
    ]
    return Guide(
        _lessons(start(setup), set_up, Lesson("Telling the box", telling)), _LEGEND, _ASSIST_TIPS
    )


def referee_guide(setup: Setup[BlastOffPack]) -> Guide:
    flight, head_start = start(setup), _head_start(setup)
    set_up = [
        f"{'The first player' if head_start else 'Every craft'} starts on Earth.",
        *head_start,
        "The box keeps the board, moves the Moon and says who starts. You need no pieces.",
    ]
    flight.take_head_starts()
    return Guide(_lessons(flight, set_up), _LEGEND, _REFEREE_TIPS)


def _head_start(setup: Setup[BlastOffPack]) -> list[str]:
    rule = (
        "House rule: later players start one orbit out for each player before them, on the "
        f"spoke of {setup.pack.planets[0].name}."
    )
    return [rule] if setup.is_on(HEAD_START) and setup.players > 1 else []


def _lessons(flight: Flight, set_up: list[str], *extra: Lesson) -> list[Lesson]:
    return [
        _goal(flight),
        Lesson("Set-up", set_up, views.orbits(flight, 0)),
        _turn(flight.setup),
        _landing(flight.setup),
        _moon(flight.setup),
        *extra,
        _end(flight),
    ]


def opening(flight: Flight) -> Event:
    """How to win, in passing, for a table that has read nothing."""
    setup = flight.setup
    text = "Land on each planet in order" + ", then on Earth" * setup.is_on(RETURN_TO_EARTH)
    if setup.is_on(PLANET_POINTS):
        text += ". The most points win"
    elif setup.players > 1:
        text += ". The first to finish wins"
    tour = replace(views.checklist(flight, 0), title="The tour")
    return Event("goal", text, tone=Tone.LOUD, show=tour)


def _goal(flight: Flight) -> Lesson:
    setup = flight.setup
    if setup.is_on(PLANET_POINTS):
        aim = "Score by landing on planets."
    else:
        aim = "Be first to every planet." if setup.players > 1 else "Land on every planet."
    home = ", then back to Earth" if setup.is_on(RETURN_TO_EARTH) else ""
    tour = f"Your tour goes in this order: {', '.join(flight.planets)}{home}."
    return Lesson("The goal", [aim, tour], views.checklist(flight, 0))


def _turn(setup: Setup[BlastOffPack]) -> Lesson:
    lines = [
        "Roll one die, and fly exactly that far in a straight line.",
        "Go clockwise, outward or inward. From Earth, go outward on any spoke.",
    ]
    if setup.is_on(INWARD_TO_LAND):
        lines.append("Go inward only straight at your planet or the Moon.")
    if setup.players > 1 and setup.is_on(STAY_PUT):
        lines.append("You may pass over anything. If one way ends on a craft, you may stay put.")
    else:
        lines.append("You may pass over anything, and must move if you can.")
    if setup.players > 1 and setup.is_on(COLLISION_COURSE):
        lines.append("You may stop on a flying craft, to ram it. Both go back to Earth.")
    elif setup.players > 1:
        lines.append("Never stop on another craft.")
    return Lesson("A turn", lines, Dice(["4"]))


def _landing(setup: Setup[BlastOffPack]) -> Lesson:
    lines = ["To land, reach any space of your next planet. Spare steps are lost."]
    if setup.is_on(TURNING_MANOEUVRE):
        lines.append(
            "To land outward or inward you must face that way. You face as you last flew, or "
            "may spend a turn to face a planet."
        )
    lines.append("You leave again on your next turn.")
    if setup.players > 1:
        room = "a craft on each of its spaces" if setup.is_on(SHARED_PLANETS) else "one craft"
        lines.append(f"A planet holds {room}.")
    if setup.is_on(WAIT_ANYWHERE):
        lines.append("While you are flying, you may always wait instead of rolling.")
    elif setup.players > 1:
        lines.append(
            f"If yours is full and within {counted(setup.pack.reach, 'step')} in a line, you may "
            "wait instead of rolling."
        )
    return Lesson("Landing", lines)


def _moon(setup: Setup[BlastOffPack]) -> Lesson:
    lines = ["After every turn the Moon moves one space clockwise."]
    if setup.is_on(SIX_SIXTY):
        lines.append("A roll of 6 also moves it one space, before the craft flies.")
    lines.append(f"Land on it for {counted(TURNS_FOR_A_MOON_LANDING, 'extra turn')}.")
    if setup.is_on(MOON_HOP):
        lines.append(f"You may then ride it for up to {MOST_TURNS_ABOARD} turns.")
    if setup.is_on(CRUSH_LANDING):
        lines.append("If it moves onto your craft, you crash and go back to Earth.")
    else:
        lines.append(
            "If it is empty and moves onto your craft, it picks you up, for "
            f"{TURNS_FOR_BEING_CAUGHT} extra turns."
        )
    return Lesson("The Moon", lines)


def _end(flight: Flight) -> Lesson:
    setup = flight.setup
    last_stop = "Earth" if setup.is_on(RETURN_TO_EARTH) else flight.planets[-1]
    if not setup.is_on(PLANET_POINTS):
        alone = f"Finish your tour on {last_stop} in as few turns as you can."
        together = f"The first to finish the tour, on {last_stop}, wins."
        return Lesson("The end", [together if setup.players > 1 else alone])
    lines = [
        f"A planet pays less for each landing, and closes after {LANDINGS_A_PLANET}. Tours then "
        "skip it.",
        "You may land on one again, once you have been to another.",
        "The first finished tour ends the game, and the most points win.",
    ]
    return Lesson("The end", lines)
