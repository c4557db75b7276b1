"""Reading text and TOML as people save them. Packs and profiles both come this way."""

import codecs
import re
import tomllib
from contextlib import suppress
from typing import Any

from rules_core.engine.errors import BadFile, quote
from rules_core.engine.toml_lines import STRING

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
# A curly string ends at the first closing quote that a value or a key could end at.
_STRING_OR_OTHER = re.compile(
    rf"#.*|{STRING}|(?P<curly>[“„‘].{{0,400}}?[”“’](?=[ \t\u00a0]*+(?:[,\]}}=#.\n]|\Z)))"
    r"""|(?P<other>[^#"'“„‘]+)"""
)
_NOTEPAD = "cp1252"
_MOST_BITS = 256
_TOO_LARGE = "has a number that is far too large"


def decode_text(raw: bytes, source: str, largest_mb: int = LARGEST_MB) -> str:
    """The text of a file, however an editor saved it."""
    if len(raw) > largest_mb * MB:
        raise BadFile(f"{source}: is larger than the limit of {largest_mb} MB")
    try:
        is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = raw.decode("utf-16" if is_utf16 else "utf-8")
    except UnicodeDecodeError:
        text = "".join(_decode_line(line, source) for line in raw.splitlines(keepends=True))
    if "\0" in text:
        raise BadFile(f"{source}: is not a text file; save it as UTF-8")
    return re.sub(r"\r+\n?", "\n", text).replace("\ufeff", "")


def _decode_line(line: bytes, source: str) -> str:
    """Line by line, because a file that two editors have saved may have both encodings."""
    for encoding in ("utf-8", _NOTEPAD):
        with suppress(UnicodeDecodeError):
            return line.decode(encoding)
    raise BadFile(f"{source}: {quote(line)} is not UTF-8 text; save the file as UTF-8")


def parse_toml(text: str, source: str) -> dict[str, Any]:
    if _LONG_DOTTED_KEY.search(text):
        raise BadFile(f"{source}: {_TOO_DEEP}")
    try:
        table = _parse_as_meant(text)
    except RecursionError:
        raise BadFile(f"{source}: {_TOO_DEEP}") from None
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"{source}: is not valid TOML: {error}") from None
    except ValueError:
        raise BadFile(f"{source}: {_TOO_LARGE}") from None
    if _deeper_than(table, MAX_NESTING):
        raise BadFile(f"{source}: {_TOO_DEEP}")
    if _has_huge_number(table):
        raise BadFile(f"{source}: {_TOO_LARGE}")
    return table


def _parse_as_meant(text: str) -> dict[str, Any]:
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(text)
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(_undo_autocorrect(text))
    # Some of the curly quotes are meant: those inside a string.
    return tomllib.loads(_STRING_OR_OTHER.sub(_straighten_outside_strings, text))


def _undo_autocorrect(text: str) -> str:
    straight = text.translate(_WORD_PROCESSOR_MARKS)
    return _BOOLEAN.sub(lambda found: found[1] + found[2].lower(), straight)


def _straighten_outside_strings(found: re.Match[str]) -> str:
    if found["curly"]:
        return '"' + found["curly"][1:-1].replace('"', '\\"') + '"'
    return _undo_autocorrect(found["other"]) if found["other"] else found[0]


def _has_huge_number(value: object) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_huge_number, value.values() if isinstance(value, dict) else value))
    return isinstance(value, int) and value.bit_length() > _MOST_BITS


def _deeper_than(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(item, levels - 1) for item in inner)
