"""A measurement beside its baseline from the same run."""

from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    value: float
    baseline: float | None
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    """Targets are ratios to the baseline; with no baseline, values."""

    @property
    def ratio(self):
        return self.value if self.baseline is None else self.value / self.baseline

    @property
    def met(self):
        return (self.at_least or 0) <= self.ratio and (
            self.at_most is None or self.ratio <= self.at_most
        )

    def __str__(self):
        def amount(number):
            return f"{number:,.0f} {self.unit}" if number >= 100 else f"{number:.3g} {self.unit}"

        against = "| " if self.baseline is None else f"{amount(self.baseline)} | {self.ratio:.2f} "
        bounds = (("at most", self.at_most), ("at least", self.at_least))
        target = ", ".join(f"{word} {bound:.2f}" for word, bound in bounds if bound is not None)
        verdict = "" if self.met else " MISSED"
        return f"| {self.measure} | {amount(self.value)} | {against}| {target}{verdict} |"
