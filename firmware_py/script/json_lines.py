"""Standard input and output as lines, for the commands that scripts drive."""

import sys
from collections.abc import Iterator

import msgspec

from rules_core.engine import Refusal

LONGEST_LINE = 64 * 1024


def print_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.buffer.flush()


def raw_lines() -> Iterator[bytes]:
    """Each line of input. One over the limit is cut just past it, never held whole."""
    read = sys.stdin.buffer.readline
    while line := read(LONGEST_LINE + 2):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = read(LONGEST_LINE)
        yield line


def text_of(line: bytes) -> str:
    if len(line.removesuffix(b"\n")) > LONGEST_LINE:
        raise Refusal("limit", "the line is longer than the limit of 64 KB")
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("malformed", "the line is not UTF-8 text") from None
