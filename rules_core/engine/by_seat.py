"""A match's texts as its game gives them: with each player mentioned by seat."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from rules_core.engine.corrections import Field
from rules_core.engine.errors import Refusal
from rules_core.engine.game import Result
from rules_core.engine.overview import Overview
from rules_core.engine.runner import Prompt, Runner
from rules_core.engine.widgets import Widget


class BySeat:
    def __init__(
        self, runner: Runner[Any], faults_named: Callable[[], AbstractContextManager[None]]
    ) -> None:
        self._runner, self._faults_named = runner, faults_named

    @property
    def prompt(self) -> Prompt | None:
        return self._runner.prompt

    @property
    def result(self) -> Result | None:
        return self._runner.result

    def view(self, seat: int | None) -> list[Widget]:
        if seat is not None and seat not in self._runner.setup.seats:
            last = self._runner.setup.players - 1
            raise Refusal("unknown-seat", f"there is no seat {seat}; seats are 0 to {last}")
        with self._faults_named():
            return self._runner.rules.view(self._runner.masked(seat), seat)

    def overview(self) -> Overview:
        with self._faults_named():
            return self._runner.overview()

    def fields(self) -> list[Field]:
        with self._faults_named():
            return self._runner.fields()
