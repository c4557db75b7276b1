"""What a panel knows of the box that it is part of, and can ask of it."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeAlias


class WifiStatus(NamedTuple):
    wanted: bool
    is_switching: bool
    problem: str
    network: tuple[str, str] | None
    """Its name and password, while it is up."""


class PhonesStatus(NamedTuple):
    invitation: str
    """Empty while they are off."""
    address_to_type: str
    has_network: bool
    problem: str
    wifi: WifiStatus | None
    """Only a real box has one."""


class BoxStatus(NamedTuple):
    """None stands for a part that this box lacks."""

    sound: bool | None
    speech: bool | None
    has_speaker: bool
    phones: PhonesStatus | None


@dataclass(frozen=True)
class SwitchSound:
    on: bool


@dataclass(frozen=True)
class SwitchSpeech:
    on: bool


@dataclass(frozen=True)
class SwitchPhones:
    on: bool


@dataclass(frozen=True)
class SwitchWifi:
    on: bool


@dataclass(frozen=True)
class StartSelfTest:
    pass


@dataclass(frozen=True)
class PowerOff:
    pass


BoxCommand: TypeAlias = (
    SwitchSound | SwitchSpeech | SwitchPhones | SwitchWifi | StartSelfTest | PowerOff
)


class Box(Protocol):
    @property
    def status(self) -> BoxStatus: ...

    def obey(self, command: BoxCommand) -> None: ...
