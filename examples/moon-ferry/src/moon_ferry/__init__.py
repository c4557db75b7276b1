"""Moon Ferry: roll a crate, then load it or send it to your neighbour.

A ferry that is exactly full makes a trip. One that is too full spills its load.
"""

from importlib.resources import files

from moon_ferry import ferry, guide
from rules_core.engine import Game, Mode, Rules

__all__ = ["GAME"]

GAME = Game(
    id="moon-ferry",
    title="Moon Ferry",
    about="Fill your ferry exactly, and overload your neighbour's.",
    players=(2, 4),
    modes={
        Mode.REFEREE: Rules(
            state=ferry.Dock,
            start=ferry.start,
            turn=ferry.take_turn,
            result=ferry.result,
            view=ferry.view,
            fields=ferry.fields,
            bot=ferry.bot,
            guide=guide.guide,
        )
    },
    pack=ferry.FerryPack,
    house_pack=files(__name__) / "house.toml",
)
