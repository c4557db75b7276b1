"""`starboard timer`."""

import io
import json
import os
from itertools import count

import pytest
from click.testing import CliRunner

from firmware_py.cli.main import starboard as command
from firmware_py.table.clock import Limit, Style, new_clock
from firmware_py.terminal.timer import run_timer
from tests.tools import starboard


def test_enter_passes_p_pauses_b_takes_back_and_the_bell_warns(monkeypatch, capsys):
    reading, writing = os.pipe()
    os.write(writing, b"\n P \r\np\n\nb\nq\n\n")
    os.close(writing)
    ten_seconds_a_line = count(0, 10).__next__
    with io.FileIO(reading) as typed:
        monkeypatch.setattr("sys.stdin", typed)
        clock = new_clock(Limit(Style.CHESS_CLOCK, 45), ["Ada", "Bo", "Cy"], by_hand=True)
        clock = run_timer(clock, ten_seconds_a_line)
    assert (clock.seat, clock.spent) == (1, (10, 40, 0))
    assert capsys.readouterr().err.count("\a") == 1


def test_the_totals_come_at_the_end_of_input():
    done = starboard("timer", "Ada", "Bo", "--each", "1:30", "--json", stdin="\n\n\n")
    totals = json.loads(done.stdout)
    assert (totals["names"], totals["turns"]) == (["Ada", "Bo"], [2, 1])


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--turn 1:75", "is not a time"),
        ("--turn 0", "5 seconds to 24 hours"),
        ("--turn 30 --each 30", "not both"),
        ("--bonus 3", "goes with --each"),
    ],
)
def test_a_wrong_flag_is_named(flags, words):
    done = CliRunner().invoke(command, ["timer", *flags.split()])
    assert done.exit_code == 2 and words in done.output
