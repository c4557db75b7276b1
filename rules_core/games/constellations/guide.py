"""How to play Constellations, at one table."""

from rules_core.engine import Guide, Lesson, Setup, counted, listed
from rules_core.games.constellations.drawing import FACE_UP, LEAST_HAND, OPENING_HAND
from rules_core.games.constellations.matching import star_cards, with_row_titles
from rules_core.games.constellations.options import forces_claims, skips_first_draw
from rules_core.games.constellations.pack import NUMERALS, SIZES, SkyPack
from rules_core.games.constellations.scoring import SET, SET_BONUS, TEAM_GAME, Contest, name_of
from rules_core.games.constellations.stars import FACES, NAMES, Star, in_words
from rules_core.games.constellations.views import scoreboard, sky

Table = Setup[SkyPack]

_ASSIST_TIPS = {"claim": "Play with your cards. Enter each claim: who, size, points."}
_REFEREE_TIPS = {
    "turn": "Pay the letters shown to claim, or lay two stars to win more.",
    "lay": "Lay the second star face down. You win each that is not guessed.",
    "answer": "Guess with a star from your hand. Right wins both, wrong loses yours.",
}
_TEAM_TIPS = _REFEREE_TIPS | {
    "turn": "Pay the letters shown to claim, or lay a star. Your partner lays too.",
    "lay": "Your partner laid a star. Lay one too: you win if it is not guessed.",
}


def assist_guide(setup: Table) -> Guide:
    set_up = [
        "Shuffle each deck.",
        f"Deal {OPENING_HAND} secret stars each. Turn up {FACE_UP} constellations.",
        "The box says who starts.",
    ]
    telling = [
        "The box only keeps the score. Tell it nothing of a match.",
        "For a claim, pick who made it, how many stars it cost, and its points.",
    ]
    points = setup.pack.constellations[0].points
    numeral = f"Take the card: its numeral, {NUMERALS[points]}, is its points. Another turns up."
    lessons = [*_opening(setup, set_up), *_playing(setup, numeral), _stalls(setup)]
    return Guide([*lessons, Lesson("Telling the box", telling), _end(setup)], tips=_ASSIST_TIPS)


def referee_guide(setup: Table) -> Guide:
    set_up = [
        f"The box holds every card. It deals {OPENING_HAND} stars each, and does the drawing.",
        "Hands are secret: pass the box when it asks.",
        "A big hand is stacked: 2xA is 2 Alpha.",
    ]
    playing = _playing(
        setup, "The letters are its cost, and the number its points. Another turns up."
    )
    tips = _TEAM_TIPS if setup.players == TEAM_GAME else _REFEREE_TIPS
    return Guide([*_opening(setup, set_up), *playing, _end(setup)], tips=tips)


def _opening(setup: Table, set_up: list[str]) -> list[Lesson]:
    goal = ["Win stars from the others, and spend them on constellations. The most points win."]
    letters = [f"{listed([f'{star} is {NAMES[star]}' for star in FACES])}."]
    return [
        Lesson("The goal", goal),
        Lesson("The stars", letters, star_cards(FACES)),
        Lesson("Set-up", set_up),
    ]


def _playing(setup: Table, reading_a_card: str) -> list[Lesson]:
    card = setup.pack.constellations[0]
    turn = [
        f"Anyone with under {LEAST_HAND} stars draws up to {LEAST_HAND}. Then you draw one.",
        "Now claim a constellation, or lay stars face down: that is a match.",
        "Turns go clockwise.",
    ]
    if skips_first_draw(setup):
        turn.append("House rule: there is no draw on the game's very first turn.")
    claim = [
        f"Discard {in_words(card.price)} to score {counted(card.points, 'point')}.",
        reading_a_card,
        "A Supernova pays for any star.",
    ]
    winning = [
        "A right guess: whoever guessed takes both stars.",
        "A wrong guess: whoever laid the star takes both.",
        "A Supernova always loses, laid or guessed. Two that meet are discarded.",
    ]
    pairs = star_cards([Star.ALPHA, Star.BETA, Star.ALPHA, Star.DELTA], columns=2)
    return [
        Lesson("A turn", turn),
        Lesson("A claim", claim, sky([card])),
        _match(setup),
        Lesson("Who wins a pair", winning, with_row_titles(pairs, "Laid", "Guessed")),
    ]


def _stalls(setup: Table) -> Lesson:
    pack = setup.pack
    lines = [
        "With no star to draw, shuffle the discards. With no discards either, hands above "
        f"{pack.stall_hand} lose random stars down to that.",
    ]
    if forces_claims(setup):
        wait = counted(pack.stall_rounds, "round")
        lines.append(f"House rule: after {wait} with no claim, whoever can claim must.")
    return Lesson("If play sticks", lines)


def _match(setup: Table) -> Lesson:
    if setup.players == TEAM_GAME:
        one, other = map(name_of, Contest(setup).sides)
        title = "A match in teams"
        lines = [
            "You and your partner each lay a star face down.",
            "The player on each one's left guesses it, with a star from their own hand.",
            f"{one} play against {other}. Partners sit opposite, and share points but not stars.",
        ]
    elif setup.players == 2:
        title = "A match for two"
        lines = [
            "Lay two stars face down.",
            "Your rival guesses each, with a star from their own hand.",
        ]
    else:
        title = "A match for three"
        lines = [
            "Lay two stars face down.",
            "Each rival guesses one, with a star from their own hand.",
        ]
    cards = star_cards([Star.UNSEEN] * 2 + [Star.ALPHA, Star.DELTA], columns=2)
    return Lesson(title, lines, with_row_titles(cards, "Laid", "Guessed"))


def _end(setup: Table) -> Lesson:
    lines = [
        f"Play until all {len(setup.pack.constellations)} constellations are claimed.",
        f"A constellation's size is how many stars it costs: {min(SIZES)} to {max(SIZES)}.",
        f"Claim {SET} of one size for a set, worth {SET_BONUS} more points.",
        "The score shows the cards claimed, the bonus for sets, and the points in all.",
        "The most points win. In a tie, the most constellations do.",
    ]
    return Lesson("The end", lines, scoreboard(Contest(setup), None, glance=False))
