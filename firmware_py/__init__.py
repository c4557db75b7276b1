"""Everything that touches the world. It knows no game by name."""
