"""The rules that a table may switch on in any combination, and the sets that have names."""

from rules_core.engine import Mode, Preset, TableOption

RETURN_TO_EARTH = "return-to-earth"
COLLISION_COURSE = "collision-course"
TURNING_MANOEUVRE = "turning-manoeuvre"
MOON_HOP = "moon-hop"
CRUSH_LANDING = "crush-landing"
SIX_SIXTY = "six-sixty"
PLANET_POINTS = "planet-points"
STAY_PUT = "stay-put"
SHARED_PLANETS = "shared-planets"
INWARD_TO_LAND = "inward-to-land"
WAIT_ANYWHERE = "wait-anywhere"
HEAD_START = "head-start"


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
    TableOption(
        STAY_PUT,
        "Stay put",
        about="If a craft blocks your roll, you may stay put.",
        matters=_refereed_with_rivals,
    ),
    TableOption(
        SHARED_PLANETS,
        "Shared planets",
        about="A planet holds a craft on each of its spaces.",
        matters=_refereed_with_rivals,
    ),
    TableOption(
        INWARD_TO_LAND,
        "Inward to land",
        about="Fly inward only straight at a place to land.",
        matters=_refereed,
    ),
    TableOption(
        WAIT_ANYWHERE, "Wait anywhere", about="A flying craft may always wait.", matters=_refereed
    ),
    TableOption(
        HEAD_START,
        "Head start",
        about="House rule: later players start in orbit.",
        matters=lambda players, mode: players > 1,
    ),
)

PRESETS = (
    Preset(
        "evening",
        "House rule: later players get a head start",
        dict.fromkeys([STAY_PUT, SHARED_PLANETS, HEAD_START], "on"),
    ),
    Preset(
        "rulebook",
        "As written, and longer: inward only to land",
        dict.fromkeys([STAY_PUT, SHARED_PLANETS, INWARD_TO_LAND, WAIT_ANYWHERE], "on"),
    ),
)
