"""What the virtual Pi has to show. Each chapter yields what it has seen."""

import json
import re
import tarfile
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from firmware_py.devices.profile import load_profile
from tests.firmware_py.box import Box
from tests.firmware_py.pixels import has_code
from tests.tools import ROOT
from tests.virtual_pi.image import CACHE, CARD, HERE, WHEELS, run
from tests.virtual_pi.machine import PI_4, PI_5, Machine, until
from tests.virtual_pi.pico import Pico
from tests.virtual_pi.players import Twin, open_menu, pick, see

RELEASE = "174f675"
PROFILE = HERE / "guest/profile.toml"
INSTALLED, RELEASED = CACHE / "installed.qcow2", CACHE / "released.qcow2"
CLONE = "/home/pi/starboard"
GUEST = f"{CLONE}/tests/virtual_pi/guest"
PHONE = f"ip netns exec phone /opt/starboard/venv/bin/python {GUEST}/phone.py"
BUZZER, PICO_OK = 18, 12
IDLE_SECONDS = 60


def copy_of(card, path):
    kind = "raw" if card == CARD else "qcow2"
    run("qemu-img", "create", "-f", "qcow2", "-b", card, "-F", kind, path)
    return path


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        yield Path(folder)


@contextmanager
def booted(card, profile=PROFILE, board=PI_4):
    """With this checkout and the release in the maker's home folder, and the wheels at hand."""
    with scratch() as folder:
        run("git", "archive", "-o", folder / "release.tar", RELEASE, cwd=ROOT)
        ours = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
        with tarfile.open(folder / "luggage.tar", "w") as luggage:
            luggage.add(folder / "release.tar", "srv/release.tar")
            luggage.add(WHEELS, "srv/wheels")
            for name in ours.splitlines():
                if (ROOT / name).exists():
                    luggage.add(ROOT / name, f"{CLONE}/{name}")
        with Machine(card, load_profile(str(profile)), board, folder / "luggage.tar") as pi:
            yield pi


def unpack(pi):
    pi.shell(f"rm -rf {CLONE}; tar -xmf /dev/vdb -C /; chown -R pi: {CLONE}")


def install():
    draft = copy_of(CARD, CACHE / "draft.qcow2")
    with booted(draft) as pi:
        unpack(pi)
        assert not pi.shell("command -v git", check=False)
        began = time.monotonic()
        assert "Reboot" in pi.as_maker(
            f"sudo {CLONE}/systemd/install.py --profile {GUEST}/profile.toml"
        )
        yield f"with no git, the installer took {time.monotonic() - began:.0f} s"
        pi.shut_down()
    with booted(draft) as pi:
        see(pi, "STARBOARD", 300)
        settings = "cat /boot/firmware/config.txt /etc/starboard/*"
        before = pi.shell(settings)
        assert "Reboot" not in pi.as_maker(f"sudo {CLONE}/systemd/install.py")
        assert pi.shell(settings) == before
        see(pi, "STARBOARD")
        yield "installing again kept the profile and the Wi-Fi password, and the box is up"
        pi.shut_down()
    draft.rename(INSTALLED)


def upgrade():
    if not RELEASED.exists() or RELEASED.stat().st_mtime < CARD.stat().st_mtime:
        with booted(draft := copy_of(CARD, CACHE / "draft-release.qcow2"), "basic") as pi:
            unpack(pi)
            pi.as_maker("mkdir old; tar -xmf /srv/release.tar -C old; sudo old/systemd/install.py")
            pi.shut_down()
        draft.rename(RELEASED)
    with scratch() as folder, booted(copy_of(RELEASED, folder / "card"), "basic") as pi:
        see(pi, "STARBOARD", 300)
        start_a_game(pi)
        for _ in range(6):
            pi.wires.press("ok")
            time.sleep(3)
        with Twin(pi, folder, "basic") as twin:
            step = twin.match.step
            assert step > 1
            unpack(pi)
            pi.as_maker(f"sudo {CLONE}/systemd/install.py")
            twin.await_the_same_screen()
            twin.follow_hints(most=3)
            assert steps_saved(pi) == step + 3
        yield f"a game begun under {RELEASE} stood at step {step} after the upgrade, and played on"


def start_a_game(pi):
    pick(pi, "Blast-Off!")
    pick(pi, "Start")
    time.sleep(5)


