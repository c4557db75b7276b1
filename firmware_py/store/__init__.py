"""Saved games, and the rest of the state folder."""
