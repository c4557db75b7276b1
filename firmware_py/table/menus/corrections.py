"""Putting a value right: pick the field, then what it should be."""

from functools import partial

from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.panel import Panel
from rules_core.engine import Field, Text
from rules_core.engine.corrections import Value


def corrections(panel: Panel) -> Sheet:
    items = [
        Item(
            field.label,
            partial(panel.open, partial(_values, field.id), str(field.value)),
            field.id,
            value=field.label_of(field.value),
        )
        for field in _fields(panel)
    ]
    if not items:
        words = Text(["Nothing can be corrected until this move is done"], glance=True)
        return Sheet("Correct", [Item("Go on", panel.close_all)], [words])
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
