"""Putting a value right: pick the field, then what it should be."""

from dataclasses import replace
from functools import partial

from firmware_py.panel.menus.numbers import NumberWanted, enter_number
from firmware_py.panel.sheets import CLOSE_ALL, Context, Effect, Item, Open, Sheet, submenu
from firmware_py.table.actions import Correct
from rules_core.engine import Field, Text, mention

_LONGEST_LIST = 12


def corrections(context: Context) -> Sheet:
    """A long list is cut up by player."""
    fields = _fields(context)
    if not fields:
        words = Text(["Nothing can be corrected until this move is done"], glance=True)
        return Sheet("Correct", [Item("Go on", [CLOSE_ALL])], [words])
    if len(fields) <= _LONGEST_LIST:
        return _list_of(fields)
    owners = sorted({field.owner for field in fields if field.owner is not None})
    players = [submenu(mention(seat), partial(_owned, seat, 0)) for seat in owners]
    rest = _owned(None, 0, context)
    return replace(rest, items=[*players, *rest.items])


def _owned(owner: int | None, first: int, context: Context) -> Sheet:
    fields = [field for field in _fields(context) if field.owner == owner][first:]
    if len(fields) <= _LONGEST_LIST:
        return _list_of(fields)
    shown = _LONGEST_LIST - 1
    sheet = _list_of(fields[:shown])
    return replace(
        sheet, items=[*sheet.items, submenu("More", partial(_owned, owner, first + shown))]
    )


def _list_of(fields: list[Field]) -> Sheet:
    items = [
        Item(
            field.label,
            [_changing(field)],
            field.id,
            value=field.label_of(field.value),
        )
        for field in fields
    ]
    return Sheet("Correct what?", items, numbered=False)


def _changing(field: Field) -> Effect:
    if field.number:
        return enter_number(partial(_number_for, field.id))
    return Open(partial(_values, field.id), str(field.value))


def _number_for(id: str, context: Context) -> NumberWanted | None:
    field = next((field for field in _fields(context) if field.id == id), None)
    if field is None or field.number is None or (game := context.page.game) is None:
        return None
    (least, most), now = field.number, int(field.value)

    def giving(number: int) -> list[Effect]:
        return [CLOSE_ALL, *[Correct(id, number, at=game.position)] * (number != now)]

    return NumberWanted(Sheet(field.label, note=f"Now {now}"), range(least, most + 1), now, giving)


def _fields(context: Context) -> list[Field]:
    return context.page.game.fields() if context.page.game else []


def _values(id: str, context: Context) -> Sheet | None:
    field = next((field for field in _fields(context) if field.id == id), None)
    if field is None or (game := context.page.game) is None:
        return None
    items = []
    for choice in field.choices:
        is_now = choice == field.value
        effects: list[Effect] = [] if is_now else [Correct(id, choice, at=game.position)]
        items.append(
            Item(field.label_of(choice), [CLOSE_ALL, *effects], str(choice), value="now" * is_now)
        )
    return Sheet(field.label, items, numbered=False)
