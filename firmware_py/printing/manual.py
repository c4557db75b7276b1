"""The printed guide's contents: what the box teaches in each mode, with nothing said twice."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from firmware_py.screens.names import short_names
from firmware_py.table.fitting import in_full, in_short
from rules_core.engine import Checklist, Game, Guide, Icon, Lesson, Mode, Setup, Text, counted
from rules_core.engine.mentions import with_names

_MODE_TITLES = {
    Mode.ASSIST: "Assist mode: you keep the board",
    Mode.REFEREE: "Referee mode: the box keeps the board",
}


class Chapter(NamedTuple):
    title: str
    lessons: list[Lesson]


class Manual(NamedTuple):
    chapters: Sequence[Chapter] = ()
    legend: Mapping[Icon, str] = {}


def manual_of(game: Game, setup: Setup[Any], other_tables: Sequence[Setup[Any]] = ()) -> Manual:
    """The other tables, of other sizes, add the lessons whose titles are new."""
    guides = {
        table.players: {mode: _for_paper(game.guide(mode, table), table) for mode in game.modes}
        for table in (setup, *other_tables)
    }
    lessons = {players: _by_mode(of_modes) for players, of_modes in guides.items()}
    own = lessons.pop(setup.players)
    chapters: dict[str, list[Lesson]] = {}
    for mode, lesson in own:
        usual = f"How to play with {counted(setup.players, 'player')}"
        chapters.setdefault(_MODE_TITLES[mode] if mode else usual, []).append(lesson)
    known = {lesson.title for _, lesson in own}
    extras = [entry for found in lessons.values() for entry in found if entry[1].title not in known]
    for number, (mode, lesson) in enumerate(extras):
        if (mode, lesson) not in extras[:number]:
            counts = [players for players, found in lessons.items() if (mode, lesson) in found]
            chapters.setdefault(_title_for(counts, mode), []).append(lesson)
    legend: dict[Icon, str] = {}
    for of_modes in guides.values():
        for guide in of_modes.values():
            legend |= {icon: words for icon, words in guide.legend.items() if icon not in legend}
    return Manual([Chapter(*chapter) for chapter in chapters.items()], legend)


def _by_mode(guides: Mapping[Mode, Guide]) -> list[tuple[Mode | None, Lesson]]:
    """Those of every mode come first, with None."""
    first, *others = guides.values()
    common = [each for each in first.lessons if all(each in other.lessons for other in others)]
    own = [(mode, each) for mode in guides for each in guides[mode].lessons if each not in common]
    return [*((None, lesson) for lesson in common), *own]


def _title_for(counts: Sequence[int], mode: Mode | None) -> str:
    *fewer, most = sorted(counts)
    players = " or ".join(filter(None, [", ".join(map(str, fewer)), counted(most, "player")]))
    return f"With {players}, in {mode} mode" if mode else f"With {players}"


def _for_paper(guide: Guide, setup: Setup[Any]) -> Guide:
    """Words are printed whole. Any other picture is printed as the box draws it."""

    def printable(lesson: Lesson) -> Lesson:
        if isinstance(lesson.picture, Text | Checklist):
            return replace(lesson, picture=in_full([lesson.picture])[0])
        if lesson.picture is None:
            return lesson
        (picture,) = with_names(in_short([lesson.picture]), short_names(setup.names))
        return replace(lesson, picture=picture)

    return with_names(replace(guide, lessons=list(map(printable, guide.lessons))), setup.names)
