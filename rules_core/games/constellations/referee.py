"""Referee mode: the box holds both decks and every hand."""

from msgspec.structs import replace

from rules_core.engine import (
    Cover,
    Event,
    Flow,
    Level,
    Option,
    Result,
    Rules,
    Tone,
    choose,
    mention,
)
from rules_core.games.constellations import bot, corrections, easy_bot, hard_bot, views
from rules_core.games.constellations.claiming import (
    Purchase,
    claim,
    claim_options,
    claims_out_of_reach,
)
from rules_core.games.constellations.cosmos import Cosmos, mask, start
from rules_core.games.constellations.drawing import deal, draw_for_turn
from rules_core.games.constellations.guide import referee_guide
from rules_core.games.constellations.matching import aim_of, line_up, play_match, star_options
from rules_core.games.constellations.options import forces_claims, skips_first_draw
from rules_core.games.constellations.overview import referee_overview
from rules_core.games.constellations.scoring import final_result, pick_first_player
from rules_core.games.constellations.stars import Star


def set_up(cosmos: Cosmos) -> Flow[None]:
    yield from deal(cosmos)
    cosmos.first = cosmos.mover = yield from pick_first_player(cosmos)
    cosmos.has_drawn = skips_first_draw(cosmos.setup)


def take_turn(cosmos: Cosmos) -> Flow[None]:
    # The draw is a stretch of its own, so that the table can correct at the question after it.
    if not cosmos.has_drawn:
        yield from draw_for_turn(cosmos)
        cosmos.has_drawn = True
        return
    action = yield from _choose_action(cosmos)
    if isinstance(action, Purchase):
        yield from claim(cosmos, action)
        cosmos.turns_unclaimed = 0
        if not cosmos.unclaimed:
            yield _final_score(cosmos)
    else:
        yield from play_match(cosmos, action)
        yield from _lose_patience(cosmos)
    cosmos.mover, cosmos.has_drawn = cosmos.left_of(cosmos.mover), False


def _final_score(cosmos: Cosmos) -> Event:
    text, why = "Every constellation is claimed. The most points win", "Points include set bonuses"
    table = views.scoreboard(cosmos, None, glance=False)
    return Event("scores", text, why, tone=Tone.LOUD, show=table)


def _choose_action(cosmos: Cosmos) -> Flow[Purchase | Star]:
    """One question, worded alike for any hand: nobody learns whether the mover could claim."""
    seat = cosmos.mover
    claims = claim_options(cosmos)
    stars = star_options(cosmos, seat, "Lay", aim_of(cosmos, line_up(cosmos)[0], 1))
    if claims:
        duty = "You have to claim now" * (cosmos.turns_unclaimed >= cosmos.patience)
        stars = [replace(star, usual=False, unavailable=duty) for star in stars]
    # Those out of reach come last, which leaves the shortcut keys to what can be played.
    options: list[Option[Purchase | Star]] = [*claims, *stars, *claims_out_of_reach(cosmos)]
    name, rival = mention(seat), mention(cosmos.left_of(seat))
    owed, few = ("a star", "a star") if cosmos.in_teams else ("two stars", "2 stars")
    text, short = f"{name}: claim a constellation or lay {owed}", f"{name}: claim or lay {few}"
    cover = Cover(seat, f"{name} may claim a constellation or lay {owed}")
    why = f"Pay for a constellation, or lay a star face down against {rival}"
    return choose(seat, "turn", text, options, wait=True, cover=cover, why=why, short=short)


def _lose_patience(cosmos: Cosmos) -> Flow[None]:
    if forces_claims(cosmos.setup) and cosmos.turns_unclaimed < cosmos.patience:
        cosmos.turns_unclaimed += 1
        if cosmos.turns_unclaimed == cosmos.patience:
            why = f"{cosmos.patience} turns without a claim"
            text = "Whoever can claim a constellation now has to"
            yield Event("must-claim", text, why, short="Who can claim, must")


def result(cosmos: Cosmos) -> Result | None:
    return None if cosmos.unclaimed else final_result(cosmos)


def order_of_play(cosmos: Cosmos) -> list[int]:
    return [cosmos.left_of(cosmos.first, places) for places in cosmos.setup.seats]


RULES = Rules(
    state=Cosmos,
    start=start,
    set_up=set_up,
    turn=take_turn,
    result=result,
    view=views.view,
    overview=referee_overview,
    mask=mask,
    fields=corrections.referee_fields,
    bot=bot.play,
    other_bots={Level.EASY: easy_bot.play, Level.HARD: hard_bot.play},
    guide=referee_guide,
    order_of_play=order_of_play,
)
