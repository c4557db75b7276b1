"""The game's secrets, stated apart from its mask."""

from rules_core.engine import LETTER_DIE


def scramble(state, seat, draws):
    others = [player for owner, player in enumerate(state.players) if owner != seat]
    redeal([state.movement.deck, *(player.hand for player in others)], draws)
    redeal([state.loot.deck, *(player.loot for player in others)], draws)
    for display in state.market.displays.values():
        redeal([display.deck], draws)
    for stacks in state.market.stacks.values():
        buried = [stack[:-1] for stack in stacks]
        redeal(buried, draws)
        for stack, cards in zip(stacks, buried, strict=True):
            stack[:-1] = cards
    for player in others:
        player.forecast = draws.below("forecast", 7)
        player.undisturbed = not player.undisturbed
    if seat is None or not state.players[seat].forecast:
        state.forecast = draws.pick("storm", LETTER_DIE.faces)


def redeal(piles, draws):
    cards = [card for pile in piles for card in pile]
    draws.shuffle("redeal", cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
