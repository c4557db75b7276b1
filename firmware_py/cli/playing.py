"""What `play` and `resume` share: one game, played at the keyboard or by a script."""

from firmware_py.cli import options as shared
from firmware_py.store.store import Store
from firmware_py.table.actions import Begin, Resume
from firmware_py.table.table import Table


def play_until_the_input_ends(opening: Begin | Resume, writer: str, *, as_json: bool) -> None:
    with Store(shared.state_folder(), writer) as store:
        table = Table(store, is_live=False)
        if as_json:
            from firmware_py.script.protocol import ScriptPlayer

            ScriptPlayer(table, opening).play()
        else:
            from firmware_py.terminal.player import TerminalPlayer

            TerminalPlayer(table, opening).play()
