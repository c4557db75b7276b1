"""The games that Starboard knows: its own, and those that other packages add."""

import logging
from functools import cache
from importlib import import_module

from rules_core.engine.errors import Refusal, quote, suggest
from rules_core.engine.game import Game, Kind
from rules_core.engine.validation import plain_spelling

ENTRY_POINT_GROUP = "starboard.games"

# Titles are here too, so that a menu can list the games without loading any.
_BUILT_IN = {
    "cosmic-race": ("Cosmic Race", "rules_core.games.cosmic_race"),
    "blast-off": ("Blast-Off!", "rules_core.games.blast_off"),
    "kobold-racing": ("Deadly Kobold Racing", "rules_core.games.kobold_racing"),
    "constellations": ("Constellations", "rules_core.games.constellations"),
    "uranus": ("Terraforming Uranus", "rules_core.games.uranus"),
    "score-pad": ("Score pad", "rules_core.games.score_pad"),
}

__all__ = ["all_games", "find_game"]


def titles() -> dict[str, str]:
    """Every game's title, by its id."""
    built_in = {id: title for id, (title, _) in _BUILT_IN.items()}
    return built_in | {id: game.title for id, game in _plug_ins().items()}


def built_in_games() -> list[Game]:
    """Those with rules of their own: not the tools."""
    return [game for game in map(find_game, _BUILT_IN) if game.kind is Kind.GAME]


def all_games() -> list[Game]:
    """The built-in games and tools, then those that other packages add."""
    return [*map(find_game, _BUILT_IN), *_plug_ins().values()]


def find_game(id: str) -> Game:
    """The game with that id. Only its own code is imported."""
    wanted = plain_spelling(id)
    if wanted in _BUILT_IN:
        game: Game = import_module(_BUILT_IN[wanted][1]).GAME
        return game
    if wanted in _plug_ins():
        return _plug_ins()[wanted]
    advice = suggest(wanted, [*_BUILT_IN, *_plug_ins()])
    raise Refusal("unknown-game", f"there is no game {quote(id)}; {advice}")


# Looking for entry points reads every installed package's metadata.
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
