"""How Terraforming Uranus teaches itself."""

from functools import partial

from rules_core.engine import Guide, Mode, Setup
from rules_core.games.uranus.guide.lessons import lessons
from rules_core.games.uranus.guide.meanings import legend, tips
from rules_core.games.uranus.pack import UranusPack


def _guide(mode: Mode, setup: Setup[UranusPack]) -> Guide:
    return Guide(list(lessons(mode, setup)), legend(mode), tips(mode, setup))


ASSIST_GUIDE = partial(_guide, Mode.ASSIST)
REFEREE_GUIDE = partial(_guide, Mode.REFEREE)
