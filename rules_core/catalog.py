"""The games that Starboard knows: its own, and those that other packages add."""

import logging
from functools import cache
from importlib import import_module

from rules_core.engine.documents import plain_spelling
from rules_core.engine.errors import Refusal, quote, suggest
from rules_core.engine.game import Game

ENTRY_POINT_GROUP = "starboard.games"

_BUILT_IN = {
    "cosmic-race": "rules_core.games.cosmic_race",
    "blast-off": "rules_core.games.blast_off",
    "kobold-racing": "rules_core.games.kobold_racing",
    "constellations": "rules_core.games.constellations",
    "uranus": "rules_core.games.uranus",
}

__all__ = ["all_games", "find_game"]


def built_in_games() -> list[Game]:
    return [find_game(id) for id in _BUILT_IN]


def all_games() -> list[Game]:
    return [*built_in_games(), *_plug_ins().values()]


def find_game(id: str) -> Game:
    """The game with that id. Only its own code is imported."""
    wanted = plain_spelling(id)
    if wanted in _BUILT_IN:
        game: Game = import_module(_BUILT_IN[wanted]).GAME
        return game
    if wanted in _plug_ins():
        return _plug_ins()[wanted]
    advice = suggest(wanted, [*_BUILT_IN, *_plug_ins()])
    raise Refusal("unknown-game", f"there is no game {quote(id)}; {advice}")


@cache
def _plug_ins() -> dict[str, Game]:
    from importlib.metadata import entry_points

    games: dict[str, Game] = {}
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            game = entry.load()
            if not isinstance(game, Game):
                raise TypeError(f"{entry.value} is not a Game")
            if game.id in _BUILT_IN or game.id in games:
                raise ValueError(f"there is already a game called {game.id}")
        except Exception as error:
            # One broken plug-in must not take the other games down with it.
            logging.getLogger(__name__).warning("the game %s is left out: %s", entry.name, error)
        else:
            games[game.id] = game
    return games
