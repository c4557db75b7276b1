"""Whose turn it is: round the table, with the Moon's extra turns put in first."""

from msgspec import Struct

TURNS_FOR_A_MOON_LANDING = 1
TURNS_FOR_BEING_CAUGHT = 2


class TurnOrder(Struct):
    taken: list[int]
    """Each seat's turns so far, with extra turns and the one in play."""
    mover: int = 0
    extra: bool = False
    """The mover is playing an owed turn."""
    next_regular: int = 0
    owed: list[int] = []
    """A seat for each extra turn. The last is played first."""

    @property
    def up_next(self) -> int:
        return self.owed[-1] if self.owed else self.next_regular

    def advance(self) -> None:
        if self.owed:
            self.mover, self.extra = self.owed.pop(), True
        else:
            self.give_regular_turn(self.next_regular)
        self.taken[self.mover] += 1

    def give_regular_turn(self, seat: int) -> None:
        self.mover, self.extra = seat, False
        self.next_regular = (seat + 1) % len(self.taken)

    def grant(self, seat: int, turns: int, most: int) -> None:
        """Owe a seat more turns. Beyond `most`, its oldest ones lapse."""
        self.owed += [seat] * turns
        while self.owed.count(seat) > most:
            self.owed.remove(seat)
