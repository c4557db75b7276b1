"""From a table that was accepted once to structs, whatever stricter checks have come since."""

from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from rules_core.engine.validation import (
    Impossible,
    keyword,
    member_for,
    plain_spelling,
    tidy_scalar,
)

T = TypeVar("T")

_SCALARS = {
    inspect.IntType: int,
    inspect.FloatType: float,
    inspect.StrType: str,
    inspect.BoolType: bool,
}
_SEQUENCES = {
    inspect.ListType: list,
    inspect.VarTupleType: tuple,
    inspect.SetType: set,
    inspect.FrozenSetType: frozenset,
}


def convert_unchecked(table: dict[str, Any], shape: type[T]) -> T:
    """No bound and no `__post_init__` can refuse it. A wrong type still raises ValueError."""
    try:
        built: T = _build(table, inspect.type_info(shape))
    except (TypeError, AttributeError) as error:
        raise ValueError(error) from error
    return built


def _build(value: Any, shape: inspect.Type) -> Any:
    match shape:
        case inspect.Metadata():
            return _build(value, shape.type)
        case inspect.UnionType():
            return _build(value, member_for(value, shape, ""))
        case inspect.StructType():
            return _build_struct(value, shape)
        case inspect.DictType():
            return {
                _build(k, shape.key_type): _build(v, shape.value_type) for k, v in value.items()
            }
        case inspect.CollectionType():
            return _SEQUENCES[type(shape)](_build(item, shape.item_type) for item in value)
        case inspect.TupleType():
            return tuple(_build(*pair) for pair in zip(value, shape.item_types, strict=True))
        case inspect.EnumType():
            return shape.cls(keyword(value, [member.value for member in shape.cls], ""))
        case inspect.LiteralType():
            with suppress(Impossible):
                return keyword(value, shape.values, "")
    return msgspec.convert(tidy_scalar(value, shape), _SCALARS.get(type(shape), Any), strict=False)


def _build_struct(table: dict[str, Any], shape: inspect.StructType) -> Any:
    given = {plain_spelling(key): value for key, value in table.items()}
    fields = {field.name: (plain_spelling(field.encode_name), field.type) for field in shape.fields}
    values = {
        name: _build(given[key], kind) for name, (key, kind) in fields.items() if key in given
    }
    return _lenient(shape.cls)(**values)


# Not for speed: two parts are equal only if they are of one class.
@cache
def _lenient(strict: Any) -> Any:
    def post_init(struct: object) -> None:
        # It may do more than check.
        with suppress(Impossible):
            getattr(strict, "__post_init__", lambda struct: None)(struct)

    return type(strict)(strict.__name__, (strict,), {"__post_init__": post_init})
