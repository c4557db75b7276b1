"""Reading text and TOML as people save them. Packs and profiles both come this way."""

import codecs
import re
import tomllib
from typing import Any

from rules_core.engine.errors import BadFile

MB = 1024 * 1024
LARGEST_MB = 1
MAX_NESTING = 32

_TOO_DEEP = f"is nested more than the limit of {MAX_NESTING} levels deep"
_KEY_PART = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
# tomllib takes quadratic time over a long dotted key, so one is refused before parsing.
_LONG_DOTTED_KEY = re.compile(
    rf"(?:^|[\[{{,])[ \t]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{MAX_NESTING}}}", re.MULTILINE
)
_WORD_PROCESSOR_MARKS = str.maketrans("“”„‘’\u00a0", '"""\'\' ')
_BOOLEAN = re.compile(r"(=\s*)(true|false)\b", re.IGNORECASE)


def decode_text(raw: bytes, source: str, largest_mb: int = LARGEST_MB) -> str:
    """The text of a file, however an editor saved it."""
    if len(raw) > largest_mb * MB:
        raise BadFile(f"{source}: is larger than the limit of {largest_mb} MB")
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{source}: line {line} is not UTF-8 text; save the file as UTF-8") from None
    if "\0" in text:
        raise BadFile(f"{source}: is not a text file; save it as UTF-8")
    return re.sub(r"\r+\n?", "\n", text).replace("\ufeff", "")


def parse_toml(text: str, source: str) -> dict[str, Any]:
    if _LONG_DOTTED_KEY.search(text):
        raise BadFile(f"{source}: {_TOO_DEEP}")
    try:
        try:
            table = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            table = tomllib.loads(_undo_autocorrect(text))
    except RecursionError:
        raise BadFile(f"{source}: {_TOO_DEEP}") from None
    except ValueError as error:
        raise BadFile(f"{source}: is not valid TOML: {error}") from None
    if _deeper_than(table, MAX_NESTING):
        raise BadFile(f"{source}: {_TOO_DEEP}")
    return table


def _undo_autocorrect(text: str) -> str:
    straight = text.translate(_WORD_PROCESSOR_MARKS)
    return _BOOLEAN.sub(lambda found: found[1] + found[2].lower(), straight)


def _deeper_than(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(item, levels - 1) for item in inner)
