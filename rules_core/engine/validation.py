"""From a table that people typed to checked structs, with errors that name the key."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import inspect

from rules_core.engine.errors import BadValue, quote, suggest
from rules_core.engine.toml_lines import line_of

T = TypeVar("T")

_ROW = re.compile(r"""(?<!\w)(?:'[^']*'|"[^"]*")|(?<=[\w\]])\[(\d{1,9})\]""")
_TYPE_WORDS = {
    "int": "a whole number",
    "float": "a number with a fraction",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
}


class Impossible(ValueError):
    """Raised by a struct's `__post_init__`: the value at `key`, below that struct, cannot be."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"`{key}` {problem}")


def convert(table: dict[str, Any], shape: type[T], source: str, text: str = "") -> T:
    """A parsed table as a `shape`, or a BadValue that names the key's path and its line."""
    try:
        return msgspec.convert(_tidy(table, inspect.type_info(shape), ""), shape, strict=False)
    except (msgspec.ValidationError, Impossible) as error:
        path, problem = _in_plain_words(str(error))
    line = line_of(path, text, _path_spelling)
    where = f" (line {line})" if line else ""
    words = counted_from_one(f"{path} {problem}".strip())
    mistake = BadValue(f"{source}: {words}{where}")
    mistake.key, mistake.problem, mistake.line = _path_spelling(path), words, line
    raise mistake


def counted_from_one(words: str) -> str:
    """People count rows from 1. What they typed themselves, in quotes, is left alone."""
    return _ROW.sub(lambda found: f"[{int(found[1]) + 1}]" if found[1] else found[0], words)


def spelled_as(word: str, known: Iterable[str]) -> str | None:
    """The known name that someone meant, for a value that refers to another."""
    names = list(known)
    alike = (name for name in names if plain_spelling(name) == plain_spelling(word))
    return word if word in names else next(alike, None)


def plain_spelling(word: str) -> str:
    """A key or keyword without the differences that people do not mean."""
    return re.sub(r"[\s_-]+", "-", word.strip().casefold())


def whole_number(typed: str) -> int | None:
    """Like "12", "+12", "-12" or "10,000". None for anything else."""
    plain = typed.strip().replace("−", "-")
    is_whole = re.fullmatch(r"[+-]?([0-9]{1,18}|[1-9][0-9]{0,2}(,[0-9]{3}){1,5})", plain)
    return int(plain.replace(",", "")) if is_whole else None


def _tidy(value: Any, shape: inspect.Type, path: str) -> Any:
    """Respell keys and keywords as the shape has them, and refuse those that it lacks."""
    match shape, value:
        case inspect.Metadata(), _:
            return _tidy(value, shape.type, path)
        case inspect.UnionType(), _:
            return _tidy(value, member_for(value, shape, path), path)
        case inspect.StructType(), dict():
            return _tidy_struct(value, shape, path)
        case inspect.DictType(), dict():
            return _tidy_table(value, shape, path)
        case inspect.ListType() | inspect.VarTupleType(), list():
            return [_tidy(item, shape.item_type, f"{path}[{i}]") for i, item in enumerate(value)]
        case inspect.TupleType(), list() if len(value) == len(shape.item_types):
            pairs = enumerate(zip(value, shape.item_types, strict=True))
            return [_tidy(item, kind, f"{path}[{i}]") for i, (item, kind) in pairs]
        case inspect.EnumType(), _:
            return keyword(value, [member.value for member in shape.cls], path)
        case inspect.LiteralType(), _:
            return keyword(value, shape.values, path)
    return tidy_scalar(value, shape)


def tidy_scalar(value: Any, shape: inspect.Type) -> Any:
    if not isinstance(value, str):
        return value
    if isinstance(shape, inspect.IntType) and re.fullmatch(r"\s*0[xX][0-9a-fA-F]{1,15}\s*", value):
        return int(value, 16)
    return value.strip()


