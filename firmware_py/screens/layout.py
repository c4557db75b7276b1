"""From a scene to a frame. What does not fit is cut into parts, and never left out."""

from collections.abc import Callable
from typing import NamedTuple

from firmware_py.screens import entries, pictures
from firmware_py.screens.canvas import LIT, SCREEN, WIDTH, Align, Area, Canvas, Frame
from firmware_py.screens.fonts import ELLIPSIS, REGULAR
from firmware_py.screens.headings import draw_top
from firmware_py.screens.invitation import draw_invitation, draw_wifi_invitation
from firmware_py.screens.notices import draw_notice, pages_of_notice
from firmware_py.screens.paging import cut_to_fit, runs_of
from firmware_py.screens.scenes import (
    Invitation,
    Layout,
    Notice,
    Picture,
    Scene,
    TestCard,
    WifiInvitation,
)
from rules_core.engine.widgets import Grid, Roster

_NOTE_LINES = 2
_LIST_GAP = 2
_PIP_PITCH = 5


class _Part(NamedTuple):
    """What the body of a layout shows at one time."""

    pictures: list[Picture]
    note: list[str]
    has_entries: bool = True


class _Plan(NamedTuple):
    pictures: Area
    fit: pictures.Arrangement
    entries: Area
    note: Area
    is_a_strip: bool = False


def render(scene: Scene, part: int = 0) -> Frame:
    """`part` counts round the frame's `parts`."""
    canvas, parts = Canvas(), 1
    match scene:
        case Layout():
            body = draw_top(canvas, scene)
            bodies = _parts_of(scene, body)
            parts = len(bodies)
            _draw_body(canvas, body, scene, bodies[part % parts])
            _draw_pips(canvas, body.y - 1, part % parts, parts)
        case Notice():
            pages = pages_of_notice(scene) or [scene]
            parts = len(pages)
            draw_notice(canvas, pages[part % parts])
        case TestCard():
            canvas.draw.rectangle(SCREEN.corners, outline=LIT)
            canvas.lines(SCREEN.inset(5), scene.lines, REGULAR, Align.CENTRE)
        case Invitation():
            draw_invitation(canvas, scene)
        case WifiInvitation():
            draw_wifi_invitation(canvas, scene)
    return canvas.frame()._replace(parts=parts)


def room_under(layout: Layout) -> int:
    """The height that its heading leaves."""
    return draw_top(Canvas(), layout).height


def fits_at_once(layout: Layout) -> bool:
    return len(_parts_of(layout, draw_top(Canvas(), layout))) == 1


def has_a_strip(layout: Layout) -> bool:
    body = draw_top(Canvas(), layout)
    return _plan(body, layout, _parts_of(layout, body)[0]).is_a_strip


def _parts_of(layout: Layout, body: Area) -> list[_Part]:
    """The pictures take turns, and so do the lines of a long note.

    A picture that is still too large gets a turn without the note, or else without the entries.
    """
    lines = [line for each in layout.note.split("\n") for line in REGULAR.wrap(each, WIDTH)]
    whole = _Part(list(layout.pictures), lines)

    def fits(part: _Part) -> bool:
        return len(_plan(body, layout, part).fit.areas) == len(part.pictures)

    if (len(lines) <= _NOTE_LINES or (layout.pictures and len(lines) == 3)) and fits(whole):
        return [whole]
    *earlier, last_run = runs_of(lines, _NOTE_LINES) or [[]]
    notes = [*map(_to_be_continued, earlier), last_run]
    groups: list[_Part] = []
    for picture in layout.pictures:
        last = groups[-1] if groups else None
        if last and fits(joined := last._replace(pictures=[*last.pictures, picture])):
            groups[-1] = joined
        else:
            groups += _on_its_own(picture, notes[0], fits)
    if not any(group.has_entries and group.note == notes[0] for group in groups):
        groups.append(_Part([], notes[0]))
    host = next(group for group in groups if group.has_entries and group.note == notes[0])
    return [*groups, *(host._replace(note=note) for note in notes[1:])]


def _to_be_continued(lines: list[str]) -> list[str]:
    trailing_off = lines[-1].removesuffix(".") + ELLIPSIS
    return [*lines[:-1], trailing_off] if REGULAR.width(trailing_off) <= WIDTH else lines


