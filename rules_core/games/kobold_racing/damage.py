"""Losing and regaining health."""

from rules_core.engine import Cue, Event, Flow, Icon, Meter, Tone
from rules_core.games.kobold_racing.contest import shake_npc
from rules_core.games.kobold_racing.effects import Shield
from rules_core.games.kobold_racing.race import Race, Racer


def hurt(race: Race, cart: Racer, damage: int, why: str) -> Flow[None]:
    """A cart that is out already takes no more."""
    if cart.is_npc:
        yield from shake_npc(cart, damage)
    elif damage and not cart.skips and not (yield from _shield(race, cart, damage)):
        cart.hp -= damage
        name = cart.mention
        if cart.hp > 0:
            text = f"{name} takes {damage} damage, and has {cart.hp} health left"
            short = f"{name} loses {damage} health: {cart.hp} left"
            left = Meter(cart.hp, race.sheet(cart).hp, Icon.HEART)
            yield Event(
                "damage", text, why, tone=Tone.LOUD, show=left, owner=cart.seat, short=short
            )
        else:
            text = f"{name} takes {damage} damage"
            yield Event("damage", text, why, tone=Tone.QUIET, owner=cart.seat)
            yield from _wreck(race, cart)


def heal(race: Race, player: Racer, hp: int) -> Flow[None]:
    player.hp = min(player.hp + hp, race.sheet(player).hp)
    text = f"{player.mention} heals to {player.hp} health"
    yield Event("heal", text, "Healing stops at full health", owner=player.seat)


def _shield(race: Race, player: Racer, damage: int) -> Flow[bool]:
    for item in race.hand(player):
        if isinstance(item.effect, Shield) and damage >= item.effect.least:
            race.discard(player, item)
            why = f"It cancels the next damage of {item.effect.least} or more"
            yield Event("shield", f"{item.name} saves {player.mention}", why, owner=player.seat)
            return True
    return False


def _wreck(race: Race, player: Racer) -> Flow[None]:
    player.hp, player.skips = race.sheet(player).hp, True
    player.drop_to(1)
    why = "At 0 health: gear 1, full health, and a turn skipped"
    short = f"{player.mention} is wrecked!"
    text = f"{player.mention} is wrecked: a turn skipped, then gear 1"
    yield Event(
        "wreck", text, why, tone=Tone.LOUD, cue=Cue.ACCIDENT, owner=player.seat, short=short
    )
