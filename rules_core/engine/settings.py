"""What a table agrees before a match, checked against the game."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any

from msgspec import Struct

from rules_core.engine.errors import Refusal, quote, suggest
from rules_core.engine.game import COLOURS, Game, Mode, Setup
from rules_core.engine.packs import MAX_NAME, read_pack, read_saved_pack
from rules_core.engine.validation import plain_spelling

_USUAL_PLAYERS = 2
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


class DiceSource(StrEnum):
    """Who throws the dice: the box, or the people at the table."""

    BOX = "box"
    TABLE = "table"

    @property
    def other(self) -> "DiceSource":
        return DiceSource.TABLE if self is DiceSource.BOX else DiceSource.BOX


class Settings(Struct, frozen=True):
    """With the answers given, these decide a match entirely."""

    game: str
    mode: Mode
    dice: DiceSource
    seed: int
    names: tuple[str, ...]
    bots: tuple[int, ...]
    options: dict[str, str]
    pack: str
    """The pack's text, so that a saved game outlives its file."""

    def setup(self, game: Game, *, has_begun: bool = False) -> Setup[Any]:
        read = read_saved_pack if has_begun else read_pack
        pack = read(self.pack, game.pack, game.id, "the game's pack")
        # An option that the game gained after these were saved has its default.
        options = {option.id: option.values[0] for option in game.options} | self.options
        return Setup(pack, self.names, options, self.bots)


def settings_for(
    game: Game,
    *,
    seed: int,
    players: int | None = None,
    mode: Mode | None = None,
    dice: DiceSource = DiceSource.BOX,
    names: Sequence[str] = (),
    bots: Iterable[int] = (),
    options: Mapping[str, str] | None = None,
    pack: str | None = None,
) -> Settings:
    """Settings with the defaults filled in, or a Refusal that says what cannot be."""
    mode = game.default_mode if mode is None else mode
    if mode not in game.modes:
        raise _refusal(f"{game.title} has no {mode} mode; {suggest(None, game.modes)}")
    if players is None:
        players = min(max(_USUAL_PLAYERS, game.players[0], len(names)), game.players[1])
    if players not in game.player_counts:
        least, most = game.players
        raise _refusal(f"{game.title} takes {least} to {most} players, not {players}")
    return Settings(
        game.id,
        Mode(mode),
        DiceSource(dice),
        seed,
        _seat_names(game, players, names),
        _bot_seats(game, mode, players, bots),
        _option_values(game, options or {}),
        game.house_pack_text() if pack is None else pack,
    )


agree = settings_for
"""The same, by its first name."""


def clean_name(name: str) -> str:
    """A player's name without stray spaces, or a Refusal."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name:
        raise _refusal("a name cannot be empty")
    if len(name) > MAX_NAME:
        raise _refusal(f"the name {quote(name)} is over the limit of {MAX_NAME} characters")
    if any(unicodedata.category(letter) in _UNPRINTABLE for letter in name):
        raise _refusal(f"the name {quote(name)} has a character that cannot be shown")
    return name


def _refusal(text: str) -> Refusal:
    return Refusal("bad-settings", text)


def _seat_names(game: Game, players: int, given: Sequence[str]) -> tuple[str, ...]:
    if len(given) > players:
        raise _refusal(f"there are {len(given)} names for {players} players")
    names: dict[str, str] = {}
    for name in map(clean_name, given):
        if name.casefold() in names:
            raise _refusal(f"two players are called {quote(name)}")
        names[name.casefold()] = name
    for colour in (*game.colours(players)[len(names) :], *COLOURS):
        names.setdefault(colour.casefold(), colour)
    return tuple(names.values())[:players]


def _bot_seats(game: Game, mode: Mode, players: int, given: Iterable[int]) -> tuple[int, ...]:
    seats = tuple(sorted(set(given)))
    if seats and game.modes[mode].bot is None:
        raise _refusal(f"{game.title} has no bot in {mode} mode")
    for seat in seats:
        if seat not in range(players):
            raise _refusal(f"there is no seat {seat} for a bot; seats are 0 to {players - 1}")
    return seats


def _option_values(game: Game, given: Mapping[str, str]) -> dict[str, str]:
    known = {option.id: option for option in game.options}
    chosen = {option.id: option.values[0] for option in game.options}
    for key, value in given.items():
        option = known.get(plain_spelling(key))
        if option is None:
            raise _refusal(f"{game.title} has no option {quote(key)}; {suggest(key, known)}")
        values = {plain_spelling(valid): valid for valid in option.values}
        if plain_spelling(value) not in values:
            advice = suggest(None, option.values)
            raise _refusal(f"option {option.id} cannot be {quote(value)}; {advice}")
        chosen[option.id] = values[plain_spelling(value)]
    return chosen
