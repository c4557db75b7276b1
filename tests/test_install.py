"""Installed outside the checkout, the package alone is enough."""

import shutil
import subprocess
import sys
import sysconfig
import urllib.request

import pytest

from firmware_py.devices.profile import BUILT_IN
from rules_core.catalog import all_games
from tests.tools import ROOT, Running, need, scaled


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def copy_of_the_project(folder):
    folder.mkdir()
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    for name in ("rules_core", "firmware_py", "hardware/pico"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", cwd=folder)
    return next(folder.glob("dist/*.whl"))


def git_url(folder):
    git = [need("git"), "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *command, cwd=folder)
    return f"git+file://{folder}"


@pytest.mark.soak
@pytest.mark.parametrize("source", scaled([git_url], [wheel, git_url]))
def test_it_plays_a_game_and_serves_the_simulator(source, tmp_path):
    project, venv = copy_of_the_project(tmp_path / "project"), tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=tmp_path)
    # The dependencies are borrowed, which leaves out the checkout's own editable install.
    (packages,) = venv.glob("lib/python*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    install = ["install", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(venv / "bin/python", "-m", "pip", *install, source(project), cwd=tmp_path)
    shutil.rmtree(project)
    assert (packages / "rules_core").is_dir()
    installed = {"command": [venv / "bin/starboard"], "cwd": tmp_path}

    ours = (ROOT / "hardware/pico/main.py").read_bytes()
    assert (packages / "firmware_py/devices/pico-main.txt").read_bytes() == ours
    with Running("play", "cosmic-race", "--bot", 0, "--bot", 1, "--json", **installed) as game:
        assert game.opening["type"] == "over"
    for game in all_games():
        with Running("pack", "show", game.id, **installed) as shown:
            assert shown.first_line == game.house_pack_text().splitlines(keepends=True)[0]
    for profile in BUILT_IN:
        with Running("sim", "--headless", "--profile", profile, **installed) as box:
            assert "Play again" in str(box.send("ok"))
    with Running("sim", "--port", 0, **installed) as box:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for path, words in (("", b"<canvas"), ("box.js", b"WebSocket"), ("box.css", b".panel")):
            with direct.open(box.address + path) as response:
                assert words in response.read()
