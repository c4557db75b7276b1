"""Deadly Kobold Racing from across the room: the track, the order of the race and the mover."""

from collections.abc import Iterator

from rules_core.engine import (
    Card,
    Cards,
    Counter,
    Icon,
    Overview,
    Roster,
    Row,
    Standing,
    Widget,
    leaders,
)
from rules_core.games.kobold_racing.race import Race, Racer
from rules_core.games.kobold_racing.track import Square
from rules_core.games.kobold_racing.views import gear_dial, token_of, track_grid

SKIPS = "Skips a turn"


def referee_overview(race: Race) -> Overview:
    track = track_grid(race, Square(1, 1))
    if not race.order:
        return Overview(board=track)
    players, rivals = ([cart.square.line for cart in carts] for carts in (race.players, race.npcs))
    standings = [_standing(race, player) for player in race.players]
    return Overview(standings, leaders(players, rivals), track, list(_beside_the_track(race)))


def _standing(race: Race, player: Racer) -> Standing:
    finish = race.track.finish
    note = SKIPS if player.skips else f"Gear {player.gear}"
    health = Counter("health", player.hp, Icon.HEART)
    return Standing(player.square.line, f"of {finish}", finish, note, [health])


def _beside_the_track(race: Race) -> Iterator[Widget]:
    if not (cart := race.cart).is_npc:
        yield gear_dial(cart)
        sheet, title = race.sheet(cart), f"{cart.mention}'s {race.sheet(cart).name}"
        actions = [Card(sheet.action.name), Card(sheet.full_action.name)]
        items = [Card(item.name, Icon.ITEM) for item in race.hand(cart)]
        yield Cards([*actions, *items], columns=2, title=title)
    if race.npcs:
        rows = [
            Row(f"{token_of(race, npc)} {npc.name}", [str(npc.square.line)], npc is cart)
            for npc in race.npcs
        ]
        yield Roster(["Line"], rows, title=_rivals_title(race))


def _rivals_title(race: Race) -> str:
    """It says who leads when no player does."""
    best = max(cart.square.line for cart in race.carts)
    front = [cart for cart in race.carts if cart.square.line == best]
    if not any(cart.is_npc for cart in front):
        return "Rivals"
    if not all(cart.is_npc for cart in front):
        return "Lead shared"
    return f"{front[0].name} leads" if len(front) == 1 else "Rivals lead"
