"""The one rule that a table may choose, and the presets that set it."""

from rules_core.engine import Preset, Setup, TableOption
from rules_core.games.constellations.pack import SkyPack

OPTIONS = [
    TableOption(
        "forced-claim",
        "Forced claim",
        ("on", "off"),
        about="House rule: after a long wait, who can claim must.",
    )
]

PRESETS = [
    Preset("evening", "As written, but a long wait forces a claim", {"forced-claim": "on"}),
    Preset("rulebook", "As written: nobody ever has to claim", {"forced-claim": "off"}),
]


def forces_claims(setup: Setup[SkyPack]) -> bool:
    return setup.is_on("forced-claim")
