"""The dice tray on the table: each actor has its own, and none touches a game's dice.

Favourites, the last rolls and the lots that were drawn belong to the whole table.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias, assert_never

from msgspec import Struct
from msgspec.structs import replace

from firmware_py.table.library import Library
from firmware_py.table.lots import DrawFirst, Drawn, DrawTeams, draw_lots
from firmware_py.table.saving import Saving
from firmware_py.table.seating import Seating
from rules_core.engine import Dice, Refusal
from rules_core.tray import Notation, Tray, parse_dice

MOST_FAVOURITES = 12
_MOST_RECENT = 5
_MOST_EARLIER = 5
_MOST_HOLDERS = 16
_PREFERENCE = "tray"

USUAL_DICE = ("d6", "2d6", "3d6", "d4", "d8", "d10", "d12", "d20", "d100", "4dF")
GAMES_OWN_DICE = ("Letter", "Colour", "Storm 1", "Storm 2", "Storm 3")


class Throw(Struct, frozen=True):
    """All of these dice, whatever was held."""

    dice: str


class ThrowAgain(Struct, frozen=True):
    """Those that are not held."""


class Hold(Struct, frozen=True):
    places: tuple[int, ...]
    """In the `Dice` widget, from 0."""
    held: bool = True


class Favour(Struct, frozen=True):
    dice: str
    is_favourite: bool = True


TrayAction: TypeAlias = Throw | ThrowAgain | Hold | Favour | DrawFirst | DrawTeams


class Lying(Struct, frozen=True):
    """The dice in one tray."""

    dice: str
    faces: list[str]
    held: list[int] = []
    """Counts dice, where the widget counts faces: a die that exploded has several."""
    throw: int = 1
    """1 after a `Throw`, and one more for each `ThrowAgain`."""
    earlier: list[tuple[str, str]] = []
    """The dice and the outcome of the throws before, newest first."""

    @property
    def notation(self) -> Notation:
        return parse_dice(self.dice)

    @property
    def widget(self) -> Dice:
        return self.notation.widget(self.faces, set(self.held))

    @property
    def outcome(self) -> str:
        return self.notation.outcome(self.faces)

    @property
    def spelled(self) -> str:
        return self.notation.spelled(self.faces)


class TrayPage(NamedTuple):
    as_saved: Lying | None
    throws: int
    """Rises with each of this viewer's throws, and with nothing else."""
    as_the_game_has_them: Sequence[str]
    favourites: Sequence[str]
    recent: Sequence[str]
    """Newest first."""
    names: Callable[[], Sequence[str]]
    """Those that lots are drawn among: the game's players, or else the names on the box."""
    drawn: Drawn | None
    latest: tuple[str, Lying] | None
    """The last throw in any tray since the box came on, after its phone's or panel's name."""

    @property
    def lying(self) -> Lying | None:
        return _if_readable(self.as_saved)

    @property
    def of_the_game(self) -> list[str]:
        """The rolls that the game on the table is played with, less any that cannot be read."""
        labels = []
        for dice in self.as_the_game_has_them:
            with suppress(Refusal):
                labels.append(parse_dice(dice).label)
        return labels

    @property
    def offered(self) -> list[str]:
        """The game's dice, the favourites and the last rolls, each once."""
        return list(dict.fromkeys([*self.of_the_game, *self.favourites, *self.recent]))


class _Kept(Struct, frozen=True):
    favourites: list[str] = []
    recent: list[str] = []
    lying: list[tuple[str, Lying]] = []
    """With its holder, the last used first."""


