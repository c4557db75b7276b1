"""`starboard flash`."""

from pathlib import Path

import click

from firmware_py.cli import options as shared
from firmware_py.devices import flashing
from firmware_py.devices.errors import HardwareError
from firmware_py.devices.pi import pico_ports
from firmware_py.devices.profile import Chip


@click.command("flash", short_help="Turn a Pico into a USB seat panel.")
@click.option(
    "--micropython",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE.uf2",
    help="For a new Pico: MicroPython, from micropython.org/download.",
)
@click.option(
    "--chip",
    type=click.Choice(Chip, case_sensitive=False),
    default=Chip.SSD1306,
    help="The panel's screen. By default, ssd1306.",
)
@click.option("--upside-down", is_flag=True, help="Turn the picture round.")
@click.option("--port", "ports", multiple=True, help="Which Pico, where several are plugged in.")
@click.option("--all", "all_of_them", is_flag=True, help="Every Pico that is plugged in.")
@shared.remember_state_dir
def command(
    micropython: Path | None,
    chip: Chip,
    upside_down: bool,
    ports: tuple[str, ...],
    all_of_them: bool,
) -> None:
    """Put the panel's firmware on a Pico. The box pauses meanwhile, and loses nothing.

    \b
    Example:
      sudo starboard flash --micropython RPI_PICO.uf2
      sudo starboard flash --all --chip sh1106
    """
    firmware = flashing.firmware(chip, upside_down=upside_down)
    chosen = [_new_pico(micropython)] if micropython else ports or _plugged_in(all_of_them)
    with flashing.service_paused():
        for port in chosen:
            flashing.install_firmware(port, firmware)
            click.echo(f"The Pico on {port} is now a seat panel.")


def _new_pico(micropython: Path) -> str:
    if (drive := flashing.waiting_for_micropython()) is None:
        raise HardwareError("no Pico is waiting for MicroPython: hold BOOTSEL as you plug it in")
    return flashing.install_micropython(micropython, drive)


def _plugged_in(all_of_them: bool) -> list[str]:
    ports = pico_ports()
    if flashing.waiting_for_micropython():
        raise HardwareError(
            "that Pico has no MicroPython yet: get its .uf2 file from micropython.org/download, "
            "and give it with --micropython"
        )
    if not ports:
        raise HardwareError("no Pico is plugged in; its cable has to carry data")
    if len(ports) > 1 and not all_of_them:
        raise HardwareError(f"there are Picos on {', '.join(ports)}: give --port or --all")
    return ports
