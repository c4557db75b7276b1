"""What a table agrees before a match, checked against the game."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any

from msgspec import Struct

from rules_core.engine.errors import Refusal, quote, suggest
from rules_core.engine.game import COLOURS, Game, Kind, Mode, Setup, TableOption
from rules_core.engine.packs import MAX_NAME, read_pack, read_saved_pack
from rules_core.engine.validation import plain_spelling, whole_number

_USUAL_PLAYERS = 2
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


class DiceSource(StrEnum):
    """Who throws the dice: the box, or the people at the table."""

    BOX = "box"
    TABLE = "table"

    @property
    def other(self) -> "DiceSource":
        return DiceSource.TABLE if self is DiceSource.BOX else DiceSource.BOX


# Defaults are left out, so that a new field does not change the fingerprints of older saves.
class Settings(Struct, frozen=True, omit_defaults=True):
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
    title: str = ""
    """What the table calls the game that it plays with a tool."""

    def setup(self, game: Game, *, has_begun: bool = False) -> Setup[Any]:
        read = read_saved_pack if has_begun else read_pack
        pack = read(self.pack, game.pack, game.id, "the game's pack")
        # An option that the game gained after these were saved has its default.
        options = {option.id: option.values[0] for option in game.options} | self.options
        title = self.title or (pack.name if game.kind is Kind.TOOL else game.title)
        return Setup(pack, self.names, options, self.bots, title)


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
    title: str = "",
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
    if title.strip() and game.kind is not Kind.TOOL:
        raise _refusal(f"{game.title} has its own title; only a tool takes one")
    pack = game.house_pack_text() if pack is None else pack
    return Settings(
        game.id,
        Mode(mode),
        DiceSource(dice),
        seed,
        _seat_names(game, players, names),
        _bot_seats(game, mode, players, bots),
        _option_values(game, [*_options_of(pack, game).items(), *(options or {}).items()]),
        pack,
        clean_name(title, "title") if title.strip() else "",
    )


agree = settings_for
"""The same, by its first name."""


def clean_name(name: str, what: str = "name") -> str:
    """A player's name, or a title, without stray spaces, or a Refusal."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name:
        raise _refusal(f"a {what} cannot be empty")
    if len(name) > MAX_NAME:
        raise _refusal(f"the {what} {quote(name)} is over the limit of {MAX_NAME} characters")
    if any(unicodedata.category(letter) in _UNPRINTABLE for letter in name):
        raise _refusal(f"the {what} {quote(name)} has a character that cannot be shown")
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


def _options_of(pack: str, game: Game) -> Mapping[str, str]:
    if game.pack_options is None:
        return {}
    return game.pack_options(read_pack(pack, game.pack, game.id, "the game's pack"))


def _option_values(game: Game, given: Iterable[tuple[str, str]]) -> dict[str, str]:
    known = {option.id: option for option in game.options}
    chosen = {option.id: option.values[0] for option in game.options}
    for key, value in given:
        option = known.get(plain_spelling(key))
        if option is None:
            raise _refusal(f"{game.title} has no option {quote(key)}; {suggest(key, known)}")
        chosen[option.id] = _value_of(option, value)
    return chosen


def _value_of(option: TableOption, given: str) -> str:
    values = {plain_spelling(valid): valid for valid in option.values}
    if plain_spelling(given) in values:
        return values[plain_spelling(given)]
    advice = suggest(None, option.values)
    if option.number:
        least, most = option.number
        if (number := whole_number(given)) is not None and least <= number <= most:
            return str(number)
        advice = f"give {option.values[0]}, or a whole number from {least:,} to {most:,}"
    raise _refusal(f"option {option.id} cannot be {quote(given)}; {advice}")
