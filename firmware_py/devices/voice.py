"""Speech through espeak-ng, on a thread of its own so that it never holds up a key."""

import re
import shutil
import subprocess
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue

_LONGEST_SPEECH = 30
_SOUND_CARDS = Path("/proc/asound")
_SYSTEM_DEFAULT = ""


def outputs(cards: Path, *, usb_first: bool) -> list[str]:
    """ALSA's names for all that may have a speaker on it, in the order to try them."""
    playing = sorted({path.parent for path in cards.glob("card[0-9]*/pcm*p")})
    on_usb = {f"plughw:{card.name[4:]}": (card / "usbid").exists() for card in playing}
    first = [name for name in on_usb if on_usb[name] and usb_first]
    return list(dict.fromkeys([*first, _SYSTEM_DEFAULT, *on_usb]))


class Voice:
    def __init__(self, *, usb_first: bool = False, cards: Path = _SOUND_CARDS) -> None:
        """A Pi wants `usb_first`: its headphone socket plays happily with nothing plugged in."""
        self.on_outcome: Callable[[bool], None] = lambda heard: None
        """Told after each speech whether any output took it. It runs on the voice's thread."""
        self._program = shutil.which("espeak-ng")
        self._usb_first, self._cards = usb_first, cards
        self._wanted: SimpleQueue[str | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._speaking: subprocess.Popen[bytes] | None = None
        self._closed = False

    @property
    def is_installed(self) -> bool:
        return self._program is not None

    def say(self, text: str) -> None:
        """After what is being said now. Speech that play has overtaken is dropped."""
        self._wanted.put(text)
        if self._thread is None:
            self._thread = threading.Thread(target=self._speak, name="voice", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._closed = True
        self._wanted.put(None)
        if self._speaking:
            self._speaking.kill()

    def _speak(self) -> None:
        while (text := self._newest()) is not None:
            # Looked for each time, because a speaker may be plugged in at any moment.
            places = outputs(self._cards, usb_first=self._usb_first)
            self.on_outcome(any(self._closed or self._speak_on(place, text) for place in places))

    def _speak_on(self, output: str, text: str) -> bool:
        # The words go in on standard input, where they can never pass for a flag.
        command = [str(self._program), "-b", "1", "--stdin", *["-d", output] * bool(output)]
        pipe = subprocess.PIPE
        try:
            speech = subprocess.Popen(command, stdin=pipe, stdout=subprocess.DEVNULL, stderr=pipe)
        except OSError:
            return False
        with speech:
            self._speaking = speech
            try:
                _, complaints = speech.communicate(_only_words(text).encode(), _LONGEST_SPEECH)
            except subprocess.TimeoutExpired:
                speech.kill()
                return False
        # espeak-ng exits with 0 even when it could not open the output.
        return not speech.returncode and not re.search(rb"^error", complaints, re.MULTILINE)

    def _newest(self) -> str | None:
        text = self._wanted.get()
        while text is not None and not self._wanted.empty():
            text = self._wanted.get()
        return text


def _only_words(text: str) -> str:
    """espeak-ng takes [[...]] for phonemes, and a control character for a command."""
    return re.sub(r"[\[\]\x00-\x1f]", " ", text)
