"""Throwing the tray's dice, once or many times, and drawing lots."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from operator import add
from typing import TypeVar

from rules_core.engine.die import D6, Die
from rules_core.engine.draws import Draws
from rules_core.engine.errors import Refusal
from rules_core.tray.limits import check_tally
from rules_core.tray.notation import Notation, joined_words
from rules_core.tray.term import MOST_EXTRA_THROWS, Term

T = TypeVar("T")

# A seed's counts depend on how the throws are batched, so this never changes.
_DICE_AT_ONCE = 100_000
_BYTE = 256
_WORDS = 2**64


class Tray:
    """Each kind of die has a stream of its own, and so have the lots."""

    def __init__(self, seed: int) -> None:
        self._draws = Draws(seed)

    def throw(self, dice: Notation) -> list[str]:
        """The faces that come up."""
        return [face for each in dice.terms for die in self._land(each) for face in die]

    def throw_again(self, dice: Notation, faces: Sequence[str], held: Collection[int]) -> list[str]:
        """The faces after all but the `held` dice, counted from 0, are thrown again."""
        fresh = dice.dice(self.throw(dice))
        both = enumerate(zip(dice.dice(faces), fresh, strict=True))
        return [
            face for n, ((_, old), (_, new)) in both for face in (old if n in held else new).faces
        ]

    def tally(self, notation: Notation, times: int) -> dict[str, int]:
        """How often each outcome came up: lowest first, or for one die in its own order."""
        check_tally(notation, times)
        if not notation.terms:
            return {str(notation.constant): times}
        at_once = _DICE_AT_ONCE // notation.count
        batches = (min(at_once, times - done) for done in range(0, times, at_once))
        if notation.has_words:
            return self._tally_words(notation, batches)
        counts: Counter[int] = Counter()
        for throws in batches:
            totals = self._totals(notation.terms[0], throws)
            for term in notation.terms[1:]:
                totals = list(map(add, totals, self._totals(term, throws)))
            counts.update(totals)
        return {str(total + notation.constant): counts[total] for total in sorted(counts)}

    def order(self, players: Sequence[T]) -> list[T]:
        """Who goes first, and who after. Every order is as likely as any other."""
        if len(players) < 2:
            raise Refusal("too-few", "it takes at least 2 players to draw who goes first")
        return self._shuffled("tray:order", players)

    def teams(self, players: Sequence[T], count: int) -> list[list[T]]:
        """Teams whose sizes differ by one at most."""
        if not 2 <= count <= len(players):
            raise Refusal("too-few", "it takes at least 2 teams, and a player for each")
        drawn = self._shuffled("tray:teams", players)
        return [drawn[team::count] for team in range(count)]

    def _shuffled(self, purpose: str, players: Sequence[T]) -> list[T]:
        drawn = list(players)
        self._draws.shuffle(purpose, drawn)
        return drawn

    def _tally_words(self, notation: Notation, batches: Iterable[int]) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for throws in batches:
            columns: list[Iterator[str]] = []
            for term in notation.terms:
                words = self._shown(term.die, term.die.faces, term.count * throws)
                columns += [iter(words)] * term.count
            counts.update(map(joined_words, zip(*columns, strict=True)) if columns[1:] else words)
        order = notation.terms[0].die.outcomes if notation.count == 1 else sorted(counts)
        return {outcome: counts[outcome] for outcome in order if outcome in counts}

    def _totals(self, term: Term, throws: int) -> list[int]:
        """What `Term.total` gives for each throw, without a `Landed` for every die."""
        if term == Term(D6, term.count):
            # The one roll that may be made by the billion: its faces are summed as bytes.
            faces = self._draws.dice(_purpose(D6), len(D6.faces), term.count * throws)
            sums = map(sum, zip(*[iter(faces)] * term.count, strict=True))
            return [total + term.count for total in sums]
        values = self._shown(term.die, term.die.values, term.count * throws)
        for number, extra in self._extra_throws(term, values):
            values[number] += extra
        groups: Iterable[Iterable[int]] = zip(*[iter(values)] * term.count, strict=True)
        if term.keep:
            kept = slice(term.kept.start, term.kept.stop)
            groups = (sorted(group)[kept] for group in groups)
        if term.target:
            worth = {value: term.worth(value) for value in set(values)}
            groups = (map(worth.__getitem__, group) for group in groups)
        totals = list(map(sum, groups))
        return totals if term.sign > 0 else [-total for total in totals]

    def _land(self, term: Term) -> list[list[str]]:
        faces = self._shown(term.die, term.die.faces, term.count)
        dice = [[face] for face in faces]
        if term.explodes:
            for number, extra in self._extra_throws(term, list(map(int, faces))):
                dice[number].append(str(extra))
        return dice

    def _extra_throws(self, term: Term, values: Sequence[int]) -> Iterator[tuple[int, int]]:
        """Which die, and what it adds, for each explosion among dice that first showed these."""
        if not term.explodes:
            return
        faces = term.die.values
        highest = max(faces)
        live = [number for number, value in enumerate(values) if value == highest]
        for _ in range(MOST_EXTRA_THROWS):
            if not live:
                return
            extras = list(zip(live, self._shown(term.die, faces, len(live)), strict=True))
            yield from extras
            live = [number for number, value in extras if value == highest]

    def _shown(self, die: Die, faces: Sequence[T], count: int) -> list[T]:
        """What so many of that die show, out of `faces`, which stand for its own."""
        purpose, sides = _purpose(die), len(faces)
        if sides <= _BYTE:
            return [faces[face] for face in self._draws.dice(purpose, sides, count)]
        fair_limit = _WORDS - _WORDS % sides
        fair = (word for word in self._draws.stream(purpose) if word < fair_limit)
        return [faces[word % sides] for word in islice(fair, count)]


def _purpose(die: Die) -> str:
    return f"tray:{die.id}"