def member_for(value: Any, union: inspect.UnionType, path: str) -> inspect.Type:
    members = [kind for kind in union.types if not isinstance(kind, inspect.NoneType)]
    structs = {kind.tag: kind for kind in members if isinstance(kind, inspect.StructType)}
    if len(members) == 1:
        return members[0]
    if not structs or not isinstance(value, dict):
        return inspect.AnyType()
    tag_field = str(next(iter(structs.values())).tag_field)
    if len(structs) == 1:
        return next(iter(structs.values()))
    tag = next((item for key, item in value.items() if plain_spelling(key) == tag_field), None)
    return structs[keyword(tag, structs, _below(path, tag_field))]


def _tidy_struct(table: dict[str, Any], shape: inspect.StructType, path: str) -> dict[str, Any]:
    kinds = {field.encode_name: field.type for field in shape.fields}
    if shape.tag_field:
        kinds[shape.tag_field] = inspect.LiteralType((shape.tag,))
    names = {plain_spelling(name): name for name in kinds}
    tidy: dict[str, Any] = {}
    for key, item in table.items():
        name = names.get(plain_spelling(key))
        if name is None:
            raise Impossible(_below(path, key), f"is an unknown key; {suggest(key, kinds)}")
        _add_once(tidy, name, _tidy(item, kinds[name], _below(path, name)), path)
    return tidy


def _tidy_table(table: dict[str, Any], shape: inspect.DictType, path: str) -> dict[str, Any]:
    tidy: dict[str, Any] = {}
    for key, item in table.items():
        where = _below(path, key)
        value = _tidy(item, shape.value_type, where)
        _add_once(tidy, _tidy_key(key, shape.key_type, path), value, path)
        # msgspec would report a fault inside as `table[...]`, without the key.
        if isinstance(shape.value_type, inspect.StructType):
            _check_at(where, value, shape.value_type.cls)
        elif isinstance(shape.value_type, inspect.IntType):
            _check_number(where, value, shape.value_type)
    return tidy


def _tidy_key(key: str, shape: inspect.Type, path: str) -> Any:
    tidy = _tidy(key, shape, _below(path, key))
    if not isinstance(shape, inspect.IntType):
        return tidy
    if (number := whole_number(str(tidy))) is None:
        raise Impossible(path, f"has the key {quote(key)}, which should be a whole number")
    _check_number(_below(path, key), number, shape)
    return str(number)


def _check_at(path: str, value: Any, shape: Any) -> None:
    try:
        msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        problem, _, inner = str(error).partition(" - at `$")
        raise msgspec.ValidationError(f"{problem} - at `$.{path}{inner or '`'}") from None


def _check_number(path: str, value: Any, shape: inspect.IntType) -> None:
    _check_at(path, value, Annotated[int, msgspec.Meta(ge=shape.ge, le=shape.le)])


def _add_once(table: dict[str, Any], key: str, value: Any, path: str) -> None:
    if key in table:
        raise Impossible(_below(path, key), "is given twice")
    table[key] = value


def keyword(value: Any, valid: Iterable[Any], path: str) -> Any:
    spellings = {plain_spelling(str(word)): word for word in valid}
    if (spelling := plain_spelling(str(value))) in spellings:
        return spellings[spelling]
    raise Impossible(path, f"cannot be {quote(value)}; {suggest(value, spellings.values())}")


def _below(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


def _path_spelling(path: str) -> str:
    return ".".join(map(plain_spelling, path.split(".")))


def _in_plain_words(message: str) -> tuple[str, str]:
    """From msgspec's "Expected `int` - at `$.a`" to "a" and "should be a whole number"."""
    problem, _, where = message.partition(" - at `$")
    path = where.rstrip("`").lstrip(".")
    if named := re.fullmatch(r"`([^`]*)` (.*)", problem, re.DOTALL):
        return _below(path, named[1]).rstrip("."), named[2]
    if missing := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return _below(path, missing[1]), "is missing"
    problem = re.sub(r"`(\w+)(?: \| null)?`", lambda m: _TYPE_WORDS.get(m[1], m[1]), problem)
    for jargon, words in (
        ("Expected", "should be"),
        (", got", ", not"),
        (">=", "at least"),
        ("<=", "at most"),
        ("number at", "number of at"),
    ):
        problem = problem.replace(jargon, words)
    return path, problem