class Trays:
    def __init__(self, seed: int, library: Library, seating: Seating, saving: Saving) -> None:
        self._tray, self._library = Tray(seed), library
        self._seating, self._saving = seating, saving
        self._throws: dict[str, int] = {}
        self._last_thrower: str | None = None
        self._drawn: Drawn | None = None
        self._drawn_for: Sequence[str] = ()

    def perform(self, holder: str, action: TrayAction) -> None:
        match action:
            case Throw(dice):
                notation = parse_dice(dice)
                self._land(holder, Lying(notation.label, self._tray.throw(notation)))
            case ThrowAgain():
                self._throw_again(holder)
            case Hold(places, held):
                self._hold(holder, places, held)
            case Favour(dice, is_favourite):
                self._favour(parse_dice(dice).label, is_favourite)
            case DrawFirst() | DrawTeams():
                self._drawn = draw_lots(self._tray, action, self._names(), self._drawn)
                self._drawn_for = self._players()
            case _:
                assert_never(action)

    def page_for(self, holder: str) -> TrayPage:
        kept, saved = self._kept, self._saving.current
        return TrayPage(
            dict(kept.lying).get(holder),
            self._throws.get(holder, 0),
            saved.match.game.tray(saved.match.setup) if saved else (),
            kept.favourites,
            kept.recent,
            self._names,
            self._drawn if self._drawn_for == self._players() else None,
            self._latest(dict(kept.lying)),
        )

    def _latest(self, trays: dict[str, Lying]) -> tuple[str, Lying] | None:
        if (holder := self._last_thrower) not in trays:
            return None
        return self._seating.claims.get(holder, ""), trays[holder]

    def _players(self) -> Sequence[str]:
        return saved.match.setup.names if (saved := self._saving.current) else ()

    def _names(self) -> Sequence[str]:
        if players := self._players():
            return players
        on_phones = (n for id, n in self._seating.admitted.items() if id in self._seating.phones)
        return list({n.casefold(): n for n in [*self._library.names()[0], *on_phones]}.values())

    def _lying(self, holder: str) -> Lying:
        if (lying := _if_readable(dict(self._kept.lying).get(holder))) is None:
            raise Refusal("empty-tray", "There are no dice in the tray yet")
        return lying

    def _throw_again(self, holder: str) -> None:
        lying = self._lying(holder)
        if lying.held and len(lying.held) == lying.notation.count:
            raise Refusal("all-held", "Every die is held")
        faces = self._tray.throw_again(lying.notation, lying.faces, set(lying.held))
        self._land(holder, replace(lying, faces=faces, throw=lying.throw + 1))

    def _hold(self, holder: str, places: Sequence[int], held: bool) -> None:
        lying = self._lying(holder)
        dice = lying.notation.dice(lying.faces)
        die_at = [number for number, (_, die) in enumerate(dice) for _ in die.faces]
        if not all(place in range(len(die_at)) for place in places):
            raise Refusal("no-such-die", "That die is not in the tray")
        before, these = set(lying.held), {die_at[place] for place in places}
        self._lay(holder, replace(lying, held=sorted(before | these if held else before - these)))

    def _land(self, holder: str, lying: Lying) -> None:
        if before := _if_readable(dict(self._kept.lying).get(holder)):
            earlier = [(before.dice, before.outcome), *before.earlier]
            lying = replace(lying, earlier=earlier[:_MOST_EARLIER])
        self._last_thrower = holder
        self._throws[holder] = self._throws.get(holder, 0) + 1
        recent = list(dict.fromkeys([lying.dice, *self._kept.recent]))
        self._lay(holder, lying, recent[:_MOST_RECENT])

    def _lay(self, holder: str, lying: Lying, recent: list[str] | None = None) -> None:
        kept = self._kept
        trays = [(holder, lying), *(each for each in kept.lying if each[0] != holder)]
        self._keep(_Kept(kept.favourites, recent or kept.recent, trays[:_MOST_HOLDERS]))

    def _favour(self, dice: str, is_favourite: bool) -> None:
        favourites = self._kept.favourites
        if is_favourite == (dice in favourites):
            return
        if is_favourite and len(favourites) >= MOST_FAVOURITES:
            raise Refusal("limit", f"The limit is {MOST_FAVOURITES} favourites. Let one go first")
        others = [each for each in favourites if each != dice]
        self._keep(replace(self._kept, favourites=others + [dice] * is_favourite))

    @property
    def _kept(self) -> _Kept:
        return self._library.preference(_PREFERENCE, _Kept, _Kept())

    def _keep(self, kept: _Kept) -> None:
        self._library.remember(_PREFERENCE, kept)


def _if_readable(lying: Lying | None) -> Lying | None:
    """Dice that a damaged file has garbled leave an empty tray."""
    if lying is None:
        return None
    try:
        dice = lying.notation.dice(lying.faces)
    except (Refusal, StopIteration, ValueError):
        return None
    faces = [face for handful, die in dice for face in die.faces if face in handful.die.faces]
    return lying if faces == lying.faces else None
