"""Print-and-play: a game's kit as a PDF."""
