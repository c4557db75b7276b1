"""The Fuel Station, where Loki hands a bonus token to everyone but the first to arrive."""

from rules_core.engine import Card, Cards, Event, Flow, Icon, Option, Tone, choose, mention
from rules_core.games.cosmic_race.advice import favouring, worth_of_bonus
from rules_core.games.cosmic_race.bonuses import effect_of
from rules_core.games.cosmic_race.components import Bonus
from rules_core.games.cosmic_race.contest import mention_racer, racer_id, seat_of
from rules_core.games.cosmic_race.race import Race

_RULE = "The furthest behind picks a bonus first"


def deal_bonuses_if_due(race: Race) -> Flow[None]:
    leader = race.first_at_station
    if leader is None or race.bonuses_are_dealt or race.is_over:
        return
    race.bonuses_are_dealt = True
    waiting = [seat for seat in race.racing_from(race.first) if seat != leader]
    yield Event(
        "fuel-station",
        f"{mention_racer(leader)} reaches the Fuel Station",
        "The others each get a bonus",
        tone=Tone.LOUD if waiting else Tone.QUIET,
        show=Cards([Card("Fuel Station", Icon.FUEL)]),
        owner=seat_of(leader),
        short=f"{mention_racer(leader)} is at the station",
    )
    takers: dict[Bonus, int] = {}
    while waiting:
        seat = yield from _next_to_pick(race, waiting)
        name = mention(seat)
        options = [_token_option(race, bonus, takers.get(bonus)) for bonus in Bonus]
        options = favouring(race, seat, options, worth_of_bonus)
        bonus = yield from choose(seat, "bonus", f"{name} picks a bonus", options, why=_RULE)
        race.pilots[seat].bonus = bonus
        takers[bonus] = seat
        waiting.remove(seat)
        text, short = f"{name} takes the {bonus.label} bonus", f"{name} takes {bonus.label}"
        # The next person's list says who took what, and has no room for news as well.
        tone = Tone.PLAIN if race.setup.bots.issuperset(waiting) else Tone.QUIET
        yield Event("bonus", text, _RULE, tone=tone, owner=seat, short=short)


def _token_option(race: Race, bonus: Bonus, taker: int | None) -> Option[Bonus]:
    effect = effect_of(bonus, race.setup)
    return Option(
        bonus.value,
        bonus.label,
        bonus,
        why=effect,
        detail=effect,
        # No picture helps here, so the list gets the whole screen.
        preview=list,
        unavailable="" if taker is None else f"{mention(taker)} took it",
    )


def _next_to_pick(race: Race, waiting: list[int]) -> Flow[int]:
    rows = {seat: race.track.ship_of(seat).space.row for seat in waiting}
    hindmost = [seat for seat in waiting if rows[seat] == min(rows.values())]
    # A bot has no age, and lets people go first.
    tied = [seat for seat in hindmost if seat not in race.setup.bots] or hindmost[:1]
    options = [Option(racer_id(seat), mention(seat), seat) for seat in tied]
    why = "On the same row, the youngest picks first"
    return (yield from choose(None, "youngest", "Who is youngest?", options, why=why))
