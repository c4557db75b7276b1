"""What referee mode shows."""

from rules_core.engine import Checklist, Icon, Orbits
from tests.rules_core.games.blast_off.table import BLUE, RED, Board


def test_the_glance_is_the_orbits_with_the_movers_goal():
    board = Board(moon=3)
    board.fly(RED, 8, 9, needs="Jupiter")
    (orbits,) = [widget for widget in board.view() if widget.glance]
    assert isinstance(orbits, Orbits)
    assert [orbits.rings[ring] for ring in orbits.lit] == ["M"]
    (goal,) = [body for body in orbits.bodies if body.goal]
    assert (goal.label, orbits.rings[goal.ring], goal.rings, goal.spokes) == ("Jupiter", "12", 2, 2)
    assert [(b.ring, b.spoke) for b in orbits.bodies if b.icon is Icon.MOON] == [(7, 2)]
    tokens = {body.token: (body.ring, body.spoke) for body in orbits.bodies if body.token}
    assert tokens == {"R": (8, 8), "B": (-1, 0)}


def test_a_seat_sees_its_own_checklist_on_anyones_turn():
    board = Board()
    board.needs(BLUE, "Mars")

    def current(seat):
        (ticks,) = [widget for widget in board.view(seat) if isinstance(widget, Checklist)]
        return [item.label for item in ticks.items if item.current]

    assert (current(None), current(BLUE)) == (["Venus"], ["Mars"])
