"""The optional rules, which a table may switch on in any combination."""

from rules_core.engine import Mode, TableOption

RETURN_TO_EARTH = "return-to-earth"
COLLISION_COURSE = "collision-course"
TURNING_MANOEUVRE = "turning-manoeuvre"
MOON_HOP = "moon-hop"
CRUSH_LANDING = "crush-landing"
SIX_SIXTY = "six-sixty"
PLANET_POINTS = "planet-points"


def _refereed(players: int, mode: Mode) -> bool:
    return mode is Mode.REFEREE


def _refereed_with_rivals(players: int, mode: Mode) -> bool:
    return mode is Mode.REFEREE and players > 1


TABLE_OPTIONS = (
    TableOption(RETURN_TO_EARTH, "Return to Earth", about="The tour ends back on Earth."),
    TableOption(
        COLLISION_COURSE,
        "Collision Course",
        about="Ram a craft, and both go back to Earth.",
        matters=_refereed_with_rivals,
    ),
    TableOption(
        TURNING_MANOEUVRE,
        "Turning Manoeuvre",
        about="Face a planet before landing inward or outward.",
        matters=_refereed,
    ),
    TableOption(MOON_HOP, "Moon Hop", about="Ride the Moon for two turns.", matters=_refereed),
    TableOption(CRUSH_LANDING, "Crush Landing", about="A craft that the Moon hits goes home."),
    TableOption(SIX_SIXTY, "6/60", about="A 6 moves the Moon before the craft."),
    TableOption(PLANET_POINTS, "Planet Points", about="Landings score, and most points wins."),
)
