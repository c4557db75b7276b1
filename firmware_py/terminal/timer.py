"""A timer at the keyboard, where Enter passes the turn."""

import os
import select
import sys
from collections.abc import Callable
from contextlib import suppress
from math import inf

from msgspec.structs import replace

from firmware_py.table.clock import Clock

HELP = "Enter passes the turn. With Enter: p pauses and goes on, b takes a pass back, q ends."

_REWRITE_THE_LINE = "\r\033[K"
_BELL = "\a"
_LONGEST_LINE = 4096


def run_timer(clock: Clock, now: Callable[[], float]) -> Clock:
    """Until q, Ctrl-C or the end of input. It talks on standard error, and returns the times."""
    since, typed, before_the_pass = now(), b"", None
    _say(HELP)
    with suppress(KeyboardInterrupt):
        while True:
            _show(clock)
            arrived = None if b"\n" in typed else _read(clock.next_change_in)
            before, moment = clock, now()
            clock, since = clock.after(moment - since), moment
            if clock.alarm_since(before):
                sys.stderr.write(_BELL)
            if arrived == b"":
                break
            line, is_whole, rest = (typed + (arrived or b"")).partition(b"\n")
            typed = rest if is_whole else line[:_LONGEST_LINE]
            match line.strip().lower() if is_whole else None:
                case None:
                    pass
                case b"":
                    clock, before_the_pass = clock.passed_on(), clock
                case b"p" | b"pause":
                    clock = replace(clock, is_paused=not clock.is_paused)
                case b"b" | b"back" if before_the_pass:
                    clock, before_the_pass = clock.taken_back_to(before_the_pass), None
                case b"b" | b"back":
                    _say("There is no pass to take back.")
                case b"q" | b"quit":
                    return clock
                case _:
                    _say(HELP)
    _say("")
    return clock.after(now() - since)


def _read(seconds: float) -> bytes | None:
    """None if nothing was typed in that time."""
    ready, _, _ = select.select([sys.stdin], [], [], None if seconds == inf else seconds)
    return os.read(sys.stdin.fileno(), _LONGEST_LINE) if ready else None


def _show(clock: Clock) -> None:
    if sys.stderr.isatty():
        remark = ", paused" if clock.is_paused else ", time is up" * (clock.left <= 0)
        sys.stderr.write(f"{_REWRITE_THE_LINE}{clock.names[clock.seat or 0]} {clock.face}{remark} ")
    sys.stderr.flush()


def _say(words: str) -> None:
    print(words, file=sys.stderr)
