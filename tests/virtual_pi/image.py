"""Building the virtual Pi's card and kernel. Each is kept until what it is made from changes."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from tests.tools import ROOT

HERE = Path(__file__).parent
CACHE = user_cache_path("starboard") / "virtual-pi"
CARD, KERNEL, INITRD = CACHE / "card.img", CACHE / "vmlinuz", CACHE / "initrd"
WHEELS = CACHE / "wheels"
QEMU = ["qemu-system-aarch64", "-cpu", "cortex-a53", "-nic", "none", "-display", "none"]

_HOST_TOOLS = {
    "aarch64-linux-gnu-gcc": "gcc-aarch64-linux-gnu",
    "apt-ftparchive": "apt-utils",
    "cpio": "cpio",
    "debootstrap": "debootstrap",
    "depmod": "kmod",
    "fdtput": "device-tree-compiler",
    "mkfs.ext4": "e2fsprogs",
    "qemu-img": "qemu-utils",
    "qemu-system-aarch64": "qemu-system-arm",
    "socat": "socat",
}
_AS_ON_A_PI = ["systemd-sysv", "udev", "dbus", "kmod", "sudo", "python3", "python3-gpiozero"]
_AS_ON_A_PI += ["network-manager", "wpasupplicant", "iproute2", "iw", "procps"]
_FOR_THE_RIG = ["qemu-guest-agent", "socat", "busybox"]
_INSTALLER = runpy.run_path(str(ROOT / "systemd/install.py"))
_ON_OFFER = [*_INSTALLER["PACKAGES"], *_INSTALLER["PACKAGES_FOR_PHONES"]]
# Raspberry Pi OS has these at these versions, and Debian does not. They are packed from wheels.
_PI_OS_PACKAGES = {
    "python3-gpiozero": ("2.0.1", ["gpiozero==2.0.1", "colorzero==2.0"]),
    "python3-lgpio": ("0.2.2", ["lgpio==0.2.2.0"]),
}
_FOR_ARM = ["--only-binary", ":all:", "--python-version", "3.11"]
_FOR_ARM += [f"--platform=manylinux{libc}_aarch64" for libc in ("_2_34", "_2_28", "2014")]
_BOOT_MODULES = ["virtio_pci", "virtio_blk", "crc32c_generic", "ext4"]
_INIT = """#!/busybox sh
for module in {modules}; do /busybox insmod /$module; done
/busybox mount -t devtmpfs dev /dev
until /busybox mount -t ext4 /dev/vda /card; do /busybox sleep 0.1; done
/busybox mount --move /dev /card/dev
exec /busybox switch_root /card ${{first:-/sbin/init}}
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
    return done.stdout


def prepare():
    if os.geteuid() != 0:
        sys.exit("Building the card takes root: run sudo make virtual-pi")
    if missing := [package for tool, package in _HOST_TOOLS.items() if not shutil.which(tool)]:
        run("apt-get", "update")
        run("apt-get", "install", "--yes", "--no-install-recommends", *missing)
    _cached(_card, HERE / "guest/first-boot.sh", _AS_ON_A_PI + _FOR_THE_RIG + _ON_OFFER)
    _cached(_initrd, HERE / "header.c", _INIT)
    _cached(_wheels, ROOT / "pyproject.toml")


