"""The entries that are about the box itself: sound, self-test and power."""

from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.panel import Panel
from rules_core.engine import Text


def box_items(panel: Panel) -> list[Item]:
    table = panel.table
    sound = Item("Sound", table.toggle_mute, value="off" if table.muted else "on")
    return [
        *(extra(panel) for extra in panel.box.extras),
        *[sound] * panel.box.has_buzzer,
        panel.submenu("Self-test", _confirm_self_test),
        panel.submenu("Power off", _confirm_power_off),
    ]


def _confirm_self_test(panel: Panel) -> Sheet:
    def start() -> None:
        panel.close_all()
        panel.box.self_test()

    items = [Item("Start", start), Item("Not now", panel.close)]
    return Sheet("Self-test", items, note="Tries each key, screen, light and buzzer")


def _confirm_power_off(panel: Panel) -> Sheet:
    def power_off() -> None:
        panel.table.insist_on_saving()
        panel.box.power_off()
        panel.close_all()
        panel.open(_going_down)

    items = [Item("Power off", power_off), Item("Not now", panel.close)]
    return Sheet("Power off?", items, note="Your games are saved")


def _going_down(panel: Panel) -> Sheet:
    # The screen outlives the system, so these words have to stay true.
    words = Text(["All saved", "Safe to unplug once the", "Pi's green light has", "gone out"], True)
    return Sheet("", pictures=[words])
