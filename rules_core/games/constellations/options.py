"""The rules that a table may choose, and the presets that name sets of them."""

from rules_core.engine import Preset, Setup, TableOption
from rules_core.games.constellations.pack import SkyPack

OPTIONS = [
    TableOption(
        "forced-claim",
        "Forced claim",
        ("on", "off"),
        about="House rule: many turns with no claim force one.",
    ),
    TableOption(
        "first-draw",
        "First draw",
        ("on", "off"),
        about="Off, a house rule: who starts skips one draw.",
    ),
]

PRESETS = [
    Preset(
        "evening",
        "No first draw. Many turns with no claim force one",
        {"forced-claim": "on", "first-draw": "off"},
    ),
    Preset("rulebook", "As written: who starts wins more often", {"forced-claim": "off"}),
]


def forces_claims(setup: Setup[SkyPack]) -> bool:
    return setup.is_on("forced-claim")


def skips_first_draw(setup: Setup[SkyPack]) -> bool:
    return not setup.is_on("first-draw")
