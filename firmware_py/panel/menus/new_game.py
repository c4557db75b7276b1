"""Setting a game up. It opens on the last choices made, with Start under OK."""

from collections.abc import Sequence
from functools import partial

from firmware_py.panel.menus import variants
from firmware_py.panel.menus.draft import Draft, draft_for
from firmware_py.panel.menus.seats import seats
from firmware_py.panel.menus.teaching import HOW_TO_PLAY, chapters_of
from firmware_py.panel.sheets import Context, Effect, Item, Open, Prepare, Read, Sheet, submenu
from firmware_py.screens.names import short_names
from firmware_py.table.actions import Begin
from firmware_py.table.draft import DICE_NOTES, MODE_NOTES
from rules_core.catalog import find_game
from rules_core.engine import DiceSource, Kind, Mode, Text
from rules_core.engine.mentions import with_names
from rules_core.engine.wording import counted

_LONGEST_ROLL_CALL = 24
_BOARDS = {Mode.REFEREE: "No board needed", Mode.ASSIST: "On your own board"}


def set_up(game_id: str, context: Context) -> list[Effect]:
    draft, (_, problems) = draft_for(find_game(game_id), context), context.library.names()
    left_out = Read("Names left out", lambda page: [Text(problems)])
    return [Open(partial(_new_game, draft)), *[left_out] * bool(problems)]


def _new_game(draft: Draft, context: Context) -> Sheet:
    game, choices = draft.game, draft.choices

    def switch(label: str, field: str, values: Sequence[object], note: str) -> Item:
        value = getattr(choices, field)
        effect = draft.choosing(**{field: variants.after(value, values)})
        return Item(label, [effect], value=str(value), note=note)

    def start() -> Item:
        return Item("Start", [Prepare(partial(_start, draft))], note=_summary(draft))

    who = [
        switch("Players", "players", game.player_counts, "OK changes it"),
        submenu("Names and bots", partial(seats, draft, start), note="Who sits where"),
    ]
    how = Item(HOW_TO_PLAY, [Prepare(partial(_teach, draft))], opens=True, note="In a few pages")
    options, pack = variants.options_item(draft), variants.pack_item(draft)
    if game.kind is Kind.TOOL:
        return Sheet(game.title, [start(), *who, pack, variants.title_item(draft), *options, how])
    mode = switch("Mode", "mode", list(game.modes), MODE_NOTES[choices.mode])
    dice = switch("Dice", "dice", list(DiceSource), DICE_NOTES[choices.dice])
    modes = [mode] * (len(game.modes) > 1)
    return Sheet(
        game.title, [start(), *who, how, *modes, dice, *variants.preset_item(draft), *options, pack]
    )


def _summary(draft: Draft) -> str:
    choices, names = draft.choices, short_names(draft.seat_names())
    people = [name for seat, name in enumerate(names) if seat not in draft.bots]
    sides = [", ".join(people)] if people else []
    if bots := len(names) - len(people):
        sides.append("bot" if bots == 1 else f"{bots} bots")
    who = " vs ".join(sides)
    if len(who) > _LONGEST_ROLL_CALL:
        who = counted(choices.players, "player")
    if draft.game.kind is Kind.TOOL:
        return f"{who}. {draft.pack.name if draft.pack else 'Plain'} sheet"
    return f"{who}. {_BOARDS[choices.mode]}"


def _start(draft: Draft, context: Context) -> list[Effect]:
    if draft.pack and draft.pack.problem:
        return [variants.problem_of(draft.pack)]
    return [Begin(draft.settings()), *draft.remembering()]


def _teach(draft: Draft, context: Context) -> list[Effect]:
    setup = draft.settings().setup(draft.game)
    guide = with_names(draft.game.guide(draft.choices.mode, setup), short_names(setup.names))
    return [Read(HOW_TO_PLAY, lambda page: chapters_of(guide))]
