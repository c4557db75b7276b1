"""A QR code that a phone can read off a small screen."""

from PIL import Image

from firmware_py.screens.canvas import DARK, HEIGHT, SCREEN, Align, Canvas
from firmware_py.screens.fonts import REGULAR, TINY
from firmware_py.screens.scenes import Invitation

_LEAST_QUIET_ZONE = 3


def draw_invitation(canvas: Canvas, invitation: Invitation) -> None:
    import segno

    rows = segno.make_qr(invitation.address, error="L").matrix
    modules = Image.frombytes(
        "L", (len(rows), len(rows)), bytes(255 * m for row in rows for m in row)
    )
    side = (HEIGHT - 2 * _LEAST_QUIET_ZONE) // len(rows) * len(rows)
    square, words = SCREEN.cut_left(HEIGHT)
    # Dark on light, as scanners expect.
    canvas.fill(square)
    code = square.centred(side, side)
    canvas.stamp(code.x, code.y, modules.resize((side, side), Image.Resampling.NEAREST), DARK)
    heading, address = words.inset(2).cut_top(3 * REGULAR.line + 6)
    canvas.lines(heading, ["Scan it to", "play on a", "phone"], REGULAR, Align.CENTRE)
    host, _, rest = invitation.address.removeprefix("http://").partition(":")
    canvas.lines(address, [*TINY.wrap(host, address.width), f":{rest}"], TINY, Align.CENTRE)
