"""Typing a few words with four keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase, digits

from firmware_py.panel.sheets import CLOSE, Assign, Context, Effect, Item, Open, Prepare, Sheet
from firmware_py.screens.canvas import WIDTH
from firmware_py.screens.fonts import REGULAR
from rules_core.engine.packs import MAX_NAME

_COLUMNS = 9
_SIGNS = digits + "-'.!&"
_FAMILIES = (
    *("aáàâäãåæąă", "cçćč", "dďđð", "eéèêëęě", "gğ", "iíìîï", "lł", "nñńň", "oóòôöõøőœ"),
    *("rř", "sśšşß", "tťțþ", "uúùûüůű", "yýÿ", "zźżž"),
)
"""Each letter with its accented forms."""


@dataclass
class _Draft:
    text: str
    shows_signs: bool = False


def type_in(what: str, giving: Callable[[str], Sequence[Effect]], text: str = "") -> Prepare:
    return Prepare(lambda context: [Open(partial(_keyboard, what, giving, _Draft(text)))])


def _keyboard(
    what: str, giving: Callable[[str], Sequence[Effect]], draft: _Draft, context: Context
) -> Sheet:
    text = draft.text

    def key(label: str, becomes: str, note: str = "") -> Item:
        return Item(label, [Assign(draft, "text", becomes[:MAX_NAME])], note=note)

    begins_a_word = text[-1:] in ("", " ", "-")
    letters = _SIGNS if draft.shows_signs else ascii_uppercase
    turning = Assign(draft, "shows_signs", not draft.shows_signs)
    words = " ".join(text.split())
    items = [
        *(key(each, text + (each if begins_a_word else each.lower())) for each in letters),
        key("_", f"{text} " if words else "", "A space"),
        key("é", text[:-1] + _next_accent(text[-1:]), "Accent; again for another"),
        key("Aa", text[:-1] + _other_case(text[-1:]), "Last letter: capital or small"),
        Item("ABC" if draft.shows_signs else "123", [turning], "turn", note="Letters or figures"),
        Item("Done", [CLOSE, *(giving(words) if words else ())], note="That is all of it"),
    ]
    return Sheet(
        _end_of(f"{what}: {text}_"),
        items,
        note="BACK erases" if text else "OK types a letter",
        columns=_COLUMNS,
        jumps_rows=not draft.shows_signs,
        erase=Assign(draft, "text", text[:-1]) if text else None,
    )


def _next_accent(letter: str) -> str:
    family = next((each for each in _FAMILIES if letter and letter.lower() in each), None)
    if family is None:
        return letter
    following = family[(family.index(letter.lower()) + 1) % len(family)]
    return _other_case(following) if letter.isupper() else following


def _other_case(letter: str) -> str:
    """The capital of ß is two letters."""
    return letter.swapcase()[:1]


def _end_of(line: str) -> str:
    while REGULAR.width(line) > WIDTH:
        line = "…" + line[2:]
    return line