def steps_saved(pi):
    return json.loads(pi.as_maker("starboard history --json"))[0]["steps"]


def game():
    with scratch() as folder:
        card = copy_of(INSTALLED, folder / "card")
        with booted(card) as pi:
            see(pi, "STARBOARD", 300)
            yield f"power to first picture: {pi.wires.first_picture_at - pi.switched_on_at:.0f} s"
            yield from doctor(pi)
            start_a_game(pi)
            pi.shell("systemctl restart starboard")
            twin = Twin(pi, folder, PROFILE)
            twin.await_the_same_screen()
            for _ in range(50):
                pi.wires.spike("ok")
            assert steps_saved(pi) == twin.match.step
            Box.press(twin, "ok")
            pi.shell("systemctl kill --signal STOP starboard")
            pi.wires.press("ok")
            pi.shell("systemctl kill --signal CONT starboard")
            twin.await_the_same_screen()
            yield "50 spikes on OK's wire were no press; a press on a frozen daemon was one"
            twin.follow_hints(most=12)
            pi.pull_the_plug()
        with twin, booted(card, board=PI_5) as pi:
            twin.pi = pi
            twin.restart()
            twin.await_the_same_screen()
            yield f"killed at step {twin.match.step}, it had the same prompt back, now as a Pi 5"
            yield from to_the_podium(pi, twin)
            yield from idle(pi)
            open_menu(pi, "Power off")
            pick(pi, "Power off")
            pi.qemu.wait(180)
            assert pi.wires.shows("Safe to unplug")
            yield "Power off shut the machine down, and left its words on the screen"


def doctor(pi):
    def faults():
        findings = json.loads(pi.as_maker("starboard doctor --json", check=False))
        return {finding["check"]: finding["found"] for finding in findings if not finding["ok"]}

    assert faults() == {"USB panels": "none is plugged in"}, faults()
    pin = f"$(( $(cat /sys/class/gpio/gpiochip*/base) + {BUZZER} ))"
    pi.shell(f"systemctl stop starboard; echo {pin} >/sys/class/gpio/export")
    assert "GPIO 18 (buzzer) is held by 'sysfs'" in faults()["pin 18"]
    pi.shell("systemctl start --no-block starboard")
    see(pi, "GPIO 18")
    pi.shell(f"echo {pin} >/sys/class/gpio/unexport; systemctl restart starboard")
    see(pi, "STARBOARD")
    yield "doctor found only the missing USB panel; it and the screen both named a held pin"


def to_the_podium(pi, twin):
    tunes = 0
    while twin.match.prompt:
        edges = pi.wires.edges[BUZZER]
        twin.follow_hints(most=1)
        tunes += pi.wires.edges[BUZZER] > edges
        until(lambda: not pi.wires.levels[BUZZER], "the buzzer's pin to go low", 2)
    assert pi.wires.shows("Play again") and tunes and pi.wires.set_ups == 1
    yield f"the podium after {twin.match.step} answers, each screen right to the pixel"
    yield f"the buzzer's pin was low after all {tunes} tunes, and the SH1106 was set up once"


def idle(pi):
    def threads():
        script = "cd /proc/$(systemctl show -P MainPID starboard)/task; grep . */schedstat"
        rows = (re.split("[/: ]", line) for line in pi.shell(script).splitlines())
        return {int(id): (int(busy), int(runs)) for id, _, busy, _, runs in rows}

    before, began = threads(), time.monotonic()
    time.sleep(IDLE_SECONDS)
    after, seconds = threads(), time.monotonic() - began
    spent = [
        [(a - b) / seconds for a, b in zip(after[id], before[id], strict=True)]
        for id in sorted(before)
    ]
    for whose, rows in (("the daemon's loop", spent[:1]), ("lgpio's threads", spent[1:])):
        busy, runs = map(sum, zip(*rows, strict=True))
        yield f"idle, {whose}: {runs:.1f} wake-ups a second, {busy / 1e7:.2f}% of an emulated core"
    yield memory(pi)


def memory(pi):
    status = pi.shell("cat /proc/$(systemctl show -P MainPID starboard)/status /proc/meminfo")
    ours, free = (
        int(re.search(rf"{n}:\s+(\d+)", status)[1]) // 1024 for n in ("VmRSS", "MemAvailable")
    )
    return f"memory: {ours} MB for the daemon, and {free} MB still available"


