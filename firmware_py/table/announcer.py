"""Saying aloud what the whole table may know."""

from functools import partial

from firmware_py.devices.voice import Voice
from firmware_py.table.daemon import Daemon
from firmware_py.table.dialogs import Item
from firmware_py.table.panel import Panel
from firmware_py.table.table import News
from rules_core.engine import Tone
from rules_core.engine.wording import verdict

_MOST_SENTENCES = 5


class Announcer:
    """Off until it is turned on in the menu, which is remembered."""

    def __init__(self, daemon: Daemon, voice: Voice) -> None:
        self._table, self._voice = daemon.table, voice
        self._on = self._table.store.preference("speech", bool, False)
        self._was_heard = True
        voice.on_outcome = lambda heard: daemon.rig.inbox.post(partial(self._note_outcome, heard))
        daemon.extras.append(self._menu_item)
        daemon.listeners.append(self._hear)

    def _menu_item(self, panel: Panel) -> Item:
        value = "off" if not self._on else "on" if self._was_heard else "no speaker"
        return Item("Speech", self._toggle, value=value)

    def _note_outcome(self, heard: bool) -> None:
        was_heard, self._was_heard = self._was_heard, heard
        if was_heard and not heard:
            self._table.announce("No speaker", "Speech needs one on USB or HDMI")
        elif heard and not was_heard:
            self._table.refresh()

    def _toggle(self) -> None:
        self._on, self._was_heard = not self._on, True
        self._table.store.prefer("speech", self._on)
        if self._on:
            self._voice.say("Speech is on")

    def _hear(self, news: News) -> None:
        if not self._on:
            return
        said = [e.text for e in news.events if e.seats is None and e.tone is not Tone.QUIET]
        if news.moved and (match := self._table.match):
            names, result = match.setup.names, match.result
            if result:
                said.append(verdict(names, result.winners, result.headline))
            elif match.prompt:
                said.append(match.prompt.public_text(names))
        if said:
            self._voice.say(". ".join(said[-_MOST_SENTENCES:]))
