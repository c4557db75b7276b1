"""A pack as a form, one table or list at a time. An edit keeps the file's comments and layout.

The phone holds the text, so nothing here outlasts a request.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, Literal

import tomlkit
from msgspec import Struct, inspect
from tomlkit.exceptions import ParseError, TOMLKitError

from firmware_py.table.library import checked_pack
from firmware_py.web import pack_shapes as shapes
from firmware_py.web.pack_shapes import Shape
from firmware_py.web.tool_states import State
from rules_core.engine import BadFile, Game, Refusal
from rules_core.engine.documents import parse_toml
from rules_core.engine.errors import BadValue
from rules_core.engine.packs import MAX_NAME
from rules_core.engine.toml_lines import places
from rules_core.engine.validation import plain_spelling, whole_number

Key = str | int
SOURCE = "this pack"

_THE_BOXS_OWN = ("game", "format", "house")
_UNEDITABLE = (ValueError, LookupError, TypeError, AttributeError, TOMLKitError, BadFile)


class Edit(Struct, frozen=True):
    do: Literal["set", "add", "remove"]
    path: tuple[Key, ...]
    """For adding a row to a list, it ends in any number."""
    typed: str = ""


def own_copy(text: str, name: str) -> str:
    """Its values are its owner's from here on, and no longer the house's."""
    try:
        document = tomlkit.parse(text)
    except TOMLKitError:
        # The box reads a word processor's curly quotes, which the form cannot.
        return text
    document["name"] = name[:MAX_NAME]
    if "house" in document:
        document["house"] = False
    return document.as_string()


def edited(game: Game, text: str, edit: Edit) -> str:
    try:
        document, (*above, key) = _parsed(text), edit.path
        holder, shape = _at(document, game, above)
        if edit.do == "remove":
            del holder[key]
        elif edit.do == "set":
            holder[key] = _as_typed(edit.typed, holder[key], shapes.shape_below(shape, key))
        elif isinstance(holder, list):
            holder.append(_item(holder[-1].unwrap()) if holder else shapes.blank_for(shape, 0))
        elif key not in holder:
            holder[key] = shapes.blank_for(shape, key)
        return document.as_string()
    except _UNEDITABLE:
        raise Refusal("no-edit", "That cannot be changed here. Try it in the text.") from None


def pack_form(game: Game, text: str, path: Sequence[Key]) -> State:
    """With no `entries` while the text is not TOML."""
    form: State = {"text": text, "path": path, "entries": None, "mistake": None}
    try:
        checked_pack(text, game, SOURCE)
    except BadValue as bad:
        form["mistake"] = {"problem": bad.problem, "line": bad.line, "key": bad.key}
    except (BadFile, Refusal) as bad:
        form["mistake"] = {"problem": str(bad), "line": _unreadable_line(text), "key": ""}
    with suppress(*_UNEDITABLE):
        document = _parsed(text)
        if mistake := form["mistake"]:
            mistake["path"] = _nearest_place(document.unwrap(), mistake.pop("key"))
        form |= _section(game, document, text, path)
    return form


def _parsed(text: str) -> tomlkit.TOMLDocument:
    # Ours holds it to the limits first.
    parse_toml(text, SOURCE)
    return tomlkit.parse(text)


def _unreadable_line(text: str) -> int | None:
    with suppress(RecursionError, ValueError, TOMLKitError):
        try:
            tomlkit.parse(text)
        except ParseError as error:
            return error.line
    return None


def _at(document: Any, game: Game, path: Sequence[Key]) -> tuple[Any, Shape]:
    value, shape = document, inspect.type_info(game.pack)
    for key in path:
        value = value[key]
        shape = shapes.shape_for(value, shapes.shape_below(shape, key))
    return value, shape


def _section(game: Game, document: Any, text: str, path: Sequence[Key]) -> State:
    holder, shape = _at(document, game, path)
    hidden = () if path else _THE_BOXS_OWN
    lines, line_of = text.splitlines(), dict(reversed([*places(text, plain_spelling)]))
    entries = [
        _entry(key, holder[key], shape)
        | {"note": _note(holder[key], lines, line_of, _spelled([*path, key]), _spelled(path))}
        for key in _keys_in(holder)
        if key not in hidden
    ]
    if isinstance(holder, list):
        return {"entries": entries, "adds": "row"}
    given = {*hidden, *map(plain_spelling, holder)}
    keys = shapes.keys_of(shape)
    adds = "any key" if keys is None else [key for key in keys if plain_spelling(key) not in given]
    return {"entries": entries, "adds": adds}


def _keys_in(holder: Any) -> Sequence[Key]:
    return range(len(holder)) if isinstance(holder, list) else list(holder.keys())


def _entry(key: Key, item: Any, table: Shape) -> State:
    value, field = _plain(item), shapes.field_called(table, key)
    shape = shapes.shape_for(value, shapes.shape_below(table, key))
    entry: State = {"key": key, "is_needed": bool(field and field.required) or key == "name"}
    if isinstance(value, dict) or (isinstance(value, list) and not _is_a_row_of_numbers(value)):
        name = value.get("name") if isinstance(value, dict) else None
        return entry | {"kind": "section", "name": name and str(name), "value": _in_brief(value)}
    if keywords := ["true", "false"] if isinstance(value, bool) else shapes.keywords_of(shape):
        return entry | {"kind": "choice", "value": _in_brief(value), "choices": keywords}
    is_a_count = isinstance(shape, inspect.IntType) and shape.ge is not None and shape.ge >= 0
    kind = (
        "lines" if isinstance(value, str) and "\n" in value else "count" if is_a_count else "text"
    )
    return entry | {"kind": kind, "value": _in_brief(value)}


def _plain(item: Any) -> Any:
    return item.unwrap() if hasattr(item, "unwrap") else item


def _is_a_row_of_numbers(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(type(n) is int for n in value)


def _in_brief(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_in_brief(v)}" for key, v in value.items() if key != "name")
    if isinstance(value, list):
        named = (row.get("name", row) if isinstance(row, dict) else row for row in value)
        is_flat = not any(isinstance(row, dict | list) for row in value)
        return (", " if is_flat else "; ").join(map(_in_brief, named))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _as_typed(typed: str, old: Any, shape: Shape) -> Any:
    """What is no number where one belongs stays as text, for the check to point at."""
    old, shape = _plain(old), shapes.shape_for(_plain(old), shape)
    if isinstance(old, bool):
        return typed == "true"
    if isinstance(old, list):
        return [_number_or_text(word) for word in re.split(r"[,\s]+", typed) if word]
    if "\n" in typed:
        escaped = typed.strip("\n").replace("\\", "\\\\").replace('"', '\\"')
        return tomlkit.value(f'"""\n{escaped}\n"""')
    return typed if isinstance(shape, inspect.StrType) else _number_or_text(typed)


def _number_or_text(typed: str) -> int | str:
    return typed if (number := whole_number(typed)) is None else number


def _item(value: Any) -> Any:
    """A new row starts as a copy of the last, with its maps still written line by line."""
    if isinstance(value, dict):
        return {key: _item(inner) for key, inner in value.items()}
    return _as_typed(value, value, inspect.StrType()) if isinstance(value, str) else value


def _spelled(path: Sequence[Key]) -> str:
    parts = (f"[{key}]" if isinstance(key, int) else f".{plain_spelling(key)}" for key in path)
    return "".join(parts).removeprefix(".")


def _nearest_place(value: Any, key: str, path: tuple[Key, ...] = ()) -> tuple[Key, ...]:
    """The deepest entry of the form that is, or holds, what a mistake names."""
    is_a_section = isinstance(value, dict | list) and not _is_a_row_of_numbers(value)
    for inner in _keys_in(value) if is_a_section else ():
        place = _spelled([*path, inner])
        if key == place or key.startswith((f"{place}.", f"{place}[")):
            return _nearest_place(value[inner], key, (*path, inner))
    return path


def _note(item: Any, lines: list[str], line_of: dict[str, int], place: str, holder: str) -> str:
    """The file's comments just above a value, and beside it."""
    line = line_of.get(place) or line_of.get(f"{place}[0]")
    is_its_own_line = line and line != line_of.get(holder)
    above = _comments(reversed(lines[: line - 1])) if line and is_its_own_line else ()
    beside = getattr(getattr(item, "trivia", None), "comment", "")
    words = [each.lstrip("# ") for each in reversed([*above])]
    return " ".join([*words, *[f"({beside.lstrip('# ')})"] * bool(beside)])


def _comments(lines: Iterator[str]) -> Iterator[str]:
    return takewhile(lambda line: line.lstrip().startswith("#"), lines)
