"""A kobold's sheet and cards in words: whole, and short for a small screen."""

from collections.abc import Sequence

from rules_core.engine import Text, Widget, counted
from rules_core.games.kobold_racing.effects import Attack, Heal
from rules_core.games.kobold_racing.pack import FullAction, Item, Kobold, Pace


def sheet_lines(sheet: Kobold) -> list[str]:
    return [
        *_figures(sheet),
        f"{sheet.action.name}: {sheet.action.effect.words}",
        f"{sheet.full_action.name}, in gear 1: {full_action_words(sheet, 1)}",
    ]


def sheet_preview(sheet: Kobold) -> list[Widget]:
    return [Text(sheet_lines(sheet), glance=True, short=Text(_short_figures(sheet)))]


def sheet_summary(sheet: Kobold) -> str:
    """Enough to tell the kobolds apart in a list."""
    return f"Health {sheet.hp}, weight {sheet.weight}. {sheet.action.effect.brief}"


def sheet_heading(sheet: Kobold) -> str:
    """Its name, and what the summary has no room for on a small screen."""
    power = f"{sheet.full_action.name} ({gist(sheet.full_action)})"
    return f"{sheet.name}: top speed {_top_speed(sheet)}, and {power}"


def _top_speed(sheet: Kobold) -> int:
    return max(speed for speed, _ in sheet.gears)


def gist(action: FullAction) -> str:
    """What it is good for, in any gear."""
    if action.jump:
        return "jump ahead"
    if action.collision_dice:
        return f"{counted(action.collision_dice, 'more die', 'more dice')} in a ram"
    if action.extra_speed > 0:
        return f"{action.extra_speed} more speed"
    if isinstance(action.then, Attack):
        return f"attack with {counted(action.then.dice, 'die', 'dice')}"
    if isinstance(action.then, Heal):
        return action.then.words
    return "swerve more" if action.swerves and action.speed is None else "a move of its own"


def sheet_page(title: str, sheet: Kobold, gear: int, hand: Sequence[Item]) -> Text:
    action, full_action = sheet.action, sheet.full_action
    powers = [
        f"{action.name}: {action.effect.words}",
        f"{full_action.name}: {full_action_words(sheet, gear)}",
        *(f"{item.name}: {item.effect.words}" for item in hand),
    ]
    return Text([*_figures(sheet), *powers], title=title)


def full_action_words(sheet: Kobold, gear: int) -> str:
    action = sheet.full_action
    pace, dice = action.pace(sheet.pace(gear)), action.collision_dice
    parts = [
        f"jump {counted(gear, 'square')} ahead" if action.jump else pace.words,
        *([f"{counted(dice, 'more die', 'more dice')} in a collision"] if dice else []),
        *([f"then {action.then.words}"] if action.then else []),
    ]
    return ", ".join(parts)


def full_action_in_brief(sheet: Kobold, gear: int) -> str:
    """Two lines of a small screen, so that no phrase is split between pages."""
    action = sheet.full_action
    pace, dice = action.pace(sheet.pace(gear)), action.collision_dice
    if isinstance(action.then, Attack) and not action.jump and not dice:
        return f"Move {pace.speed}, then attack {action.then.reach_and_dice}"
    parts = [
        f"jump {counted(gear, 'square')} ahead" if action.jump else pace.brief,
        *([f"+{counted(dice, 'die', 'dice')} in a ram"] if dice else []),
        *([action.then.brief.lower()] if action.then else []),
    ]
    return f"Whole turn: {', '.join(parts)}"


def _figures(sheet: Kobold) -> list[str]:
    return [
        f"Health {sheet.hp}, weight {sheet.weight}",
        f"Physical defence {sheet.physical}, magic defence {sheet.magic}",
        *(f"Gear {gear}: {Pace(*pace).words}" for gear, pace in enumerate(sheet.gears, 1)),
    ]


def _short_figures(sheet: Kobold) -> list[str]:
    """Those that the summary under them leaves out."""
    swerves = [count for _, count in sheet.gears]
    fewest, most = min(swerves), max(swerves)
    return [
        f"Physical defence {sheet.physical}",
        f"Magic defence {sheet.magic}",
        f"Top speed {_top_speed(sheet)}",
        f"{fewest} to {most} swerves" if fewest < most else f"{counted(most, 'swerve')} a turn",
    ]
