"""QR codes that a phone can read off a small screen."""

from urllib.parse import urlsplit

from PIL import Image

from firmware_py.screens.canvas import DARK, HEIGHT, SCREEN, Align, Area, Canvas
from firmware_py.screens.fonts import REGULAR, TINY
from firmware_py.screens.scenes import Invitation, WifiInvitation

_LEAST_QUIET_ZONE = 3


def draw_invitation(canvas: Canvas, invitation: Invitation) -> None:
    words = _draw_code(canvas, invitation.address)
    heading, address = words.cut_top(3 * REGULAR.line + 6)
    canvas.lines(heading, ["Scan it to", "play on a", "phone"], REGULAR, Align.CENTRE)
    url = urlsplit(invitation.address)
    lines = [*TINY.wrap(url.hostname or "", address.width), f":{url.port}{url.path}"]
    canvas.lines(address, lines, TINY, Align.CENTRE)


def draw_wifi_invitation(canvas: Canvas, wifi: WifiInvitation) -> None:
    from segno.helpers import make_wifi_data

    words = _draw_code(canvas, make_wifi_data(wifi.name, wifi.password, "WPA"))
    for lines, font, gap in (
        (["Scan to join", "the Wi-Fi"], REGULAR, 2),
        ([wifi.name, "password"], TINY, 1),
        ([wifi.password], REGULAR, 4),
        (["then OK"], REGULAR, 0),
    ):
        place, words = words.cut_top(len(lines) * font.line + gap)
        canvas.lines(place, lines, font, Align.CENTRE)


def _draw_code(canvas: Canvas, content: str) -> Area:
    """Returns the room that is left for words."""
    import segno

    rows = segno.make_qr(content, error="L").matrix
    modules = Image.frombytes(
        "L", (len(rows), len(rows)), bytes(255 * m for row in rows for m in row)
    )
    side = (HEIGHT - 2 * _LEAST_QUIET_ZONE) // len(rows) * len(rows)
    square, words = SCREEN.cut_left(HEIGHT)
    # Dark on light, as scanners expect.
    canvas.fill(square)
    code = square.centred(side, side)
    canvas.stamp(code.x, code.y, modules.resize((side, side), Image.Resampling.NEAREST), DARK)
    return words.inset(2)
