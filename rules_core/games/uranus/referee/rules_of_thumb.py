"""What a beginner would be told to prefer. It only places the cursor: the bot plans for itself."""

from rules_core.games.uranus.civilization import Civ
from rules_core.games.uranus.effects import Rule
from rules_core.games.uranus.goods import Goods, Resource
from rules_core.games.uranus.pack import UranusPack

_WORTH = dict(zip(Resource, (1, 1, 2, 4, 4, 8, 12), strict=True))
"""Roughly what each takes to make, in fuel."""
_PLENTY = 4
_SHARE_WHEN_PLENTIFUL = 0.4

FOR_KNOWLEDGE = (Rule.FORGE, Rule.CODEX)
TOWARDS_THE_WIN = (Rule.ABSORB, *FOR_KNOWLEDGE, Rule.LAND_ON_URANUS)
"""What the cards most worth buying do, best first."""


def worth(civ: Civ, goods: Goods) -> float:
    """Less for what there is plenty of already."""
    return sum(
        _WORTH[kind] * amount * (_SHARE_WHEN_PLENTIFUL if civ.stock[kind] >= _PLENTY else 1)
        for kind, amount in goods.items()
    )


def slot_worth(civ: Civ, pack: UranusPack, section: int, pips: int) -> float:
    slot = pack.production.slot(section, pips)
    return worth(civ, slot.gain) - worth(civ, slot.cost)


def does(pack: UranusPack, card: str, *rules: Rule) -> bool:
    return any(card in pack.carriers[rule] for rule in rules)
