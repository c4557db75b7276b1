"""One package a game, with its house pack and its bot."""
