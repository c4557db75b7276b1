"""A game that the host is setting up, as JSON for a phone, which keeps the choices."""

from msgspec.structs import replace

from firmware_py.table import draft as drafts
from firmware_py.table.draft import DICE_NOTES, HOUSE, MODE_NOTES, Choices, Draft
from firmware_py.table.page import Page
from firmware_py.web.tool_states import State
from rules_core.catalog import titles
from rules_core.engine import Game, Kind, Refusal

_MOST_TO_RESUME = 20


def games_on_offer(page: Page) -> State:
    assert page.library is not None
    on_the_table = page.game and page.game.saved_as
    unfinished = [
        {"id": saved.id, "title": saved.title, "names": saved.names, "moves": saved.step}
        for saved in page.library.saved_games(unfinished=True, most=_MOST_TO_RESUME)
        if saved.id != on_the_table
    ]
    return {"games": [*titles().items()], "unfinished": unfinished}


def draft_of(game: Game, choices: Choices | None, page: Page) -> Draft:
    """With no choices, those that the box itself would start from."""
    if choices is None:
        return drafts.draft_for(game, page)
    if choices.players not in game.player_counts or choices.mode not in game.modes:
        problem = f"{game.title} has no {choices.mode} mode for {choices.players} players"
        raise Refusal("bad-settings", problem)
    packs = drafts.packs_on_offer(game, page)
    if choices.pack != HOUSE and choices.pack not in packs:
        choices = replace(choices, pack=HOUSE)
    return Draft(game, choices, packs)


def setup_form(draft: Draft, page: Page) -> State:
    game, choices, names = draft.game, draft.choices, draft.seat_names()
    assert page.library is not None
    is_a_tool, in_play = game.kind is Kind.TOOL, page.game_in_play
    return {
        "game": game.id,
        "title": game.title,
        "about": game.about,
        "is_a_tool": is_a_tool,
        "choices": choices,
        "player_counts": [*game.player_counts],
        "seats": [{"name": name, "level": draft.levels.get(n)} for n, name in enumerate(names)],
        "names": drafts.names_on_offer(page),
        "phones": page.names_on_phones,
        "levels": game.modes[choices.mode].levels,
        "modes": [(mode, MODE_NOTES[mode]) for mode in game.modes],
        "dice": [*DICE_NOTES.items()],
        "preset": draft.preset.id,
        "presets": [(preset.id, preset.about) for preset in draft.presets if game.presets],
        "options": _options(draft),
        "packs": [
            {"key": key, "name": pack.name, "is_own": not pack.shipped, "problem": pack.problem}
            for key, pack in draft.packs.items()
        ],
        "titles": page.library.titles(game) if is_a_tool else [],
        "has_kit": game.kit is not None,
        "puts_away": in_play and in_play.title,
        "problem": problem_of(draft),
    }


def problem_of(draft: Draft) -> str:
    try:
        draft.settings()
    except Refusal as refusal:
        return str(refusal)
    return draft.pack.problem if draft.pack else ""


def _options(draft: Draft) -> list[State]:
    """They are drawn even while something that was typed is wrong."""
    untouched = replace(draft.choices, names={}, title="", options={})
    values = Draft(draft.game, untouched, draft.packs).settings().options | draft.choices.options
    names = draft.seat_names()
    return [
        {
            "id": option.id,
            "label": ("" if option.seat is None else f"{names[option.seat]}: ") + option.label,
            "about": option.about,
            "value": values[option.id],
            "values": option.values,
            "takes_a_number": option.number is not None,
        }
        for option in draft.options_that_matter
    ]
