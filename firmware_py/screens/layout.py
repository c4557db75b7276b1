"""From a scene to a frame."""

from firmware_py.screens import entries, pictures
from firmware_py.screens.canvas import (
    DARK,
    LIT,
    SCREEN,
    WIDTH,
    Align,
    Area,
    Canvas,
    Frame,
    block_height,
)
from firmware_py.screens.fonts import LARGE, REGULAR
from firmware_py.screens.invitation import draw_invitation, draw_wifi_invitation
from firmware_py.screens.scenes import Invitation, Layout, Notice, Scene, TestCard, WifiInvitation
from rules_core.engine.widgets import Grid, Icon

_MOST_HEADING_LINES = 3
_MOST_NOTE_LINES = 2
_NAME_PADDING = 2
_WIDEST_NAME = 64
_LIST_GAP = 2
_LEAST_PICTURE = 20


def render(scene: Scene) -> Frame:
    canvas = Canvas()
    match scene:
        case Layout():
            _draw_layout(canvas, scene)
        case Notice():
            _draw_notice(canvas, scene)
        case TestCard():
            canvas.draw.rectangle(SCREEN.corners, outline=LIT)
            canvas.lines(SCREEN.inset(5), scene.lines, REGULAR, Align.CENTRE)
        case Invitation():
            draw_invitation(canvas, scene)
        case WifiInvitation():
            draw_wifi_invitation(canvas, scene)
    return canvas.frame()


def _draw_layout(canvas: Canvas, layout: Layout) -> None:
    if layout.banner:
        body = _draw_banner(canvas, layout)
    elif layout.pictures or layout.who or REGULAR.width(layout.heading) > WIDTH:
        body = _draw_heading(canvas, layout)
    else:
        body = _draw_menu_title(canvas, layout.heading)
    note = REGULAR.wrap(layout.note, WIDTH)
    note_height = min(len(note), _MOST_NOTE_LINES) * REGULAR.line
    foot, above_note = body.cut_bottom(note_height)
    if not layout.entries:
        pictures.draw(canvas, above_note, layout.pictures, layout.mark)
    elif not layout.pictures:
        entries.draw_list(canvas, above_note, layout.entries, layout.cursor)
    else:
        foot = _draw_pictures_and_entries(canvas, body, layout, note_height)
    if note and not layout.pictures:
        canvas.dotted_row(0, foot.y - 1, WIDTH, 4)
    canvas.lines(foot._replace(y=foot.y + 1), note, REGULAR, Align.CENTRE)


def _draw_pictures_and_entries(
    canvas: Canvas, body: Area, layout: Layout, note_height: int
) -> Area:
    """A list at the side, unless a strip below leaves room for more. Returns the note's place."""
    foot, above_note = body.cut_bottom(note_height)
    width = entries.list_width(layout.entries, above_note.height)
    beside, side = above_note.cut_left(WIDTH - width)
    beside = beside._replace(width=beside.width - _LIST_GAP)
    fit_beside = pictures.arrange(beside, layout.pictures)

    rows = entries.strip_rows(layout.entries, layout.cursor)
    strip, above_strip = body.cut_bottom(len(rows) * entries.ROW)
    note_over_strip, above = above_strip.cut_bottom(max(note_height, 1))
    fit_above = pictures.arrange(above, layout.pictures)

    wants_width = any(isinstance(picture, Grid) for picture in layout.pictures)
    if fit_above.areas and (fit_above.merit, wants_width) > (fit_beside.merit, False):
        pictures.draw(canvas, above, layout.pictures, layout.mark)
        entries.draw_strip(canvas, strip, rows)
        return note_over_strip._replace(y=note_over_strip.y - 1)
    if fit_beside.areas:
        pictures.draw(canvas, beside, layout.pictures, layout.mark)
        height = min(len(layout.entries), side.height // entries.ROW) * entries.ROW
        entries.draw_list(canvas, side.centred(width, height), layout.entries, layout.cursor)
    else:
        canvas.clipped += [type(picture).__name__ for picture in layout.pictures]
        entries.draw_list(canvas, above_note, layout.entries, layout.cursor)
    return foot


def _draw_banner(canvas: Canvas, layout: Layout) -> Area:
    banner, body = SCREEN.cut_top(LARGE.line)
    canvas.text(banner, layout.heading, LARGE, Align.CENTRE)
    for x in (3, WIDTH - 10):
        canvas.icon(Area(x, 3, 7, 7), Icon.STAR)
    return body


def _draw_menu_title(canvas: Canvas, title: str) -> Area:
    bar, body = SCREEN.cut_top(REGULAR.line)
    canvas.fill(Area(0, REGULAR.height // 2, WIDTH, 1))
    canvas.fill(bar.centred(min(REGULAR.width(title) + 8, WIDTH), bar.height), DARK)
    canvas.text(bar, title, REGULAR, Align.CENTRE)
    return body


def _draw_heading(canvas: Canvas, layout: Layout) -> Area:
    """The asked player's name on a tab, then the words. Returns what is left below."""
    first, words = Area(0, 1, WIDTH, REGULAR.line), layout.heading
    if layout.who:
        name = REGULAR.shorten(layout.who, _WIDEST_NAME)
        tab = Area(0, 0, REGULAR.width(name) + 2 * _NAME_PADDING, REGULAR.line)
        canvas.tile(tab)
        canvas.label(tab, name, REGULAR, DARK)
        _, first = first.cut_left(tab.width + (3 if words.startswith(" ") else 1))
        canvas.words.append(name + REGULAR.spell(words))
    elif words:
        canvas.words.append(REGULAR.spell(words))
    lines = REGULAR.wrap(words, first.width)[:1]
    rest = " ".join(REGULAR.spell(words).split()).removeprefix("".join(lines))
    lines += REGULAR.wrap(rest, WIDTH)
    canvas.clipped += lines[_MOST_HEADING_LINES:]
    for row, line in enumerate(lines[:_MOST_HEADING_LINES]):
        place = Area(0, 1 + row * REGULAR.line, WIDTH, REGULAR.line) if row else first
        canvas.text(place, line, noted=False)
    height = min(max(len(lines), 1), _MOST_HEADING_LINES) * REGULAR.line + 1
    return SCREEN.cut_top(height)[1]


def _draw_notice(canvas: Canvas, notice: Notice) -> None:
    text, note = REGULAR.wrap(notice.text, WIDTH), REGULAR.wrap(notice.note, WIDTH)
    if notice.picture:
        least = max(pictures.least_size(notice.picture).height, _LEAST_PICTURE)
        if least + (len(text) + len(note)) * REGULAR.line > SCREEN.height:
            note = []
        caption, above = SCREEN.cut_bottom((len(text) + len(note)) * REGULAR.line - 1)
        pictures.draw(canvas, above._replace(height=above.height - 2), [notice.picture], None)
        canvas.lines(caption, [*text, *note], REGULAR, Align.CENTRE)
        return
    note_height = block_height(len(note)) + 4 * bool(note)
    large = LARGE.wrap(notice.text, WIDTH)
    unbroken = " ".join(large) == " ".join(text)
    font = LARGE if unbroken and len(large) * LARGE.line + note_height <= SCREEN.height else REGULAR
    lines = large if font is LARGE else text
    height = block_height(len(lines), font)
    whole = SCREEN.centred(WIDTH, min(height + note_height, SCREEN.height))
    top, rest = whole.cut_top(min(height, whole.height))
    canvas.lines(top, lines, font, Align.CENTRE)
    canvas.lines(rest.cut_top(4)[1], note, REGULAR, Align.CENTRE)
