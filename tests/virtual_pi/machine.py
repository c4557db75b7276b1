"""One run of the virtual Pi, from power on to power off."""

import json
import socket
import subprocess
import tempfile
import time
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path

from tests.virtual_pi.image import CACHE, INITRD, KERNEL, QEMU, run
from tests.virtual_pi.wires import Wires

PI_4 = ("Raspberry Pi 4 Model B Rev 1.1", "c03111")
PI_5 = ("Raspberry Pi 5 Model B Rev 1.0", "d04170")
"""Here QEMU's own GPIO chip stays, so the header is gpiochip1, which gpiozero would never guess."""


def until(condition, what, seconds=120):
    give_up = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < give_up, f"waited {seconds} s for {what}"
        time.sleep(0.05)
    return found


class Machine:
    def __init__(self, card, profile, board=PI_4, luggage=None):
        """`luggage` is a tar file, which becomes the second disk."""
        self._scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self._scratch.name)
        self.sound = self.folder / "speaker.wav"
        machine = [*QEMU, "-m", 512, "-smp", 2, "-M", "virt"]
        disks = [f"file={card},format=qcow2", *[f"file={luggage},format=raw"] * bool(luggage)]
        command = [
            *(*machine, "-dtb", self._device_tree(machine, *board), "-no-reboot"),
            *("-kernel", KERNEL, "-initrd", INITRD, "-append", "quiet panic=1"),
            *("-serial", f"file:{CACHE / 'console.log'}", "-device", "virtio-serial-pci"),
            *(word for disk in disks for word in ("-drive", f"{disk},if=virtio")),
            *("-device", "qemu-xhci", "-audiodev", f"wav,id=speaker,path={self.sound}"),
            *("-monitor", f"unix:{self.folder}/monitor,server=on,wait=off"),
        ]
        for port, name in (
            ("agent", "org.qemu.guest_agent.0"),
            *[(n, n) for n in ("wires", "pico")],
        ):
            command += [
                "-chardev",
                f"socket,id={port},path={self.folder / port},server=on,wait=off",
            ]
            command += ["-device", f"virtserialport,chardev={port},name={name}"]
        self.switched_on_at = time.monotonic()
        self.qemu = subprocess.Popen(list(map(str, command)), stdin=subprocess.DEVNULL)
        self.wires = Wires(self._connect("wires"), profile)
        self._agent, self._monitor = self._connect("agent"), self._connect("monitor")
        self._replies = None

    def __enter__(self):
        return self

    def __exit__(self, kind, *error):
        if kind and self.qemu.poll() is None:
            self.wires.image.resize((512, 256)).save(CACHE / "failure.png")
            print(f"The screen is in {CACHE / 'failure.png'}")
            print(self.shell("journalctl -b -n 15 -u starboard -u phone", check=False))
        self.pull_the_plug()
        for link in (self.wires, self._agent, self._monitor):
            link.close()
        self._scratch.cleanup()

    def shell(self, script, *, check=True, stdin=""):
        """As root. Returns all that it printed."""
        request = {
            "path": "/bin/bash",
            "arg": ["-ec", f"exec 2>&1; {script}"],
            "capture-output": True,
        }
        request |= {"input-data": b64encode(stdin.encode()).decode()} if stdin else {}
        pid = self._ask("guest-exec", request)["pid"]
        while not (status := self._ask("guest-exec-status", {"pid": pid}))["exited"]:
            time.sleep(0.3)
        printed = b64decode(status.get("out-data", "")).decode(errors="replace")
        assert status.get("exitcode") == 0 or not check, f"{script}\n{printed}"
        return printed

    def as_maker(self, script, **options):
        return self.shell("sudo -iu pi bash -e", stdin=script, **options)

    def plug_in_speaker(self):
        self._monitor.sendall(b"device_add usb-audio,audiodev=speaker\n")

    def shut_down(self):
        self.shell("systemd-run --on-active=1 systemctl poweroff")
        self.qemu.wait(180)

    def pull_the_plug(self):
        self.qemu.kill()
        self.qemu.wait()

    def _device_tree(self, machine, model, revision):
        tree = self.folder / "board.dtb"
        run(*machine, "-M", f"dumpdtb={tree}")
        run("fdtput", "--type", "s", tree, "/", "model", model)
        run("fdtput", "--auto-path", "--type", "x", tree, "/system", "linux,revision", revision)
        if model != PI_5[0]:
            run("fdtput", "--remove", tree, "/gpio-keys", "/pl061@9030000")
        return tree

    def _connect(self, port):
        link = socket.socket(socket.AF_UNIX)
        until(lambda: link.connect_ex(str(self.folder / port)) == 0, "QEMU")
        return link

    def _ask(self, command, arguments):
        if self._replies is None:
            self._greet_the_agent()
        self._agent.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())
        return json.loads(self._replies.readline())["return"]

    def _greet_the_agent(self):
        def answers():
            with suppress(TimeoutError):
                return self._agent.recv(100).endswith(b"\n")

        self._agent.settimeout(1)
        self._agent.sendall(b'{"execute": "guest-ping"}')
        until(answers, "the machine to boot", 300)
        self._agent.settimeout(None)
        self._replies = self._agent.makefile()
