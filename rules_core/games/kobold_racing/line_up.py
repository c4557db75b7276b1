"""Before a refereed race: choosing kobolds, and taking places at the start."""

from collections.abc import Iterator, Set
from functools import partial

from msgspec.structs import replace

from rules_core.engine import Event, Flow, Option, Tone, choose, counted, key_for, listed, mention
from rules_core.games.kobold_racing.contest import NPC_DEFENCE
from rules_core.games.kobold_racing.guide import opening, rival_carts
from rules_core.games.kobold_racing.initiative import roll_initiative
from rules_core.games.kobold_racing.pack import MOST_ABREAST, Kobold, Npc
from rules_core.games.kobold_racing.race import Race, Racer
from rules_core.games.kobold_racing.sheets import (
    sheet_heading,
    sheet_lines,
    sheet_preview,
    sheet_summary,
)
from rules_core.games.kobold_racing.track import Square
from rules_core.games.kobold_racing.variants import NPCS_AHEAD, START
from rules_core.games.kobold_racing.views import token_of

_CLASH_RULE = "Whoever plays fewer racing games gets the kobold"


def set_up(race: Race) -> Flow[None]:
    pack = race.setup.pack
    race.deck = [card for card, item in enumerate(pack.items) for _ in range(item.copies)]
    yield opening(race)
    kobolds = yield from _choose_kobolds(race)
    for seat in race.setup.seats:
        yield from _line_up_player(race, seat, kobolds[seat])
    yield from _take_head_starts(race)
    for number, npc in race.npc_sheets.items():
        _line_up_npc(race, number, npc)
    if race.npcs:
        yield _rivals_line_up(race)
    yield from roll_initiative(race, pack.initiative, list(race.npc_sheets))


def _rivals_line_up(race: Race) -> Event:
    names = listed([f"{token_of(race, npc)} is {npc.name}" for npc in race.npcs])
    text = f"The box drives {counted(len(race.npcs), 'rival')}: {names}"
    short = f"{rival_carts(race)} on the track are rivals, driven by the box"
    return Event("rivals", text, "If one wins, you all lose", tone=Tone.LOUD, short=short)


def _choose_kobolds(race: Race) -> Flow[dict[int, int]]:
    """Each seat's sheet. None is used twice until all have been used."""
    chosen: dict[int, int] = {}
    holders: dict[int, int] = {}
    for seat in race.setup.seats:
        if len(holders) == len(race.setup.pack.kobolds):
            holders.clear()
        kobold = yield from _choose_kobold(race, seat, holders, may_clash=True)
        if kobold in holders:
            holders[kobold], loser = yield from _settle_clash(race, seat, holders[kobold])
            kobold = yield from _choose_kobold(race, loser, holders, may_clash=False)
            holders[kobold] = loser
        else:
            holders[kobold] = seat
        chosen |= {holder: sheet for sheet, holder in holders.items()}
    return chosen


def _choose_kobold(race: Race, seat: int, holders: dict[int, int], *, may_clash: bool) -> Flow[int]:
    name, sheets = mention(seat), race.setup.pack.kobolds
    free = [number for number in range(len(sheets)) if number not in holders]
    options = [
        _kobold_option(number, sheets[number], is_taken=number in holders)
        for number in (free + list(holders) if may_clash else free)
    ]
    kobold = yield from choose(seat, "kobold", f"{name} picks a kobold", options)
    text = f"{name} picks {sheets[kobold].name}"
    yield Event("kobold", text, "One kobold each", tone=Tone.QUIET, owner=seat)
    return kobold


def _kobold_option(number: int, sheet: Kobold, *, is_taken: bool) -> Option[int]:
    return Option(
        sheet.id,
        sheet_heading(sheet),
        number,
        short=sheet.name,
        group=("Taken",) if is_taken else (),
        why=_CLASH_RULE if is_taken else lambda: ". ".join(sheet_lines(sheet)),
        detail=sheet_summary(sheet),
        preview=partial(sheet_preview, sheet),
    )


def _settle_clash(race: Race, claimant: int, holder: int) -> Flow[tuple[int, int]]:
    """Who gets the kobold, and who picks again. A bot has played more races than anyone."""
    if holder in race.setup.bots:
        return claimant, holder
    options = [
        Option(f"seat-{winner}", mention(winner), (winner, loser))
        for winner, loser in ((holder, claimant), (claimant, holder))
    ]
    text = "Who plays fewer racing games?"
    return (yield from choose(None, "clash", text, options, why=_CLASH_RULE))


