"""What `play` and `resume` share: a saved match, played at the keyboard or by a script."""

from firmware_py.store.sitting import Sitting
from firmware_py.store.store import SavedMatch, Store


def sit_down(store: Store, saved: SavedMatch, *, as_json: bool) -> None:
    """Play until the input ends."""
    sitting = Sitting(store, saved)
    if as_json:
        from firmware_py.cli.protocol import serve

        serve(sitting)
    else:
        from firmware_py.terminal.player import TerminalPlayer

        TerminalPlayer(sitting).play()
