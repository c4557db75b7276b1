"""Losing and regaining HP."""

from rules_core.engine import Cue, Event, Flow, Tone
from rules_core.games.kobold_racing.contest import shake_npc
from rules_core.games.kobold_racing.effects import Shield
from rules_core.games.kobold_racing.race import Race, Racer


def hurt(race: Race, cart: Racer, damage: int, why: str) -> Flow[None]:
    """A cart that is out already takes no more."""
    if cart.is_npc:
        yield from shake_npc(cart, damage)
    elif damage and not cart.skips and not (yield from _shield(race, cart, damage)):
        cart.hp -= damage
        if cart.hp > 0:
            yield Event("damage", f"{cart.name} takes {damage}: {cart.hp} HP", why)
        else:
            yield Event("damage", f"{cart.name} takes {damage}", why, tone=Tone.QUIET)
            yield from _wreck(race, cart)


def heal(race: Race, player: Racer, hp: int) -> Flow[None]:
    player.hp = min(player.hp + hp, race.sheet(player).hp)
    yield Event("heal", f"{player.name} heals to {player.hp} HP", "Healing stops at full HP")


def _shield(race: Race, player: Racer, damage: int) -> Flow[bool]:
    for item in race.hand(player):
        if isinstance(item.effect, Shield) and damage >= item.effect.least:
            race.discard(player, item)
            why = f"It cancels the next damage of {item.effect.least} or more"
            yield Event("shield", f"{item.name} saves {player.name}", why)
            return True
    return False


def _wreck(race: Race, player: Racer) -> Flow[None]:
    player.hp, player.skips = race.sheet(player).hp, True
    player.drop_to(1)
    why = "At 0 HP: gear 1, full HP, and a turn skipped"
    yield Event("wreck", f"{player.name} is wrecked!", why, tone=Tone.LOUD, cue=Cue.ACCIDENT)
