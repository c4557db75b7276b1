"""What the menus can ask of the box itself."""

from typing import TYPE_CHECKING, assert_never

from firmware_py.daemon.self_test import SelfTest
from firmware_py.devices.rig import Rig
from firmware_py.panel import box
from firmware_py.table.actions import THE_BOX, Remember
from firmware_py.table.table import Table
from rules_core.engine import Cue

if TYPE_CHECKING:
    from firmware_py.daemon.phone_service import PhoneService
    from firmware_py.daemon.speech import Speech


class Controls:
    def __init__(self, rig: Rig, table: Table) -> None:
        self.speech: Speech | None = None
        self.phones: PhoneService | None = None
        self.test: SelfTest | None = None
        self.is_powering_off = False
        self._rig, self._table = rig, table
        self._is_muted = table.library.preference("muted", bool, False)

    @property
    def status(self) -> box.BoxStatus:
        return box.BoxStatus(
            sound=None if self._rig.buzzer is None else not self._is_muted,
            speech=self.speech.is_on if self.speech else None,
            has_speaker=bool(self.speech and self.speech.was_heard),
            phones=self.phones.status if self.phones else None,
        )

    def sound(self, cue: Cue) -> None:
        if self._rig.buzzer and not self._is_muted:
            self._rig.buzzer.play(cue)

    def obey(self, command: box.BoxCommand) -> None:
        match command:
            case box.SwitchSound(on):
                self._is_muted = not on
                self._table.perform(THE_BOX, Remember("muted", not on))
            case box.SwitchSpeech(on):
                if self.speech:
                    self.speech.switch(on)
            case box.SwitchPhones(on):
                if self.phones:
                    self.phones.switch(on)
            case box.SwitchWifi(on):
                if self.phones:
                    self.phones.switch_wifi(on)
            case box.StartSelfTest():
                buzzer = self._rig.buzzer
                tune = (lambda: buzzer.play(Cue.WIN)) if buzzer else None
                self.test = SelfTest(self._rig.panels, tune)
            case box.PowerOff():
                self._rig.board.power_off()
                self.is_powering_off = True
            case _:
                assert_never(command)
