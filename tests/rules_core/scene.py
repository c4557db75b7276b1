"""A game held at one moment, for testing a rule: arrange the state, begin the turn, answer."""

from rules_core.engine import DiceSource, Mode, agree
from rules_core.engine.mentions import with_names
from rules_core.engine.runner import Runner


class Scene:
    """Starts at the game's first question. Dice are the table's, so `answer("4")` rolls a 4."""

    def __init__(self, game, *, mode=Mode.REFEREE, dice=DiceSource.TABLE, seed=1, **settings):
        setup = agree(game, seed=seed, mode=mode, dice=dice, **settings).setup(game)
        self.runner = Runner(game.modes[mode], setup, seed, dice)
        self.runner.start()

    @property
    def state(self):
        return self.runner.state

    @property
    def prompt(self):
        return self._named(self.runner.prompt)

    @property
    def result(self):
        return self._named(self.runner.result)

    @property
    def options(self):
        return [option.id for option in self.prompt.options]

    @property
    def events(self):
        """What the last `begin_turn` or `answer` told."""
        return self._named(self.runner.events)

    @property
    def kinds(self):
        return [event.kind for event in self.events]

    def finish_set_up(self):
        """Take the first option of each set-up question."""
        while self.runner.checkpoint.in_set_up:
            self.answer(self.options[0])
        return self

    def begin_turn(self):
        """Play from the state as it has been arranged."""
        self.runner.events = []
        self.runner.begin_turn()

    def answer(self, *options):
        self.runner.events = []
        for option in options:
            self.runner.answer(self.prompt.option(str(option)))

    def view(self, seat=None):
        return self._named(self.runner.rules.view(self.runner.masked(seat), seat))

    def _named(self, words):
        return with_names(words, self.runner.setup.names)
