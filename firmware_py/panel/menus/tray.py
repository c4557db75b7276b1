"""The dice tray: a list of rolls, and the dice as they lie."""

from collections import Counter

from msgspec.structs import replace

from firmware_py.panel.menus.roll_builder import build_a_roll, in_brief
from firmware_py.panel.sheets import (
    CLOSE,
    CLOSE_ALL,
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
from rules_core.engine import Text, Widget, counted

_LISTED_BEFORE_BUILDING = 3
_MOST_HELD_SINGLY = 12
_MOST_DRAWN = 12
_MOST_BESIDE_A_TOTAL = 5
_KEYS_ACROSS = 7


def _tray(context: Context) -> TrayPage:
    assert context.page.tray is not None
    return context.page.tray


def _open(context: Context) -> list[Effect]:
    """On the dice as they were left, unless the game on the table is played with others."""
    tray = _tray(context)
    lying = tray.lying
    if lying is None or (tray.of_the_game and lying.dice not in tray.of_the_game):
        return [Open(_rolls)]
    return [Open(_rolls, lying.dice), Open(_felt), *([Open(_holding)] if lying.held else [])]


def _rolls(context: Context) -> Sheet:
    tray = _tray(context)
    kinds = {
        **dict.fromkeys(tray.recent, "recent"),
        **dict.fromkeys(tray.favourites, "favourite"),
        **dict.fromkeys(tray.of_the_game, "this game"),
    }
    items = [
        Item(in_brief(dice), [Throw(dice), Open(_felt)], dice, value=kinds.get(dice, ""))
        for dice in dict.fromkeys([*tray.offered, *USUAL_DICE, *GAMES_OWN_DICE])
    ]
    items.insert(max(len(tray.offered), _LISTED_BEFORE_BUILDING), build_a_roll(Open(_felt)))
    return Sheet("Dice tray", items, note="Pick dice to throw")


def _felt(context: Context) -> Sheet | None:
    if (lying := _tray(context).lying) is None:
        return None
    items = [Item("Again", [ThrowAgain()])]
    if lying.notation.count > 1:
        items.append(Item("Hold", [Open(_holding)]))
    items.append(Item("More", [Open(_more)]))
    return Sheet(in_brief(lying.dice), items, [_picture(lying)], corner=_throw_number(lying))


def _throw_number(lying: Lying) -> str:
    """It shows that a throw happened even when the same faces come up."""
    return f"Throw {lying.throw}"


def _picture(lying: Lying) -> Widget:
    """Of more dice than could be read at a glance, only what they come to."""
    if len(lying.faces) <= _MOST_DRAWN:
        return lying.widget
    if lying.notation.has_words:
        counts = Counter(lying.faces).most_common()
        return Text([", ".join(f"{count} {word}" for word, count in counts)], glance=True)
    dice = counted(lying.notation.count, "die", "dice")
    return Text([lying.outcome, f"on {dice}"], large=True, glance=True)


def _holding(context: Context) -> Sheet | None:
    if (lying := _tray(context).lying) is None:
        return None
    held, items = lying.widget.held, []
    for label, places in _holdable(lying):
        is_held = all(held[place] for place in places)
        effect = Hold(tuple(places), not is_held)
        items.append(Item(f"[{label}]" if is_held else label, [effect], f"die:{places[0]}"))
    items += [
        Item("Throw", [ThrowAgain()]),
        Item("Throw all", [Throw(lying.dice)]),
        Item("Done", [CLOSE_ALL]),
    ]
    heading = f"Holding {len(lying.held)}" if lying.held else "Hold which?"
    corner = _throw_number(lying)
    if len(lying.faces) > _MOST_HELD_SINGLY or lying.notation.has_words:
        return Sheet(heading, items, numbered=False, corner=corner)
    # The total gives way to larger dice. Past one row of keys, the keys show the dice.
    dice = lying.widget if len(held) <= _MOST_BESIDE_A_TOTAL else replace(lying.widget, total="")
    pictures = [dice] if len(held) <= _KEYS_ACROSS else []
    return Sheet(heading, items, pictures, columns=_KEYS_ACROSS, corner=corner)


def _holdable(lying: Lying) -> list[tuple[str, list[int]]]:
    """Each die with its place in the picture, or among many dice, all that show the same."""
    singly: list[tuple[str, list[int]]] = []
    alike: dict[str, list[int]] = {}
    place = 0
    for _, die in lying.notation.dice(lying.faces):
        shows = in_brief(die.faces[0] if len(die.faces) == 1 else str(die.value))
        singly.append((shows, [place]))
        alike.setdefault(shows, []).append(place)
        place += len(die.faces)
    if len(singly) <= _MOST_HELD_SINGLY:
        return singly
    in_order = sorted(alike, key=lambda shows: (len(shows), shows))
    return [(f"{len(alike[shows])} showing {shows}", alike[shows]) for shows in in_order]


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
        Item("Done", [CLOSE_ALL]),
    ]
    return Sheet(in_brief(lying.dice), items)


TRAY = Item("Dice tray", [Prepare(_open)], opens=True, note="Throw any dice")
