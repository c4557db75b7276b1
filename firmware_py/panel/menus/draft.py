"""A game that is being set up, as a panel's menus change it."""

from msgspec.structs import replace

from firmware_py.panel.sheets import Assign, Context
from firmware_py.table import draft
from rules_core.engine import Game


class Draft(draft.Draft):
    def choosing(self, **changes: object) -> Assign:
        return Assign(self, "choices", replace(self.choices, **changes))


def draft_for(game: Game, context: Context) -> Draft:
    begun = draft.draft_for(game, context.page)
    return Draft(game, begun.choices, begun.packs)
