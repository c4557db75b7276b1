"""Programs that some tests need, and running Starboard as a user would."""

import json
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
STARBOARD = [sys.executable, "-W", "error", "-m", "firmware_py.cli.main"]
NO_MORE_TIPS = ["next", "ok"]
"""The keys that turn tips off, at the first one."""
MEMORY_CAP = 300 * 1024 * 1024


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def scaled(usual, in_a_soak):
    return in_a_soak if os.environ.get("STARBOARD_SOAK") else usual


def need(*names):
    """The path of the first of these programs that is installed, or a skip that names it."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


def starboard(*arguments, stdin=b"", **options):
    stdin = stdin if isinstance(stdin, bytes) else stdin.encode()
    command = [*STARBOARD, *map(str, arguments)]
    done = subprocess.run(
        command, input=stdin, capture_output=True, cwd=ROOT, timeout=120, **options
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


class Running:
    """A command that is sent a line at a time."""

    def __init__(self, *arguments, command=STARBOARD, cwd=ROOT, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*command, *map(str, arguments)]
        self.process = subprocess.Popen(command, **pipes, text=True, cwd=cwd, **options)
        self.first_line = self.process.stdout.readline()
        assert self.first_line, self.process.stderr.read()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.communicate()

    @property
    def opening(self):
        return json.loads(self.first_line)

    @property
    def address(self):
        return next(word for word in self.first_line.split() if word.startswith("http"))

    def write(self, line):
        self.process.stdin.write((line if isinstance(line, str) else json.dumps(line)) + "\n")
        self.process.stdin.flush()

    def send(self, line):
        self.write(line)
        return json.loads(self.process.stdout.readline())
