"""The rules of the games, pure: no devices, clock, network, saving or global randomness."""
