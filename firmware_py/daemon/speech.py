"""Saying aloud what the whole table may know."""

from collections.abc import Callable
from functools import partial

from firmware_py.devices.voice import Voice
from firmware_py.table.actions import THE_BOX, Actor, Remember, Role
from firmware_py.table.page import Viewer
from firmware_py.table.table import Table
from rules_core.engine import Tone
from rules_core.engine.mentions import with_names

_MOST_SENTENCES = 5
_LOUDSPEAKER = Actor(Role.WATCHER)


class Speech:
    """Off until it is turned on in the menu, which is remembered."""

    def __init__(
        self, table: Table, voice: Voice, post: Callable[[Callable[[], None]], None]
    ) -> None:
        """`post` hands work from the voice's thread to the daemon's."""
        self.is_on = table.library.preference("speech", bool, False)
        self.was_heard = True
        self._table, self._voice = table, voice
        self._seen = table.version
        self._headline = ""
        voice.on_outcome = lambda heard: post(partial(self._note_outcome, heard))

    def switch(self, on: bool) -> None:
        self.is_on, self.was_heard = on, True
        self._table.perform(THE_BOX, Remember("speech", on))
        if on:
            self._voice.say("Speech is on")

    def follow(self) -> None:
        seen, self._seen = self._seen, self._table.version
        if not self.is_on or seen == self._seen:
            return
        page = self._table.page_for(Viewer(_LOUDSPEAKER, seen))
        said = [event.text for event in page.news if event.tone is not Tone.QUIET]
        if (game := page.game) and not game.bot_is_playing:
            said += [game.headline] * (game.headline != self._headline)
            self._headline = game.headline
        if said:
            words = ". ".join(said[-_MOST_SENTENCES:])
            self._voice.say(with_names(words, page.game.names if page.game else ()))

    def _note_outcome(self, heard: bool) -> None:
        was_heard, self.was_heard = self.was_heard, heard
        if was_heard and not heard:
            self._table.announce("No speaker", "Speech needs one on USB or HDMI")
        elif heard and not was_heard:
            self._table.refresh()
