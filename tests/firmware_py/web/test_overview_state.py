"""What the table view is told of a game."""

from firmware_py.web.overview_state import overview_state
from rules_core.engine import Cue, Dice, Event, Overview, leaders

ATTACK = Event("attack", "Red attacks", show=Dice(["6", "2"]), owner=0)


def dice_are_over(events, turn):
    return overview_state(Overview(), events, turn, None)["roll"]["over"]


def test_dice_lie_until_their_turn_is_over():
    assert not dice_are_over([Event("damage", "Blue is hit", owner=1), ATTACK], turn=0)
    assert dice_are_over([ATTACK], turn=1)
    assert dice_are_over([Event("shift", "Red shifts", cue=Cue.TURN, owner=0), ATTACK], turn=0)


def test_nobody_leads_while_all_are_level_or_a_rival_is_not_behind():
    assert leaders([3, 5, 5]) == [1, 2]
    assert leaders([5], rivals=[4]) == [0]
    assert leaders([2, 2]) == leaders([3, 5], rivals=[5]) == leaders([3, 5], rivals=[6]) == []
