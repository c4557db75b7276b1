"""Taking seats, leaving them, and letting phones in."""

from typing import assert_never

from firmware_py.table import actions
from firmware_py.table.actions import Actor, SeatAction
from firmware_py.table.news import News
from firmware_py.table.saving import Saving
from firmware_py.table.seating import Seating
from rules_core.engine import Refusal


def change_seats(
    seating: Seating, saving: Saving, news: News, actor: Actor, action: SeatAction
) -> None:
    setup = saving.current.match.setup if saving.current else None
    match action:
        case actions.ClaimSeat(seat):
            if setup is None or seat not in seating.free_seats(setup):
                raise Refusal("seat-taken", "That seat is taken")
            seating.claim(actor.id, setup.names[seat])
        case actions.FreeSeats(holders):
            seating.release(holders)
        case actions.AskToJoin(name):
            seating.knock(actor.id, name)
        case actions.Admit():
            _admit(seating, saving, action)
        case actions.AskToHost():
            seating.would_host |= {actor.id}
        case actions.NameHost(phone, is_host):
            seating.name_host(phone, is_host=is_host)
        case actions.TurnAway(phone, shuts_the_door):
            seating.waiting.pop(phone, None)
            seating.door_is_open &= not shuts_the_door
        case actions.OpenDoor():
            seating.door_is_open = True
        case actions.PanelsPresent(ids):
            _plug_in(seating, saving, news, ids)
        case actions.PhonesPresent(ids):
            seating.phones = ids
        case _:
            assert_never(action)


def _admit(seating: Seating, saving: Saving, admit: actions.Admit) -> None:
    """The seat takes the phone's name from here on. Only its own holder is put out."""
    phone, seat, saved = admit.phone, admit.seat, saving.current
    if (typed := seating.waiting.get(phone)) is None:
        raise Refusal("stale", "That phone is not asking now")
    names = saved.match.setup.names if saved else ()
    if saved and seat is not None:
        put_out = seating.holder_of(names[seat])
        seated = [name for other, name in enumerate(names) if other != seat]
    else:
        put_out = seating.holder_of(typed, besides=phone) if admit.takes_the_name else None
        seated = list(names) if saved and saved.match.result is None else []
    name = seating.spare_name(typed, seated, leaving=(phone, put_out))
    if saved and seat is not None and name != names[seat]:
        saved.match = saved.match.renamed(seat, name)
        saving.save()
    seating.release(filter(None, [put_out]))
    del seating.waiting[phone]
    seating.claim(phone, name)


def _plug_in(seating: Seating, saving: Saving, news: News, panels: frozenset[str]) -> None:
    """A seat whose panel has gone plays on the shared one."""
    gone, seating.panels = seating.panels - panels, panels
    seating.were_away |= gone
    for panel in gone:
        if saving.current and seating.seat_of(panel, saving.current.match.setup) is not None:
            why = f"{seating.claims[panel]} plays on the shared panel for now"
            news.announce("Panel unplugged", why)
