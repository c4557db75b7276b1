"""The box's own Wi-Fi, and its address. NetworkManager and the interfaces are stood in for."""

import errno
import os
import socket
from contextlib import ExitStack, closing
from types import SimpleNamespace

import ifaddr
import pytest

from firmware_py.daemon import phone_service
from firmware_py.daemon.address import EVERY_NETWORK, Address
from firmware_py.daemon.own_wifi import OwnWifi
from firmware_py.devices import network
from firmware_py.devices.hotspot import Hotspot
from tests.firmware_py.pixels import has_code
from tests.tools import ROOT

OURS = Hotspot("STARBOARD-888", "mwmwmwmwmw")


class Pi:
    def __init__(self, box, folder, stack):
        self.box, self.folder, self._stack = box, folder, stack
        self.interfaces = {"lo": "127.0.0.1", "wlan0": "192.0.2.7"}

    def boot(self):
        self.wifi = OwnWifi(self.box.daemon.table, self.box.daemon.rig.inbox, lambda: OURS)
        self.phones = self.box.open_phones(self.wifi)
        self._stack.enter_context(closing(self.phones))
        self.box.press("next", "prev")
        self.await_the_radio()

    def await_the_radio(self):
        while self.wifi.is_switching:
            self.box.daemon.rig.inbox.wait(30, [])
            self.box.settle()
            self.box.daemon.step()
        self.phones.tick(0)
        self.box.wait(0)

    def adapters(self):
        return [
            SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
            for name, ip in self.interfaces.items()
        ]

    @property
    def has_hotspot(self):
        return (self.folder / "hotspot").exists()


@pytest.fixture
def pi(box, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{ROOT}/tests/stand_ins{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("NMCLI_FOLDER", str(tmp_path))
    monkeypatch.setattr(socket, "gethostname", lambda: "Den.example")
    monkeypatch.setattr(network.AddressWatch, "has_changed", lambda watch: True)
    # The site itself stays on loopback.
    monkeypatch.setattr(phone_service, "Address", lambda host: Address(EVERY_NETWORK))
    with ExitStack() as stack:
        pi = Pi(box, tmp_path, stack)
        monkeypatch.setattr(ifaddr, "get_adapters", pi.adapters)
        pi.boot()
        yield pi


def shows_page_at(pi, host):
    return has_code(pi.box.image, f"http://{host}:{pi.phones.browsers.port}/join")


def test_own_wifi_shows_its_code_and_then_the_pages_and_goes_off_again(pi):
    pi.box.pick("Phones", "Own Wi-Fi")
    pi.interfaces = {"eth0": "192.0.2.7", "wlan0": "198.51.100.1"}
    pi.await_the_radio()
    assert pi.has_hotspot and has_code(pi.box.image, "WIFI:T:WPA;S:STARBOARD-888;P:mwmwmwmwmw;;")
    assert pi.box.has_pixels_of(OURS.password) and pi.box.has_pixels_of(OURS.name)
    pi.box.press("ok")
    assert shows_page_at(pi, "198.51.100.1")
    pi.box.press("ok")
    assert pi.box.cursor == "Own Wi-Fi: on"
    pi.box.press("ok")
    pi.await_the_radio()
    assert not pi.has_hotspot and pi.box.cursor == "Own Wi-Fi: off" and pi.box.clipped == []


def test_it_is_back_after_a_power_cut_and_goes_off_with_the_phones(pi):
    pi.box.pick("Phones", "Own Wi-Fi")
    pi.await_the_radio()
    pi.phones.close()
    (pi.folder / "hotspot").unlink()
    pi.box.restart()
    pi.boot()
    assert pi.has_hotspot and pi.phones.address
    pi.box.pick("Phones", "Turn off")
    pi.await_the_radio()
    assert not pi.has_hotspot


@pytest.mark.parametrize(("fault", "said"), [("blocked", "country"), ("refuses", "Not authorized")])
def test_a_hotspot_that_will_not_start_says_why_and_can_be_tried_again(pi, fault, said):
    (pi.folder / fault).touch()
    pi.box.pick("Phones", "Own Wi-Fi")
    pi.await_the_radio()
    assert pi.box.cursor == "Own Wi-Fi: off" and pi.box.shows(said)
    (pi.folder / fault).unlink()
    pi.box.press("ok")
    pi.await_the_radio()
    assert pi.has_hotspot


def test_the_code_follows_the_address_and_the_name_is_given_for_typing(pi):
    pi.box.pick("Phones", "Show the code")
    assert shows_page_at(pi, "192.0.2.7")
    pi.interfaces = {"lo": "127.0.0.1"}
    pi.await_the_radio()
    assert pi.box.shows("No network") and pi.box.shows("Own Wi-Fi")
    pi.interfaces = {"docker0": "203.0.113.1", "eth0": "192.0.2.99", "wlan0": "169.254.0.9"}
    pi.await_the_radio()
    assert shows_page_at(pi, "192.0.2.99")
    pi.box.press("back")
    assert pi.box.shows(f"den.local:{pi.phones.browsers.port}")


def forbidden(*arguments):
    raise OSError(errno.EAFNOSUPPORT, os.strerror(errno.EAFNOSUPPORT))


def test_where_the_interfaces_cannot_be_listed_the_code_has_the_name(pi, monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", forbidden)
    pi.box.pick("Phones", "Show the code")
    assert shows_page_at(pi, "den.local")


def test_a_site_that_fails_to_start_says_so_and_leaves_its_menu_working(pi, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr("firmware_py.web.table_site.ServerThread", forbidden)
        pi.box.pick("Phones", "Show the code")
        assert pi.box.cursor == "Show the code" and pi.box.shows("Address family not")
        pi.box.store.prefer("phones", True)
        pi.box.restart()
        pi.boot()
    pi.box.pick("Phones", "Show the code")
    assert shows_page_at(pi, "192.0.2.7")
