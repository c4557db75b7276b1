"""Scenes to 128x64 images: pure functions."""
