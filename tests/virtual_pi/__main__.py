"""`make virtual-pi`: every chapter, or those named. The last three use the card of `install`."""

import sys

from tests.virtual_pi import chapters, image

CHAPTERS = ["install", "upgrade", "game", "usb", "phones"]

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(CHAPTERS):
        sys.exit(f"{', '.join(unknown)}: choose from {', '.join(CHAPTERS)}")
    image.prepare()
    wanted = sys.argv[1:] or CHAPTERS
    if not chapters.INSTALLED.exists() and wanted != ["upgrade"]:
        wanted = ["install", *wanted]
    for name in filter(wanted.__contains__, CHAPTERS):
        for seen in getattr(chapters, name)():
            print(f"{name}: {seen}", flush=True)
