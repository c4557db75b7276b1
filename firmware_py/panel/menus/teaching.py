"""How to play, and the tips that come before a question that is new to a panel."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from firmware_py.panel.menus.surroundings import glance
from firmware_py.panel.sheets import Chapter, Context, Item, Sheet
from firmware_py.screens.scenes import Legend, Picture
from firmware_py.table.actions import Remember
from firmware_py.table.fitting import in_short
from firmware_py.table.page import GamePage, Question
from rules_core.engine import Counters, Guide, Icon, Text

HOW_TO_PLAY = "How to play"

_PREFERENCE = "tips"
_ICONS_IN_A_TIP = 4
_KEYS = "◀ ▶ move, and OK picks. BACK undoes. Hold BACK for the menu and How to play."
_CURSOR = "The cursor starts on a simple move, not always the best. Hold BACK for a Hint."


class _Tips(Struct, frozen=True):
    on: bool = True
    read: frozenset[str] = frozenset()


def chapters_of(guide: Guide) -> Sequence[Chapter]:
    chapters = [
        Chapter(each.title, in_short([each.picture])[0] if each.picture else None, each.lines)
        for each in guide.lessons
    ]
    legend = Chapter("The icons", Legend(list(guide.legend.items())))
    return [*chapters, *[legend] * bool(guide.legend)]


def tip_before(question: Question, game: GamePage, context: Context) -> Sheet | None:
    """Each panel is told once, since each may have a player of its own."""
    tips = _tips(context)
    if not tips.on or (game.seat is None and not _is_left_to_the_shared_panel(question, game)):
        return None
    is_suggesting = question.has_hint and any(option.usual for option in question.options)
    topics = {
        "keys": _KEYS,
        f"{game.title}/{game.mode}/{question.ask}": question.tip,
        "cursor": _CURSOR * is_suggesting,
    }
    for topic, words in topics.items():
        if words and (key := f"{context.actor.id}/{topic}") not in tips.read:
            return _tip(tips, [key], Text([words], glance=True))
    legend = game.guide().legend
    keys = {icon: f"{context.actor.id}/{game.title}/icon/{icon}" for icon in _counted_in(game)}
    new = [icon for icon, key in keys.items() if icon in legend and key not in tips.read]
    if icons := new[:_ICONS_IN_A_TIP]:
        return _tip(tips, [keys[i] for i in icons], Legend([(i, legend[i]) for i in icons]))
    return None


def _counted_in(game: GamePage) -> list[Icon]:
    """The icons beside the question that may stand there with a number and no word."""
    counters = [widget for widget in glance(game) if isinstance(widget, Counters)]
    return [item.icon for widget in counters for item in widget.items if item.icon]


def _tip(tips: _Tips, keys: list[str], picture: Picture) -> Sheet:
    items = [
        Item("Got it", [Remember(_PREFERENCE, replace(tips, read=tips.read.union(keys)))]),
        Item("No more tips", [Remember(_PREFERENCE, _Tips(on=False))]),
    ]
    return Sheet("Tip", items, [picture], numbered=False, purpose=keys[0])


def tips_switch(context: Context) -> Item:
    """Switched on again, they start afresh."""
    is_on = _tips(context).on
    switch = Remember(_PREFERENCE, _Tips(on=not is_on))
    return Item("Tips", [switch], value="on" if is_on else "off", note="Explain each new question")


def _is_left_to_the_shared_panel(question: Question, game: GamePage) -> bool:
    """Players with screens of their own are not there to put a tip away."""
    return bool(game.free_seats) if question.seat is None else question.seat in game.free_seats


def _tips(context: Context) -> _Tips:
    return context.library.preference(_PREFERENCE, _Tips, _Tips())
