"""The bottom of the simulator: mock pins, emulated chips and emulated USB panels."""
