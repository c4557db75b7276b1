"""Gives scripted answers on prev, next, ok and back alone, and counts the presses.

It is also run as a file inside the release's code, so it imports only what both have.
"""

import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

from firmware_py.store.folder import StateFolder
from rules_core.catalog import find_game
from rules_core.engine import Match, Mode, agree
from tests.firmware_py.box import Box

try:
    from firmware_py.store.store import SavedMatch, Store
except ImportError:
    from firmware_py.store.games import SavedMatch, Store

MOST_SCREENS = 200


def new_match(game_id, mode, players, seed, preset=None):
    game, rules = find_game(game_id), {"preset": preset} if preset else {}
    return Match(game, agree(game, seed=seed, players=players, mode=Mode(mode), **rules))


class Player:
    """Knows where every entry is, and takes the shorter way round to it."""

    def __init__(self, box):
        self.box, self.opened = box, []
        daemon = box.daemon
        stations = daemon.stations if hasattr(daemon, "stations") else daemon.attached
        self.panel = stations[box.mock.id].panel

    def answer(self, option_id):
        option, rev = self.box.match.prompt.option(option_id), self.box.match.rev
        for _ in range(MOST_SCREENS):
            self._go_towards(option)
            if self.box.match.rev != rev:
                return
        raise AssertionError(f"{option_id} is out of reach: {self.box.text}")

    def _go_towards(self, option):
        if self.box.cursor is None or self.box.shows("Secret!"):
            self.box.press("ok")
        else:
            path = self._path_to(option)
            del self.opened[len(self.panel._open) :]
            if self.opened != path[: len(self.opened)]:
                self.box.press("back")
            elif self.opened == path:
                self._pick(option.id)
            else:
                self.opened.append(path[len(self.opened)])
                self._pick(f"/{self.opened[-1]}")

    def _pick(self, name):
        menu = self.panel._dialog()
        items = (getattr(menu, "sheet", None) or menu._sheet).items
        names = [item.name for item in items]
        ahead = (names.index(name) - names.index(menu.item.name)) % len(names)
        self.box.press(*min(["next"] * ahead, ["prev"] * (len(names) - ahead), key=len), "ok")

    @property
    def _question(self):
        """None in the release, which had no pages."""
        return self.panel.page.game.question if hasattr(self.panel, "page") else None

    def _path_to(self, option):
        question, names = self._question, self.box.match.setup.names
        return list(question.path_to(option) if question else option.path(names))


def presses_by_ask(table, answers):
    """`table` is what `new_match` takes."""
    presses = Counter()
    with tempfile.TemporaryDirectory() as folder:
        with Store(StateFolder(Path(folder)), "a benchmark") as store:
            store.save(SavedMatch(new_match(*table)))
        with Box(Path(folder), "adafruit-bonnet") as box:
            box.watchful = False
            player = Player(box)
            for answer in answers:
                ask, box.presses = box.match.prompt.ask, 0
                player.answer(answer)
                presses[ask] += box.presses
    return presses


if __name__ == "__main__":
    print(json.dumps([presses_by_ask(*script) for script in json.load(sys.stdin)]))
