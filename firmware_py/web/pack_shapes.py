"""What may stand at each place of a pack, read from the game's own structs."""

from typing import Any

import msgspec
from msgspec import inspect

from rules_core.engine.validation import Impossible, member_for, plain_spelling

Shape = inspect.Type
_LISTS = (inspect.ListType, inspect.VarTupleType)


def shape_for(value: Any, shape: Shape) -> Shape:
    """Without its wrappings. Of a union, the member that this value is."""
    if isinstance(shape, inspect.Metadata):
        return shape_for(value, shape.type)
    if not isinstance(shape, inspect.UnionType):
        return shape
    try:
        return shape_for(
            value, member_for(value, shape, "") if value is not None else _first(shape)
        )
    except Impossible:
        return inspect.AnyType()


def shape_below(shape: Shape, key: str | int) -> Shape:
    if isinstance(shape, inspect.StructType):
        field = field_called(shape, key)
        return field.type if field else inspect.AnyType()
    if isinstance(shape, inspect.DictType):
        return shape.value_type
    if isinstance(shape, _LISTS):
        return shape.item_type
    if isinstance(shape, inspect.TupleType) and isinstance(key, int):
        return (*shape.item_types[key:], inspect.AnyType())[0]
    return inspect.AnyType()


def field_called(shape: Shape, key: str | int) -> inspect.Field | None:
    fields = shape.fields if isinstance(shape, inspect.StructType) else ()
    return next((f for f in fields if plain_spelling(str(key)) == f.encode_name), None)


def keywords_of(shape: Shape) -> list[str]:
    if isinstance(shape, inspect.EnumType):
        return [str(member.value) for member in shape.cls]
    return [str(value) for value in shape.values] if isinstance(shape, inspect.LiteralType) else []


def keys_of(shape: Shape) -> list[str] | None:
    """Those that a table may have. None where its owner makes them up."""
    if isinstance(shape, inspect.StructType):
        return [field.encode_name for field in shape.fields]
    if isinstance(shape, inspect.DictType):
        return keywords_of(shape_for(None, shape.key_type)) or None
    return None


def blank_for(table: Shape, key: str | int) -> Any:
    """A value to start from, for a key or a row that is being added."""
    field, shape = field_called(table, key), shape_for(None, shape_below(table, key))
    if field and isinstance(field.default, bool | int | str):
        return msgspec.to_builtins(field.default)
    match shape:
        case inspect.StructType():
            tag = {shape.tag_field: shape.tag} if shape.tag_field else {}
            needed = (field.encode_name for field in shape.fields if field.required)
            return tag | {name: blank_for(shape, name) for name in needed}
        case inspect.DictType():
            return {}
        case inspect.ListType() | inspect.VarTupleType():
            return [blank_for(shape, 0)]
        case inspect.TupleType():
            return [blank_for(shape, row) for row in range(len(shape.item_types))]
        case inspect.BoolType():
            return False
        case inspect.IntType():
            return max(shape.ge or 0, 0)
    return next(iter(keywords_of(shape)), "")


def _first(union: inspect.UnionType) -> Shape:
    return next(kind for kind in union.types if not isinstance(kind, inspect.NoneType))
