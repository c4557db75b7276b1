"""A whole roll, such as 2d6+d4-1, and what its faces come to.

A throw is its list of faces, in the order of the notation. An exploding die's extra throws come
straight after it.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec import Struct

from rules_core.engine.die import FATE_DIE, Die
from rules_core.engine.widgets import Dice
from rules_core.tray.term import Landed, Term


class Notation(Struct, frozen=True):
    """What is thrown together. Its dice all have numbers, or all have words."""

    terms: tuple[Term, ...]
    constant: int = 0

    @property
    def label(self) -> str:
        """Its one spelling, which `parse_dice` reads back."""
        parts = [("-" if each.sign < 0 else "+") + each.label for each in self.terms]
        if self.constant or not parts:
            parts.append(f"{self.constant:+}")
        return "".join(parts).removeprefix("+")

    @property
    def count(self) -> int:
        return sum(term.count for term in self.terms)

    @property
    def die(self) -> Die | None:
        """Where it is so many dice of one kind, and nothing more."""
        first = self.terms[0] if self.terms else None
        is_plain = first and self == Notation((Term(first.die, first.count),))
        return first.die if first and is_plain else None

    @property
    def has_words(self) -> bool:
        return bool(self.terms) and self.terms[0].die.has_words

    def read(self, faces: Iterable[str]) -> list[tuple[Term, list[Landed]]]:
        unread = iter(faces)
        return [(term, term.read(unread)) for term in self.terms]

    def dice(self, faces: Iterable[str]) -> list[tuple[Term, Landed]]:
        return [(term, die) for term, dice in self.read(faces) for die in dice]

    def outcome(self, faces: Sequence[str]) -> str:
        if self.has_words:
            return joined_words(faces)
        return str(self.constant + sum(term.total(dice) for term, dice in self.read(faces)))

    def spelled(self, faces: Sequence[str]) -> str:
        """Like "6 + (1 dropped) + 5 + 3 = 14"."""
        outcome = self.outcome(faces)
        if self.has_words:
            return outcome
        parts = [part for term, dice in self.read(faces) for part in _working(term, dice)]
        if self.constant or not parts:
            parts.append((self.constant, str(abs(self.constant))))
        (first_sign, first), *others = parts
        working = "-" * (first_sign < 0) + first
        working += "".join(f" {'-' if sign < 0 else '+'} {part}" for sign, part in others)
        return outcome if working == outcome else f"{working} = {outcome}"

    def widget(self, faces: Sequence[str], held: Collection[int] = ()) -> Dice:
        """A die for each face. `held` counts dice, so an exploded one's faces are held together."""
        shown = [
            (term, die, number, face)
            for number, (term, die) in enumerate(self.dice(faces))
            for face in die.faces
        ]
        hits = [not each.target or each.target.is_met_by(die.value) for each, die, _, _ in shown]
        return Dice(
            [_as_shown(term, face) for term, _, _, face in shown],
            hits if any(term.target for term in self.terms) else [],
            sides=[term.die.shape for term, _, _, _ in shown],
            dropped=[die.dropped for _, die, _, _ in shown],
            held=[number in held for _, _, number, _ in shown],
            total="" if self.has_words else self.outcome(faces),
            added=self.constant if self.terms else 0,
        )


def joined_words(words: Iterable[str]) -> str:
    return " ".join(sorted(words))


def _as_shown(term: Term, face: str) -> str:
    if term.sign < 0 and not term.target:
        face = str(-int(face))
    return "+1" if term.die == FATE_DIE and face == "1" else face


def _working(term: Term, dice: Sequence[Landed]) -> Iterator[tuple[int, str]]:
    """The parts of a sum, each with a number whose sign goes before it."""
    if target := term.target:
        verdicts = (
            "dropped" if die.dropped else "hit" if target.is_met_by(die.value) else "miss"
            for die in dice
        )
        counted = (f"{_throws(die)} {word}" for die, word in zip(dice, verdicts, strict=True))
        yield term.sign, f"({', '.join(counted)})"
        return
    for die in dice:
        if die.dropped:
            yield term.sign, f"({_throws(die)} dropped)"
        elif len(die.faces) > 1:
            yield term.sign, f"({_throws(die)})"
        else:
            yield term.sign * die.value, str(abs(die.value))


def _throws(die: Landed) -> str:
    return "! + ".join(die.faces)
