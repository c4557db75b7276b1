"""Asking before something is lost, where there is a person to ask."""

import sys
from pathlib import Path

import click

from firmware_py.cli import options as shared
from firmware_py.store.own_files import refuse_own_file


def confirm(question: str) -> None:
    """A script is taken at its word."""
    if sys.stdin.isatty():
        click.confirm(question, abort=True, err=True)


def clear_to_write(path: Path) -> None:
    refuse_own_file(path, shared.state_folder())
    if path.is_file():
        confirm(f"Replace {path}?")
