"""What a panel shows when no menu is open: the question, the curtain, the wait, the podium."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from firmware_py.screens.scenes import Place, Podium
from firmware_py.screens.shortening import price, small
from firmware_py.store.store import Progress
from firmware_py.submenus import Submenu, entries_at
from firmware_py.table.dialogs import Item, Sheet
from firmware_py.table.menus.home import home
from firmware_py.table.panel import Panel
from rules_core.engine import Match, Meter, Option, Prompt, Result, Text, Widget
from rules_core.engine.wording import verdict


def base(panel: Panel) -> Sheet:
    match = panel.table.match
    if match is None:
        if progress := panel.table.store.progress:
            bar = Meter(progress.percent // 10, 10, glance=True)
            return Sheet(_tidying(progress), pictures=[bar], note="Keep the power on")
        if panel.shared:
            return home(panel)
        waiting = Text(["Start a game on the shared panel"], glance=True)
        return Sheet("STARBOARD", pictures=[waiting], banner=True)
    if match.result:
        return _podium(panel, match, match.result)
    assert match.prompt is not None
    if not panel.shared and panel.seat is None and panel.table.seating.free_seats(match):
        return _seats_to_claim(panel, match)
    if not options_for(panel, match.prompt):
        return _waiting(panel, match, match.prompt)
    if not panel.may_show(match.prompt):
        if match.prompt.seat not in panel.table.seating.free_seats(match):
            return _waiting(panel, match, match.prompt)
        return _curtain(panel, match, match.prompt)
    return _question(panel, match, match.prompt, ())


def options_for(panel: Panel, prompt: Prompt) -> list[Option[Any]]:
    """A shared panel answers for anyone; a seat's own for that seat, or for the table."""
    return list(prompt.options) if panel.shared else prompt.options_for(panel.seat)


def answer(panel: Panel, option: Option[Any]) -> None:
    if not option.stay:
        panel.close_all()
        panel.reset_cursor()
    panel.table.play(lambda match: match.answer(option.id))


def _glance(panel: Panel) -> list[Widget]:
    return small(widget for widget in panel.table.view(panel.viewer) if widget.glance)


def _note(panel: Panel) -> str:
    said = panel.last_word
    note = said.text if said and said.visible_to(panel.viewer) else ""
    return f"{_warning(panel)} {note}".strip()


def _warning(panel: Panel) -> str:
    progress = panel.table.store.progress
    return " ".join(
        ["NOT SAVED!"] * panel.table.unsaved + ([_tidying(progress)] if progress else [])
    )


def _tidying(progress: Progress) -> str:
    return f"{'Repairing' if progress.is_repair else 'Updating'} saves: {progress.percent}%"


def _asked(match: Match, prompt: Prompt) -> str:
    names = match.setup.names
    if (seat := prompt.owner if prompt.seat is None else prompt.seat) is not None:
        return names[seat]
    return max((name for name in names if prompt.text.startswith(name)), key=len, default="")


def _question(panel: Panel, match: Match, prompt: Prompt, path: Submenu) -> Sheet:
    names = match.setup.names if panel.shared else None
    entries = entries_at(path, options_for(panel, prompt), names)
    items = [_item(panel, prompt, path, entry) for entry in entries]
    who = path[0] if path and path[0] in match.setup.names else _asked(match, prompt)
    heading = ": ".join(path[-2:]) if path else prompt.short or prompt.text
    note = _note(panel) if not path or panel.places.get(path) else ""
    return Sheet(heading, items, _glance(panel), note, who)


def _item(panel: Panel, prompt: Prompt, path: Submenu, entry: Option[Any] | Submenu) -> Item:
    if isinstance(entry, tuple):
        submenu = partial(_open_submenu, panel, prompt, entry)
        return Item(entry[-1], submenu, f"/{entry[-1]}", opens=True)
    return Item(
        entry.short or entry.label,
        partial(_choose, panel, entry, path),
        entry.id,
        entry.key,
        mark=entry.mark,
        preview=entry.preview and (lambda: small(entry.preview() if entry.preview else ())),
        note=". ".join(
            filter(None, [f"Costs {price(entry.cost)}" * bool(entry.cost), entry.detail])
        ),
        why=entry.why,
    )


def _choose(panel: Panel, option: Option[Any], path: Submenu) -> None:
    if option.stay:
        for depth in range(1, len(path) + 1):
            panel.places[path[:depth]] = f"/{path[depth]}" if depth < len(path) else option.id
    answer(panel, option)


def _open_submenu(panel: Panel, asked: Prompt, path: Submenu) -> None:
    def submenu(panel: Panel) -> Sheet | None:
        match = panel.table.match
        prompt = match.prompt if match else None
        if not match or not prompt or (prompt.seat, prompt.ask) != (asked.seat, asked.ask):
            return None
        if not panel.may_show(prompt):
            return None
        sheet = _question(panel, match, prompt, path)
        return sheet if sheet.items else None

    panel.open(submenu, panel.places.get(path, ""))


def _waiting(panel: Panel, match: Match, prompt: Prompt) -> Sheet:
    asked = _asked(match, prompt) or "the table"
    who = "" if panel.seat is None else match.setup.names[panel.seat]
    heading = f"{who} waits for {asked}" if who else f"Waiting for {asked}"
    return Sheet(heading, (), _glance(panel), _note(panel), who)


def _curtain(panel: Panel, match: Match, prompt: Prompt) -> Sheet:
    def lift() -> None:
        panel.curtain_lifted_for = prompt.seat

    words = Text([_asked(match, prompt), "Others: look away"], large=True)
    return Sheet("Secret! Pass the box to", [Item("Show", lift)], [words], _note(panel))


def _seats_to_claim(panel: Panel, match: Match) -> Sheet:
    names = [match.setup.names[seat] for seat in panel.table.seating.free_seats(match)]
    items = [Item(name, partial(panel.table.seating.claim, panel.id, name)) for name in names]
    return Sheet("Who sits here?", items, note="OK takes the seat")


def _podium_of(names: Sequence[str], result: Result) -> Podium:
    return Podium([Place(names[s], result.scores[s], s in result.winners) for s in result.ranking])


def _podium(panel: Panel, match: Match, result: Result) -> Sheet:
    names = match.setup.names
    items = [
        Item("Play again", panel.table.play_again),
        panel.submenu("Games", home),
    ]
    heading = verdict(names, result.winners, result.headline)
    who = next((names[seat] for seat in result.winners if heading.startswith(names[seat])), "")
    return Sheet(heading, items, [_podium_of(names, result)], _warning(panel), who)
