"""What a seat may not know: other hands and loot, the order of every deck, and forecasts."""

from rules_core.games.uranus.referee.state import HIDDEN, GameState


def mask(state: GameState, seat: int | None) -> None:
    for owner, player in enumerate(state.players):
        if owner != seat:
            player.hand = [HIDDEN] * len(player.hand)
            player.loot = [HIDDEN] * len(player.loot)
            player.forecast, player.undisturbed = 0, False
    if seat is None or not state.players[seat].forecast:
        state.forecast = ""
    for pile in (state.movement, state.loot):
        pile.deck = [HIDDEN] * len(pile.deck)
    # Anyone can work out which cards the market's piles hold, so only their order is hidden.
    for display in state.market.displays.values():
        display.deck.sort()
    for stacks in state.market.stacks.values():
        buried = sorted(name for stack in stacks for name in stack[:-1])
        for stack in stacks:
            stack[:-1] = [buried.pop() for _ in stack[:-1]]
