"""Speech through espeak-ng, on a thread of its own so that it never holds up a key."""

import re
import shutil
import subprocess
import threading
from contextlib import suppress
from queue import SimpleQueue

_LONGEST_SPEECH = 30


class Voice:
    def __init__(self) -> None:
        self._program = shutil.which("espeak-ng")
        self._wanted: SimpleQueue[str | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._speaking: subprocess.Popen[bytes] | None = None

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
        self._wanted.put(None)
        if self._speaking:
            self._speaking.kill()

    def _speak(self) -> None:
        while (text := self._newest()) is not None:
            # The words go in on standard input, where they can never pass for a flag.
            command = [str(self._program), "-b", "1", "--stdin"]
            quiet = subprocess.DEVNULL
            with (
                suppress(OSError),
                subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
                ) as speech,
            ):
                self._speaking = speech
                try:
                    speech.communicate(_only_words(text).encode(), _LONGEST_SPEECH)
                except subprocess.TimeoutExpired:
                    speech.kill()

    def _newest(self) -> str | None:
        text = self._wanted.get()
        while text is not None and not self._wanted.empty():
            text = self._wanted.get()
        return text


def _only_words(text: str) -> str:
    """espeak-ng takes [[...]] for phonemes, and a control character for a command."""
    return re.sub(r"[\[\]\x00-\x1f]", " ", text)
