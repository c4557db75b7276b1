"""The entries that are about the box itself: phones, sound, self-test and power."""

from collections.abc import Iterator

from firmware_py.panel.box import PowerOff, StartSelfTest, SwitchSound, SwitchSpeech
from firmware_py.panel.menus.phones import phones
from firmware_py.panel.menus.teaching import tips_switch
from firmware_py.panel.sheets import (
    CLOSE,
    CLOSE_ALL,
    Context,
    Item,
    Open,
    Sheet,
    confirmation,
    submenu,
)
from firmware_py.table.actions import SaveEverything
from rules_core.engine import Text


def box_items(context: Context) -> Iterator[Item]:
    box = context.box
    if box.phones:
        yield submenu("Phones", phones)
    if box.speech is not None:
        value = "off" if not box.speech else "on" if box.has_speaker else "no speaker"
        yield Item("Speech", [SwitchSpeech(not box.speech)], value=value)
    if box.sound is not None:
        yield Item("Sound", [SwitchSound(not box.sound)], value="on" if box.sound else "off")
    yield tips_switch(context)
    yield submenu("Self-test", _confirm_self_test)
    yield submenu("Power off", _confirm_power_off)


def _confirm_self_test(context: Context) -> Sheet:
    items = [Item("Start", [CLOSE_ALL, StartSelfTest()]), Item("Not now", [CLOSE])]
    return confirmation("Self-test", items, "Tries each key, screen, light and buzzer")


def _confirm_power_off(context: Context) -> Sheet:
    power_off = Item("Power off", [SaveEverything(), PowerOff(), CLOSE_ALL, Open(_going_down)])
    return confirmation("Power off?", [power_off, Item("Not now", [CLOSE])], "Your games are saved")


def _going_down(context: Context) -> Sheet:
    # The screen outlives the system, so these words have to stay true.
    words = Text(["All saved", "Safe to unplug once the", "Pi's green light has", "gone out"], True)
    return Sheet("", pictures=[words])
