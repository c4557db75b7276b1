"""What can go wrong with the hardware."""

from rules_core.engine.errors import StarboardError


class HardwareError(StarboardError):
    code = "hardware"