def _on_its_own(picture: Picture, note: list[str], fits: Callable[[_Part], bool]) -> list[_Part]:
    settings = [_Part([], note), _Part([], []), _Part([], [], has_entries=False)]
    for setting in settings:

        def fits_here(piece: Picture, setting: _Part = setting) -> bool:
            return fits(setting._replace(pictures=[piece]))

        if all(map(fits_here, pieces := cut_to_fit(picture, fits_here))):
            return [setting._replace(pictures=[piece]) for piece in pieces]
    return [settings[-1]._replace(pictures=[picture])]


def _plan(body: Area, layout: Layout, part: _Part) -> _Plan:
    """If they can, the pictures leave a line for another entry's note, so as to keep their size."""
    if layout.longest_note and part.pictures and part.has_entries and not part.note:
        plan = _plan_around(REGULAR.line, body, layout, part)
        if len(plan.fit.areas) == len(part.pictures):
            return plan
    return _plan_around(len(part.note) * REGULAR.line, body, layout, part)


def _plan_around(note_height: int, body: Area, layout: Layout, part: _Part) -> _Plan:
    """A list at the side, unless a strip below leaves room for more."""
    foot, above = body.cut_bottom(note_height)
    if not layout.entries or not part.has_entries:
        return _Plan(above, pictures.arrange(above, part.pictures), above, foot)
    if layout.columns:
        height = entries.keypad_places(layout.entries, layout.columns)[-1].bottom
        keys, above = above.cut_bottom(height + 1) if part.pictures else (above, above)
        keys = keys.centred(WIDTH, height)
        return _Plan(above, pictures.arrange(above, part.pictures), keys, foot)
    if not part.pictures:
        # Every page of a list has as many rows, whichever entry's note is showing.
        most_lines = min(len(REGULAR.wrap(layout.longest_note, WIDTH)), _NOTE_LINES)
        _, listed = body.cut_bottom(max(note_height, most_lines * REGULAR.line))
        return _Plan(above, pictures.Arrangement([]), listed, foot)

    width = entries.list_width(layout.entries, above.height)
    beside, side = above.cut_left(WIDTH - width)
    beside = beside._replace(width=beside.width - _LIST_GAP)
    side = side.centred(width, min(len(layout.entries), side.height // entries.ROW) * entries.ROW)
    beside = _level_with(side, beside, part.pictures)
    with_list = _Plan(beside, pictures.arrange(beside, part.pictures), side, foot)

    rows = entries.strip_rows(layout.entries, layout.cursor)
    strip, above = body.cut_bottom(len(rows) * entries.ROW)
    note, above = above.cut_bottom(max(note_height, 1))
    fit = pictures.arrange(above, part.pictures)
    with_strip = _Plan(above, fit, strip, note._replace(y=note.y - 1), is_a_strip=True)

    as_before = with_strip if layout.strip else with_list
    if layout.strip is not None and len(as_before.fit.areas) == len(part.pictures):
        return as_before
    wants_width = any(isinstance(picture, Grid) for picture in part.pictures)
    is_better = (fit.merit, wants_width) > (with_list.fit.merit, False)
    return with_strip if is_better else with_list


def _level_with(side: Area, beside: Area, shown: list[Picture]) -> Area:
    """A plain table of players starts on the list's first row, since the list may name them too."""
    match shown:
        case [Roster(columns=columns, rows=rows)] if not any(columns):
            if (height := len(rows) * entries.ROW) <= side.height:
                return beside._replace(y=side.y + 1, height=height)
    return beside


def _draw_body(canvas: Canvas, body: Area, layout: Layout, part: _Part) -> None:
    plan = _plan(body, layout, part)
    pictures.draw(canvas, plan.pictures, part.pictures, layout.mark)
    if layout.entries and part.has_entries:
        if layout.columns:
            entries.draw_keypad(canvas, plan.entries.y, layout)
        elif plan.is_a_strip:
            rows = entries.strip_rows(layout.entries, layout.cursor)
            entries.draw_strip(canvas, plan.entries, rows)
        else:
            entries.draw_list(canvas, plan.entries, layout.entries, layout.cursor)
    if part.note and not part.pictures:
        canvas.dotted_row(0, plan.note.y - 1, WIDTH, 4)
    canvas.lines(plan.note._replace(y=plan.note.y + 1), part.note, REGULAR, Align.CENTRE)


def _draw_pips(canvas: Canvas, y: int, part: int, parts: int) -> None:
    """A dash for the part that is showing, and a dot for each of the others."""
    for number in range(parts if parts > 1 else 0):
        x = WIDTH - (parts - number) * _PIP_PITCH
        canvas.fill(Area(x, y, 4, 1) if number == part else Area(x + 1, y, 1, 1))
