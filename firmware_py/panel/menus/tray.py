"""The dice tray: a list of rolls, and the dice as they lie."""

from collections.abc import Sequence

from firmware_py.panel.menus.lots import WHO_GOES_FIRST
from firmware_py.panel.menus.roll_builder import build_a_roll, in_brief
from firmware_py.panel.sheets import (
    CLOSE,
    Context,
    Effect,
    Item,
    Open,
    Prepare,
    Read,
    Sheet,
)
from firmware_py.table.tray import (
    GAMES_OWN_DICE,
    USUAL_DICE,
    Favour,
    Hold,
    Lying,
    Throw,
    ThrowAgain,
    TrayPage,
)
from rules_core.engine import Text, counted

__all__ = ["TRAY", "WHO_GOES_FIRST"]

_LISTED_BEFORE_BUILDING = 3
_MOST_HELD_SINGLY = 12


def _tray(context: Context) -> TrayPage:
    assert context.page.tray is not None
    return context.page.tray


def _open(context: Context) -> list[Effect]:
    """On the dice as they were left, unless the game on the table is played with others."""
    tray = _tray(context)
    lying = tray.lying
    is_wanted = lying and (not tray.of_the_game or lying.dice in tray.of_the_game)
    return [Open(_rolls), Open(_felt)] if is_wanted else [Open(_rolls)]


def _throwing(dice: str) -> list[Effect]:
    return [Throw(dice), Open(_felt)]


def _rolls(context: Context) -> Sheet:
    tray = _tray(context)
    kinds = {
        **dict.fromkeys(tray.recent, "last"),
        **dict.fromkeys(tray.favourites, "favourite"),
        **dict.fromkeys(tray.of_the_game, "this game"),
    }
    items = [
        Item(in_brief(dice), _throwing(dice), dice, value=kinds.get(dice, ""))
        for dice in dict.fromkeys([*tray.offered, *USUAL_DICE, *GAMES_OWN_DICE])
    ]
    items.insert(max(len(tray.offered), _LISTED_BEFORE_BUILDING), build_a_roll(_throwing))
    return Sheet("Dice tray", items, note="Pick dice to throw")


def _felt(context: Context) -> Sheet | None:
    if (lying := _tray(context).lying) is None:
        return None
    items = [Item("Again", [ThrowAgain()])]
    if lying.notation.count > 1:
        items.append(Item("Hold", [Open(_holding)]))
    if lying.held:
        items.append(Item("All", [Throw(lying.dice)], note="Free and throw all the dice"))
    items.append(Item("More", [Open(_more)]))
    # The count shows that a throw happened even when the same faces come up.
    return Sheet(f"{in_brief(lying.dice)}, throw {lying.throw}", items, [lying.widget])


def _holding(context: Context) -> Sheet | None:
    if (lying := _tray(context).lying) is None:
        return None
    dice, items = lying.widget, []
    for label, places in _holdable(lying):
        is_held = all(dice.held[place] for place in places)
        verb = "Free" if is_held else "Hold"
        items.append(Item(f"{verb} {label}", [Hold(tuple(places), not is_held)], str(places[0])))
    items.append(Item("Throw", [ThrowAgain(), CLOSE]))
    rest = counted(lying.notation.count - len(lying.held), "die", "dice")
    return Sheet(f"Hold {len(lying.held)}, throw {rest}", items, [dice], numbered=False)


def _holdable(lying: Lying) -> Sequence[tuple[str, list[int]]]:
    """Each die with its place in the picture, or among many dice, all that show the same."""
    singly: list[tuple[str, list[int]]] = []
    alike: dict[str, list[int]] = {}
    place = 0
    for _, die in lying.notation.dice(lying.faces):
        shows = in_brief(die.faces[0] if len(die.faces) == 1 else str(die.value), 8)
        singly.append((shows, [place]))
        alike.setdefault(f"all {shows}", []).append(place)
        place += len(die.faces)
    if len(singly) <= _MOST_HELD_SINGLY:
        return singly
    return sorted(alike.items(), key=lambda each: (len(each[0]), each[0]))


def _more(context: Context) -> Sheet | None:
    tray = _tray(context)
    if (lying := tray.lying) is None:
        return None
    is_favourite = lying.dice in tray.favourites
    favour = Favour(lying.dice, not is_favourite)
    earlier = [f"{dice}: {outcome}" for dice, outcome in lying.earlier]
    items = [
        Item("Other dice", [CLOSE, CLOSE]),
        Item("Favourite", [favour], value="yes" if is_favourite else "no"),
        Item("Every die", [Read("Every die", lambda _: [Text([lying.dice, lying.spelled])])]),
        Item("Earlier throws", [Read("Newest first", lambda _: [Text(earlier)])]),
    ]
    return Sheet(in_brief(lying.dice), items)


TRAY = Item("Dice tray", [Prepare(_open)], opens=True)
