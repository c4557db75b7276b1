"""Who starts: most hits, then the highest total, then the best kobold voice, then a coin."""

from collections.abc import Mapping, Sequence

from rules_core.engine import (
    Event,
    Flow,
    Option,
    Pool,
    Tone,
    choose,
    counted,
    listed,
    mention,
    number_options,
    pick,
)
from rules_core.games.kobold_racing.contest import C, Contest
from rules_core.games.kobold_racing.pack import Initiative
from rules_core.games.kobold_racing.rolls import throw

_MOST_HITS = "The most initiative hits go first"
_HIGHEST_TOTAL = "The highest total breaks a tie on hits"
_BEST_VOICE = "The best kobold voice breaks a tie on totals"
_COIN = "When all else ties, a coin decides"
_TIE_BREAKS = {_HIGHEST_TOTAL: "higher total", _BEST_VOICE: "best voice", _COIN: "coin toss"}


def roll_initiative(contest: Contest[C], card: Initiative, npc_turns: Sequence[int]) -> Flow[None]:
    """Set the order of play: to the right, which is down the seats, and the NPCs last."""
    seats = contest.setup.seats
    if len(seats) > 1:
        contest.mover, why = yield from _first_player(contest, card)
        text = f"{mention(contest.mover)} goes first"
        short = f"{text}: {_TIE_BREAKS.get(why, 'best roll')}"
        yield Event("first-player", text, why, owner=contest.mover, short=short)
    contest.order = [*((contest.mover - turn) % len(seats) for turn in seats), *npc_turns]


def _first_player(contest: Contest[C], card: Initiative) -> Flow[tuple[int, str]]:
    pools = {}
    for cart in contest.players:
        pool = (yield from throw(cart, card.dice, card.dc, "initiative", _MOST_HITS)).pool
        pools[cart.number] = pool
        yield _initiative_news(cart.number, pool)
    tied = _best({seat: pool.value for seat, pool in pools.items()})
    if len(tied) == 1:
        return tied[0], _MOST_HITS
    totals = {}
    for seat in tied:
        totals[seat] = yield from _total(contest, seat, pools[seat], card)
    tied = _best(totals)
    if len(tied) == 1:
        return tied[0], _HIGHEST_TOTAL
    if (seat_with_voice := (yield from _best_voice(contest, tied))) is not None:
        return seat_with_voice, _BEST_VOICE
    return (yield from pick("coin", tied)), _COIN


def _initiative_news(seat: int, pool: Pool) -> Event:
    """The table has seen its own dice already."""
    name, hits, pips = mention(seat), counted(pool.value, "hit"), list(map(str, pool.pips))
    if not pips:
        return Event("initiative", f"{name} rolls {hits}", _MOST_HITS, tone=Tone.QUIET, owner=seat)
    text = f"{name} rolls {listed(pips)} to go first: {hits}"
    short = f"{name} rolls {', '.join(pips)} to go first"
    return Event("initiative", text, _MOST_HITS, owner=seat, short=short)


def _best(scores: Mapping[int, int]) -> list[int]:
    return [seat for seat, score in scores.items() if score == max(scores.values())]


def _total(contest: Contest[C], seat: int, pool: Pool, card: Initiative) -> Flow[int]:
    """The table entered only its hits, so it is asked for a total that those allow."""
    if pool.pips:
        return sum(pool.pips)
    hits, misses = pool.value, card.dice - pool.value
    totals = range(hits * card.dc + misses, hits * 6 + misses * (card.dc - 1) + 1)
    text = f"{mention(seat)}: your dice add up to?"
    return (yield from choose(seat, "total", text, number_options(totals), why=_HIGHEST_TOTAL))


def _best_voice(contest: Contest[C], tied: list[int]) -> Flow[int | None]:
    """None calls for the coin, as does a tie with a bot, which has no voice."""
    if contest.setup.bots.intersection(tied):
        return None
    options: list[Option[int | None]] = [
        *(Option(f"seat-{seat}", mention(seat), seat) for seat in tied),
        Option("flip", "Flip a coin", None),
    ]
    names = listed([mention(seat) for seat in tied])
    text = f'{names} tie to go first. Whose "Deadly Kobold Racing!" is best?'
    short = "Tied to go first: who has the best kobold voice?"
    return (yield from choose(None, "best-voice", text, options, why=_BEST_VOICE, short=short))
