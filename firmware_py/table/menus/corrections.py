"""Putting a value right: pick the field, then what it should be."""

import re
from dataclasses import replace
from functools import partial

from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.panel import Panel
from rules_core.engine import Field, Text
from rules_core.engine.corrections import Value

_LONGEST_LIST = 12


def corrections(panel: Panel) -> Sheet:
    """A long list is cut up by player."""
    fields = _fields(panel)
    if not fields:
        words = Text(["Nothing can be corrected until this move is done"], glance=True)
        return Sheet("Correct", [Item("Go on", panel.close_all)], [words])
    if len(fields) <= _LONGEST_LIST:
        return _list_of(fields, panel)
    owners = dict.fromkeys(filter(None, (_owner(field, panel) for field in fields)))
    players = [panel.submenu(name, partial(_owned, name, 0)) for name in owners]
    rest = _owned("", 0, panel)
    return replace(rest, items=[*players, *rest.items])


def _owner(field: Field, panel: Panel) -> str:
    names = panel.table.match.setup.names if panel.table.match else ()
    mentions = (name for name in names if re.match(rf"{re.escape(name)}(?!\w)", field.label))
    return max(mentions, key=len, default="")


def _owned(name: str, first: int, panel: Panel) -> Sheet:
    fields = [field for field in _fields(panel) if _owner(field, panel) == name][first:]
    if len(fields) <= _LONGEST_LIST:
        return _list_of(fields, panel)
    shown = _LONGEST_LIST - 1
    more = panel.submenu("More", partial(_owned, name, first + shown))
    sheet = _list_of(fields[:shown], panel)
    return replace(sheet, items=[*sheet.items, more])


def _list_of(fields: list[Field], panel: Panel) -> Sheet:
    items = [
        Item(
            field.label,
            partial(panel.open, partial(_values, field.id), str(field.value)),
            field.id,
            value=field.label_of(field.value),
        )
        for field in fields
    ]
    return Sheet("Correct what?", items, numbered=False)


def _fields(panel: Panel) -> list[Field]:
    return panel.table.match.fields() if panel.table.match else []


def _values(id: str, panel: Panel) -> Sheet | None:
    field = next((field for field in _fields(panel) if field.id == id), None)
    if field is None:
        return None

    def correct(value: Value) -> None:
        panel.close_all()
        if value != field.value:
            panel.table.play(lambda match: match.correct(id, value))

    items = [
        Item(
            field.label_of(choice),
            partial(correct, choice),
            str(choice),
            value="now" if choice == field.value else "",
        )
        for choice in field.choices
    ]
    return Sheet(field.label, items, numbered=False)
