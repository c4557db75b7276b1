"""`starboard replay`."""

import sys
import traceback
from pathlib import Path

import click
import msgspec

from firmware_py.cli import options as shared
from firmware_py.files import read_json
from firmware_py.panel.notices import tell
from firmware_py.screens.layout import render, room_under
from firmware_py.screens.paging import pages_of
from firmware_py.screens.scenes import Entry, Layout
from firmware_py.store.reports import Report
from firmware_py.table.table import is_fault
from rules_core.catalog import find_game
from rules_core.engine import BadFile, Match
from rules_core.engine.requests import explain

_LARGEST_MB = 64


@click.command("replay", short_help="Play up to the fault in a report again.")
@click.argument("path", type=click.Path(path_type=Path), metavar="REPORT")
@shared.remember_state_dir
def command(path: Path) -> None:
    """Replay a file from the state folder's reports. Exits 1, with a traceback, if it still fails.

    \b
    Example:
      starboard replay /var/lib/starboard/reports/fault-1.json
    """
    try:
        report = msgspec.json.decode(read_json(path, _LARGEST_MB), type=Report)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadFile(f"{path}: is not a fault report: {error}") from None
    if report.settings is None:
        raise BadFile(f"{path}: no game was being played; its traceback is all there is")
    try:
        match = Match(find_game(report.settings.game), report.settings)
        for given in report.inputs:
            match.repeat(given)
        _try_everything_at_the_prompt(match)
    except Exception as error:
        if not is_fault(error):
            raise
        traceback.print_exception(error.__cause__ or error)
        sys.exit(1)
    click.echo(f"All {len(report.inputs)} inputs play without a fault.")


def _try_everything_at_the_prompt(match: Match) -> None:
    """All that a table can ask of a game without answering it."""
    widgets = [widget for seat in (None, *match.setup.seats) for widget in match.view(seat)]
    if prompt := match.prompt:
        explain(prompt.why)
        for option in prompt.options:
            explain(option.why)
            widgets += option.preview() if option.preview else []
            render(Layout(prompt.text, [], [Entry(option.label)]))
    for widget in widgets:
        for picture in (widget, *pages_of(widget, room_under(Layout("")))):
            render(Layout("", [picture]))
    for passing in tell(match.news, None).passing:
        render(passing.scene)
    match.fields()
    if match.can_hint:
        match.hint()
    if match.undoable:
        match.undo()