def _cached(build, *sources):
    digest = sha256(str([s.read_bytes() if isinstance(s, Path) else s for s in sources]).encode())
    stamp = CACHE / f"{build.__name__}.stamp"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        print(f"building the {build.__name__.strip('_')} in {CACHE}", flush=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        stamp.unlink(missing_ok=True)
        build()
        stamp.write_text(digest.hexdigest())


def _fresh(folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def _pip(*arguments):
    run(sys.executable, "-m", "pip", *arguments, *_FOR_ARM)


def _wheels():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = [*project["build-system"]["requires"], *project["project"]["dependencies"]]
    _pip(
        "download",
        "-d",
        _fresh(WHEELS),
        *wanted,
        *project["project"]["optional-dependencies"]["print"],
    )


class _Archive:
    """Debian's arm64 packages, through an apt that shares nothing with this machine's own."""

    def __init__(self, sources):
        self.folder = _fresh(CACHE / "apt")
        (self.folder / "lists").mkdir()
        (self.folder / "status").touch()
        shutil.copy(sources, self.folder)
        self.host = run("dpkg", "--print-architecture").strip()
        self.ask("apt-get", "update")

    def ask(self, program, *arguments, cwd=None):
        settings = {
            "APT::Architecture": "arm64",
            "APT::Architectures": f"arm64,{self.host}",
            "APT::Sandbox::User": "root",
            "Dir::Cache": self.folder,
            "Dir::State::lists": self.folder / "lists",
            "Dir::State::status": self.folder / "status",
            "Dir::Etc::sourcelist": self.folder / "sources.list",
            "Dir::Etc::sourceparts": self.folder / "none",
        }
        return run(program, *(f"-o{k}={v}" for k, v in settings.items()), *arguments, cwd=cwd)

    def unpack(self, packages, into):
        folder = _fresh(self.folder / "downloads")
        self.ask("apt-get", "download", *packages, cwd=folder)
        for package in folder.iterdir():
            run("dpkg-deb", "--extract", package, into)


def _card():
    root = _fresh(CACHE / "root")
    run("debootstrap", "--foreign", "--arch=arm64", "--variant=minbase", "bookworm", root)
    archive = _Archive(root / "etc/apt/sources.list")
    _add_packages(archive, root)
    _add_kernel(archive, root)
    _initrd()
    shutil.copy(HERE / "guest/first-boot.sh", root / "srv")
    CARD.unlink(missing_ok=True)
    run("mkfs.ext4", "-q", "-d", root, CARD, "4G")
    shutil.rmtree(root)
    console = CACHE / "first-boot.log"
    run(
        *(*QEMU, "-M", "virt", "-m", 2048, "-no-reboot", "-serial", f"file:{console}"),
        *("-kernel", KERNEL, "-initrd", INITRD, "-append", "panic=1 first=/srv/first-boot.sh"),
        *("-drive", f"file={CARD},format=raw,if=virtio,cache=unsafe"),
    )
    assert "The card is ready" in console.read_text(errors="replace"), f"see {console}"


def _add_packages(archive, root):
    """A repository on the card, so that the installer's own apt-get works with no network."""
    pool = _fresh(root / "srv/packages")
    debians = {*_AS_ON_A_PI, *_FOR_THE_RIG, *_ON_OFFER} - set(_PI_OS_PACKAGES)
    only_fetch = ["--yes", "--download-only", "--no-install-recommends"]
    archive.ask("apt-get", "install", *only_fetch, f"-oDir::Cache::archives={pool}", *debians)
    for name, (version, wheels) in _PI_OS_PACKAGES.items():
        tree = _fresh(CACHE / "package")
        _pip("install", "--no-deps", "--target", tree / "usr/lib/python3/dist-packages", *wheels)
        control = f"Package: {name}\nVersion: {version}\nArchitecture: arm64\nDepends: python3\n"
        (_fresh(tree / "DEBIAN") / "control").write_text(f"{control}Description: a stand-in\n")
        run("dpkg-deb", "--build", tree, pool)
    (pool / "Packages").write_text(run("apt-ftparchive", "packages", ".", cwd=pool))
    (root / "srv/preinstalled").write_text(" ".join(_AS_ON_A_PI + _FOR_THE_RIG))


def _add_kernel(archive, root):
    depends = archive.ask("apt-cache", "depends", "linux-image-arm64").split()
    version = depends[depends.index("Depends:") + 1].removeprefix("linux-image-")
    common = version.replace("arm64", "common")
    packages = [f"linux-image-{version}", f"linux-headers-{version}", f"linux-headers-{common}"]
    tree = _fresh(CACHE / "kernel")
    archive.unpack([*packages, f"linux-kbuild-6.1:{archive.host}", "busybox-static"], tree)
    makefile = tree / f"usr/src/linux-headers-{version}/Makefile"
    makefile.write_text(makefile.read_text().replace("/usr/src", f"{tree}/usr/src"))
    run("depmod", "-b", tree, version)
    shutil.copytree(tree / "lib/modules", root / "usr/lib/modules", symlinks=True)
    shutil.copy(tree / f"boot/vmlinuz-{version}", KERNEL)


def _initrd():
    tree, folder, build = CACHE / "kernel", _fresh(CACHE / "initrd.d"), _fresh(CACHE / "module")
    version = next((tree / "lib/modules").iterdir()).name
    shutil.copy(HERE / "header.c", build)
    (build / "Kbuild").write_text("obj-m := header.o\n")
    cross = ["ARCH=arm64", "CROSS_COMPILE=aarch64-linux-gnu-", "CC=aarch64-linux-gnu-gcc"]
    run("make", "-C", tree / f"usr/src/linux-headers-{version}", f"M={build}", *cross, "modules")
    needs = run("modprobe", "-d", tree, "-S", version, "--show-depends", "-a", *_BOOT_MODULES)
    modules = [Path(word) for word in dict.fromkeys(needs.split()) if word.endswith(".ko")]
    modules.append(build / "header.ko")
    for file in (*modules, tree / "bin/busybox"):
        shutil.copy(file, folder)
    for name in ("dev", "card"):
        (folder / name).mkdir()
    (folder / "init").write_text(_INIT.format(modules=" ".join(m.name for m in modules)))
    (folder / "init").chmod(0o755)
    run("sh", "-c", f"ls | cpio --quiet -o -H newc >{INITRD}", cwd=folder)
