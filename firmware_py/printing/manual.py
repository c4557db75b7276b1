"""The printed guide's contents: what the box teaches in each mode, with nothing said twice."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from firmware_py.screens.names import short_names
from firmware_py.table.fitting import in_full, in_short
from rules_core.engine import Checklist, Game, Guide, Icon, Lesson, Mode, Setup, Text, counted
from rules_core.engine.mentions import with_names


class Chapter(NamedTuple):
    title: str
    lessons: list[Lesson]


class Manual(NamedTuple):
    chapters: Sequence[Chapter] = ()
    legend: Mapping[Icon, str] = {}


def manual_of(game: Game, setup: Setup[Any], other_tables: Sequence[Setup[Any]] = ()) -> Manual:
    """Assist mode comes whole, since it is the one that needs the paper.

    Referee mode adds the lessons that differ, and other tables those whose titles are new.
    """
    modes = [mode for mode in Mode if mode in game.modes]
    chapters: list[Chapter] = []
    told: list[Lesson] = []
    legend: dict[Icon, str] = {}
    for table in (setup, *other_tables):
        players = counted(table.players, "player")
        for mode in modes:
            guide = _for_paper(game.guide(mode, table), table)
            legend |= {icon: words for icon, words in guide.legend.items() if icon not in legend}
            if table is setup:
                new = [lesson for lesson in guide.lessons if not _is_among(lesson, told)]
                title = f"{mode.title()} mode, {players}" if len(modes) > 1 else "How to play"
                title = "In referee mode" if told else title
            else:
                titles = {lesson.title for lesson in told}
                new = [lesson for lesson in guide.lessons if lesson.title not in titles]
                title = f"With {players}" + f", in {mode} mode" * (mode is not modes[0])
            chapters += [Chapter(title, new)] * bool(new)
            told += new
    return Manual(chapters, legend)


def _is_among(lesson: Lesson, told: Sequence[Lesson]) -> bool:
    """One of them says all that it does."""
    return any(lesson.title == one.title and {*lesson.lines} <= {*one.lines} for one in told)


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
