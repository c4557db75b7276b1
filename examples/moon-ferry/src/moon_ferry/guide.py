"""How to play: for the box, phones and `starboard rules`."""

from moon_ferry.ferry import FerryPack
from rules_core.engine import Dice, Guide, Icon, Lesson, Meter, Setup, counted

TIPS = {
    "roll": "Roll the die: it says how heavy your crate is.",
    "crate": "Fill your ferry exactly, or overload your neighbour's.",
}


def guide(setup: Setup[FerryPack]) -> Guide:
    hold, trips = setup.pack.hold, counted(setup.pack.trips, "trip")
    goal = [f"Fill your ferry with exactly {hold} tonnes, and it makes a trip."]
    set_up = ["Each player has an empty ferry. The box keeps count."]
    turn = [
        "Roll a crate. Load it, or send it to the next player.",
        f"A ferry with over {hold} tonnes spills them all.",
    ]
    lessons = [
        Lesson("The goal", goal, Meter(hold, hold, Icon.BARREL)),
        Lesson("Set-up", set_up),
        Lesson("A turn", turn, Dice(["5"])),
        Lesson("The end", [f"The first to make {trips} wins."]),
    ]
    return Guide(lessons, legend={Icon.BARREL: "A tonne of cargo"}, tips=TIPS)