def _line_up_player(race: Race, seat: int, kobold: int) -> Flow[None]:
    name, sheet = mention(seat), race.setup.pack.kobolds[kobold]
    line = 1 + seat % 2 if race.setup.players > MOST_ABREAST else 1
    options = _lane_options(race, line, for_bot=seat in race.setup.bots)
    why = f"Up to {MOST_ABREAST} players start on line 1; more take lines 1 and 2 by turns"
    square = yield from choose(seat, "start", f"{name} picks a lane", options, why=why)
    player = Racer(
        number=seat,
        name=race.setup.names[seat],
        top_gear=len(sheet.gears),
        weight=sheet.weight,
        physical=sheet.physical,
        magic=sheet.magic,
        square=square,
        kobold=kobold,
        hp=sheet.hp,
    )
    race.carts.append(player)
    yield Event("line-up", f"{name} starts on {square}", why, tone=Tone.QUIET, owner=seat)


def _lane_options(race: Race, line: int, *, for_bot: bool) -> list[Option[Square]]:
    """The cursor starts in a lane that will have nobody straight ahead, if there is one."""
    if for_bot:
        return list(map(_plain_lane, _free_squares(race, line)))
    ahead = rivals_ahead(race)
    clear = [square for square in _free_squares(race, line) if square.lane not in ahead]
    is_staggered = any(map(race.head_start, race.track.lanes))

    def offer(square: Square) -> Option[Square]:
        lane, holder = square.lane, race.occupant(square)
        if lane in ahead:
            detail = f"{ahead[lane].name} will start just ahead"
        elif squares := race.head_start(lane):
            detail = f"A head start of {counted(squares, 'square')}"
        elif is_staggered:
            detail = "A quick lane: no head start"
        else:
            detail = "No rival will start just ahead" if ahead else ""
        return replace(
            _plain_lane(square),
            key=key_for(lane),
            mark=staggered(race, square, race.barrels).place,
            detail="" if holder else detail,
            usual=square in clear[:1],
            unavailable=f"{holder.mention} starts there" if holder else "",
        )

    return list(map(offer, race.track.open_squares(line)))


def _plain_lane(square: Square) -> Option[Square]:
    return Option(f"lane-{square.lane}", f"Lane {square.lane}", square)


def _take_head_starts(race: Race) -> Flow[None]:
    """Those in front go first, to make room."""
    for player in sorted(race.players, key=lambda player: -player.square.line):
        lined_up, player.square = player.square, staggered(race, player.square, race.taken())
        if squares := player.square.line - lined_up.line:
            text = f"{player.mention} starts {counted(squares, 'square')} ahead"
            why = "House rule: a slower lane has a head start"
            yield Event("head-start", text, why, tone=Tone.QUIET, owner=player.seat)


def staggered(race: Race, square: Square, taken: Set[Square]) -> Square:
    """A head start stops short of anything in the way, and of the finish."""
    squares = min(race.head_start(square.lane), race.track.finish - 1 - square.line)
    return [square, *race.track.run_from(square, squares, taken)][-1]


def rivals_ahead(race: Race) -> dict[int, Npc]:
    """By lane. Where players take line 2 as well, the NPCs' places are not yet known."""
    if race.setup.players > MOST_ABREAST or race.setup.options[START] != NPCS_AHEAD:
        return {}
    places = zip(_free_squares(race, 2), race.npc_sheets.values(), strict=False)
    return {square.lane: npc for square, npc in places}


def _line_up_npc(race: Race, number: int, npc: Npc) -> None:
    first_two = (2, 1) if race.setup.options[START] == NPCS_AHEAD else (1, 2)
    # Only a narrow map needs more than the first two lines.
    lines = (*first_two, *range(3, race.track.finish))
    square = next(square for line in lines for square in _free_squares(race, line))
    race.carts.append(Racer.for_npc(number, npc, magic=NPC_DEFENCE, square=square))


def _free_squares(race: Race, line: int) -> Iterator[Square]:
    return filter(race.is_free, race.track.open_squares(line))