def usb():
    with scratch() as folder, booted(copy_of(INSTALLED, folder / "card")) as pi:
        see(pi, "STARBOARD", 300)
        unpack(pi)
        pick(pi, "Tips")
        start_a_game(pi)
        with closing(Pico(pi)) as pico:
            pi.shell(f"{GUEST}/usb.sh new-pico")
            pi.as_maker(
                "printf 'UF2\\nthe last block' >new.uf2; sudo starboard flash --micropython new.uf2"
            )
            until(lambda: pico.shows("Who sits here?"), "the panel to join")
            yield "one command flashed a new Pico, and the box found it"
            pico.ground(PICO_OK)
            until(lambda: not pico.shows("Who sits here?"), "the seat to be taken")
            pico.ground()
            pi.shell(f"{GUEST}/usb.sh pull")
            see(pi, "unplugged")
            until(lambda: not pico.shows("Red"), "the panel to wipe its screen")
            pi.shell(f"{GUEST}/usb.sh plug")
            until(lambda: pico.shows("Red") and not pico.shows("Who sits"), "the seat to come back")
            assert "FAIL" not in pi.as_maker("starboard doctor")
            yield "the panel took a seat, was pulled, and had its seat again; doctor is content"
        open_menu(pi, "Speech")
        see(pi, "no speaker")
        pi.plug_in_speaker()
        pi.shell("until [ -e /dev/snd/pcmC1D0p ]; do sleep 1; done; udevadm settle")
        for _ in ("off", "on"):
            pick(pi, "Speech")
        until(lambda: len(set(pi.sound.read_bytes())) > 200, "sound from the speaker")
        yield "speech said that it had no speaker, and then found one on USB"


def phones():
    radios = f"{GUEST}/radios.sh"

    def see_code(content):
        until(lambda: has_code(pi.wires.image, content), content)

    with scratch() as folder, booted(copy_of(INSTALLED, folder / "card")) as pi:
        see(pi, "STARBOARD", 300)
        unpack(pi)
        start_a_game(pi)
        open_menu(pi, "Phones")
        pick(pi, "Show the code")
        see(pi, "No network")
        pi.shell(f"{radios} on; {radios} lease 192.0.2.10")
        home = "type wifi con-name Home ssid Home wifi-sec.key-mgmt wpa-psk"
        pi.shell(f"nmcli connection add {home} wifi-sec.psk our-home-password ipv6.method ignore")
        see_code("http://192.0.2.10:8643/join")
        pi.shell(f"{radios} lease 192.0.2.20; nmcli connection up Home")
        see_code("http://192.0.2.20:8643/join")
        pi.shell(f"{radios} join Home our-home-password 192.0.2.99")
        assert pi.shell(f"{PHONE} raspberrypi.local").split() == ["192.0.2.20", "200", "True"]
        yield "at home the code followed a new address, and a phone opened raspberrypi.local"

        pi.wires.press("back")
        pick(pi, "Own Wi-Fi")
        name, password = json.loads(pi.shell("cat /etc/starboard/wifi.json")).values()
        see_code(f"WIFI:T:WPA;S:{name};P:{password};;")
        assert pi.wires.shows(name) and pi.wires.shows(password)
        pi.shell(f"{radios} join {name} {password}")
        pi.wires.press("ok")
        address = pi.shell("nmcli -g IP4.ADDRESS device show wlan0").partition("/")[0]
        see_code(f"http://{address}:8643/join")
        pi.shell(f"systemd-run --unit phone {PHONE} {address} Ada")
        see(pi, "asks for a seat")
        time.sleep(1)
        pi.wires.press("ok")
        until(lambda: "seated" in pi.shell("journalctl -u phone"), "the phone to be seated")
        yield "a second radio joined the box's own Wi-Fi by WPA2, opened the page and took a seat"
        yield memory(pi)

        nmcli = "setpriv --reuid starboard --regid starboard --clear-groups nmcli connection"
        assert "our-home-password" not in pi.shell(f"{nmcli} --show-secrets show Home", check=False)
        pi.shell(f"! {nmcli} delete Home")
        open_menu(pi, "Phones")
        pick(pi, "Own Wi-Fi")
        until(lambda: "Home" in pi.shell("nmcli -g NAME connection show --active"), "home")
        pick(pi, "Show the code")
        see_code("http://192.0.2.20:8643/join")
        yield "turned off, it went back home, whose settings are closed to the service"
