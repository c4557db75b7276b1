"""The flags that several commands share."""

from collections.abc import Callable
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any, TypeVar

import click

from firmware_py.store.folder import StateFolder
from rules_core.engine.errors import quote

F = TypeVar("F", bound=Callable[..., Any])

INSTALLED_PROFILE = Path("/etc/starboard/profile.toml")

_STATE_DIR = "state-dir"


def _remember(context: click.Context, _: click.Parameter, path: Path | None) -> None:
    from_flag = context.get_parameter_source("state_dir") is click.core.ParameterSource.COMMANDLINE
    if path is not None and (from_flag or _STATE_DIR not in context.meta):
        context.meta[_STATE_DIR] = path.expanduser().absolute()


remember_state_dir = click.option(
    "--state-dir",
    type=click.Path(path_type=Path),
    envvar="STARBOARD_STATE_DIR",
    show_envvar=True,
    expose_value=False,
    callback=_remember,
    metavar="DIR",
    help="Where saved games, packs and names live.",
)
"""Every command takes it, before or after its own name."""


def state_folder() -> StateFolder:
    path = click.get_current_context().meta.get(_STATE_DIR)
    return StateFolder(path) if path else StateFolder.default()


def key_values(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"{quote(pair)} should be KEY=VALUE")
    return dict(pair.split("=", 1) for pair in pairs)


json_flag = click.option("--json", "as_json", is_flag=True, help="Speak JSON, for scripts.")
seed_option = click.option("--seed", type=int, help="Fix the dice. By default, the OS picks.")
players_option = click.option("--players", type=int, help="How many seats, bots included.")
names_option = click.option(
    "--name", "names", multiple=True, metavar="NAME", help="A player, in seat order."
)
table_options = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="KEY=VALUE",
    callback=key_values,
    help="An optional rule; `starboard games` lists them.",
)
pack_option = click.option(
    "--pack",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your own components, or a pack that `starboard games` lists.",
)


def _host_and_port(
    _: click.Context, __: click.Parameter, text: str | None
) -> tuple[str, int] | None:
    if text is None:
        return None
    host, _colon, port = text.strip().rpartition(":")
    try:
        if int(port) in range(65536):
            return str(IPv4Address(host)), int(port)
    except ValueError:
        pass
    raise click.BadParameter(f"{quote(text)} should be ADDRESS:PORT, such as 0.0.0.0:8643")


phones_flag = click.option(
    "--phones", is_flag=True, help="Serve the table view and phone seats, as the menu can."
)
phones_at_option = click.option(
    "--phones-at", metavar="ADDRESS:PORT", callback=_host_and_port, help="Where to serve them."
)


def profile_option(default: str | None) -> Callable[[F], F]:
    """With no default, the profile that was installed on this box, or else basic."""
    return click.option(
        "--profile",
        default=default
        or (lambda: str(INSTALLED_PROFILE) if INSTALLED_PROFILE.exists() else "basic"),
        metavar="NAME|FILE",
        help="basic, adafruit-bonnet, waveshare-hat, wired-table, usb-table, or a TOML file.",
    )
