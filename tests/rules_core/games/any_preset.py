"""`check_game` draws its options at random. This leaves it only a preset's to draw."""

from dataclasses import replace


def held_to(game, preset):
    options = [
        replace(option, values=(preset.options.get(option.id, option.values[0]),))
        for option in game.options
    ]
    return replace(game, options=options)
