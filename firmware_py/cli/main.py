"""The `starboard` command. Each subcommand's module is imported only when it is needed."""

import logging
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

import click

from firmware_py.cli.options import remember_state_dir
from rules_core.engine.errors import StarboardError

COMMANDS = (
    "sim",
    "run",
    "play",
    "resume",
    "games",
    "rules",
    "roll",
    "odds",
    "timer",
    "simulate",
    "pack",
    "history",
    "backup",
    "restore",
    "check",
    "print",
    "replay",
    "doctor",
    "selftest",
    "flash",
)


class _Failure(click.ClickException):
    exit_code = 2


class _Starboard(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"firmware_py.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except StarboardError as error:
            raise _Failure(str(error)) from None


@click.group(cls=_Starboard, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="starboard-referee", prog_name="starboard")
@remember_state_dir
def starboard() -> None:
    """A box for the game table: dice, dials, checklists and a referee.

    \b
    Example:
      starboard sim --open
      starboard play blast-off --bot 1
    """


def main() -> None:
    logging.basicConfig(format="starboard: %(message)s")
    _open_closed_streams()
    for stream in (sys.stdout, sys.stderr):
        # A name that the terminal's encoding lacks must not stop a game.
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        try:
            starboard(prog_name="starboard")
        finally:
            sys.stdout.flush()
    except MemoryError:
        _give_up("there is not enough memory for that")
    except OSError as error:
        _give_up(f"{error.filename or 'standard input or output'}: {error.strerror or error}")


def _open_closed_streams() -> None:
    """They read as empty. Left closed, their numbers would go to the saved games' files."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, closefd=False))


def _give_up(problem: str) -> NoReturn:
    with suppress(OSError):
        click.echo(f"Error: {problem}", err=True)
    # Python would try once more to write what is waiting, and print that failure too.
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(2)


if __name__ == "__main__":
    main()
