"""What a phone can say."""

from msgspec import Struct


class _Message(Struct, tag_field="do", tag=str.lower):
    pass


class Hello(_Message):
    token: str


class Join(_Message):
    name: str


class _Move(_Message):
    game: int
    rev: int
    """With `game`, the position that the phone was showing."""


class Answer(_Move):
    option: str


class Undo(_Move):
    pass


class Again(_Move):
    pass


class Preview(_Message):
    option: str


Message = Hello | Join | Answer | Undo | Again | Preview
