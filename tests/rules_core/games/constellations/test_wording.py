"""Whole words for any screen, and players by seat."""

import re

import pytest

from rules_core.engine import Counter, Tone
from rules_core.games.constellations import GAME
from tests.rules_core import wording
from tests.rules_core.games.constellations.table import BLUE, RED, Table, claims

each_table = pytest.mark.parametrize(
    ("mode", "players"), [(mode, players) for mode in GAME.modes for players in (2, 4)]
)
ABBREVIATION = re.compile(
    r"\b[ABGDS]{2,}\b|\b\d*[BGDS]\b|\b\d*A$|\b(pts|v|1st|2nd)\b|\+|(?<!numeral )\b[IVX]+\b"
)
NOT_READ = wording.NOT_READ | {"short_cost", "facts", "token"}


@each_table
def test_nothing_is_abbreviated_outside_the_short_forms(mode, players):
    for match in wording.hinted_game(GAME, mode, players, seed=players):
        words = wording.texts([wording.shown_by_match(match, players), match.news], NOT_READ)
        assert [text for text in words if ABBREVIATION.search(text)] == []


@each_table
def test_players_are_mentioned_by_seat_so_that_no_name_can_be_taken_for_a_word(mode, players):
    wording.check_that_names_change_no_words(GAME, mode, players, NOT_READ)


@each_table
def test_a_question_begins_with_its_player_and_an_event_names_its_owner(mode, players):
    for match in wording.hinted_game(GAME, mode, players, seed=2):
        wording.check_that_the_question_and_news_name_their_players(
            match, players, of_several=("teams", "match")
        )


def titled(table, title, seat=None):
    return next(widget for widget in table.view(seat) if widget.title == title)


def test_a_name_that_begins_a_word_of_the_game_leaves_that_word_alone():
    table = Table("ABG", "ADD", names=["Ro", "Al"])
    table.play("ABAD")
    (match,) = [event for event in table.events if event.kind == "match"]
    pairs = [event.text for event in table.events if event.kind == "slot"]
    assert pairs == ["Alpha against Alpha: Al wins both", "Beta against Delta: Ro wins both"]
    assert match.text == "Al and Ro win 2 stars each"
    assert match.short == "Al wins AA. Ro wins BD"
    assert match.show.short.row_titles == ["Ro\nlaid", "Al\nguessed"]


def test_the_star_being_guessed_is_lit_and_a_supernova_comes_with_a_warning():
    table = Table("ABG", "ADS")
    for played, lit in ("AB", [True, False]), ("D", [False, True]):
        table.play(played)
        assert [
            card.current for card in titled(table, "This match, laid by Red", BLUE).short.cards
        ] == lit
        assert table.prompt.option("supernova").detail == "A Supernova always loses"


def test_the_match_says_whose_each_star_is():
    table = Table("ABG", "ADD", "GGD", names=["Ro", "Al", "Cy"])
    table.play("ABG")
    pairs = titled(table, "This match, laid by Ro", RED)
    labels = [card.label for card in pairs.cards]
    assert labels == ["Ro: Alpha", "Ro: Beta", "Al to guess", "Cy: Gamma"]
    assert pairs.short.title == "This match"


def test_guesses_that_the_box_plays_are_explained_once():
    table = Table("ABG", "AA")
    table.play("AB")
    told = [event.text for event in table.events if event.tone is Tone.PLAIN]
    assert told[1:] == ["Blue has only 2 Alpha left, so the box guesses with both"]


def test_the_mover_sees_the_score_and_the_star_just_drawn():
    table = Table("AA", "BB", pile="G", has_drawn=False, claims=claims(BLUE, 3))
    _, score, hand = (widget.short for widget in table.view(RED) if widget.glance)
    assert [(row.name, *row.values) for row in score.rows] == [("You", "0"), ("Rival", "3")]
    assert hand.title == "Hand\n(G new)"
    assert table.runner.masked(BLUE).drawn == {}


def test_a_claim_says_what_it_costs_before_and_after():
    table = Table("AABDS", "GG")
    option = table.prompt.option("claim-lyra")
    assert (option.label, option.short) == ("Claim Lyra for 4 points", "Claim Lyra +4")
    assert option.cost == [Counter("Alpha", 2), Counter("Delta", 1), Counter("Supernova", 1)]
    table.answer("claim-lyra")
    claim = table.events[0]
    assert claim.text == "Red claims Lyra for 4 points, paying 2 Alpha, 1 Delta and 1 Supernova"
    assert claim.short == "Red claims Lyra +4. Score: Red 4, Blue 0. Left to claim: 14"
    assert (claim.owner, option.short_cost) == (RED, "AAD + Supernova as A")


def test_the_sky_lists_each_price_by_name_and_by_initial():
    sky = titled(Table("ABG", "GG"), "Constellations to claim")
    assert [row.values for row in sky.rows] == [
        ["3 Alpha and 1 Delta", "4"],
        ["2 Beta and 2 Gamma", "4"],
    ]
    assert [row.values for row in sky.short.rows] == [["AAAD", "+4"], ["BBGG", "+4"]]


def test_a_draw_is_told_to_its_owner_as_theirs():
    _, drawn = Table("AA", "BB", pile="G", has_drawn=False).events
    assert (drawn.text, drawn.to_owner) == ("Red drew 1 Gamma", "You drew 1 Gamma")


def test_the_cards_are_counted_where_they_lie():
    assert titled(Table("ABG", "GG", pile="DDDD", discards="S"), "Cards").items == [
        Counter("in Red's hand", 3),
        Counter("in Blue's hand", 2),
        Counter("in the star pile", 4),
        Counter("discarded", 1),
        Counter("constellations left", 15),
    ]


@each_table
def test_every_question_has_a_tip(mode, players):
    for match in wording.hinted_game(GAME, mode, players, seed=3):
        if match.step == 0:
            tips = GAME.guide(mode, match.setup).tips
        assert match.prompt is None or 0 < len(tips[match.prompt.ask]) <= 70


def listed(table):
    return {option.id: option.unavailable for option in table.prompt.listed}


def usual(table):
    return [option.id for option in table.prompt.options if option.usual]


def test_a_constellation_out_of_reach_is_listed_with_what_it_lacks():
    assert listed(Table("AAB", "GG"))["claim-lyra"] == "You lack 1 Alpha and 1 Delta"
    assert listed(Table("AAS", "GG"))["claim-lyra"] == "You lack 1 Alpha or Delta"
    assert listed(Table("BBS", "GG"))["claim-lyra"] == "You lack 3 Alpha or Delta"
    assert listed(Table("DBS", "GG"))["claim-lyra"] == "You lack 2 Alpha"


def test_the_cursor_starts_on_a_claim_or_else_on_a_star_to_spare():
    assert usual(Table("AAADG", "GG")) == ["claim-lyra"]
    assert usual(Table("AABDD", "GG")) == ["delta"]


def test_a_player_who_must_claim_is_told_why_the_stars_cannot_be_laid():
    table = Table("AAAD", "GG", turns_unclaimed=20)
    assert (table.options, listed(table)["alpha"]) == (["claim-lyra"], "You have to claim now")


def test_a_star_is_counted_and_aimed_and_the_others_see_what_is_going_on():
    table = Table("ABG", "ADD", "GGD", names=["Ro", "Al", "Cy"])
    assert table.prompt.option("alpha").label == "Lay Alpha against Al, 1 of 2"
    table.play("A")
    assert table.prompt.option("beta").label == "Lay Beta against Cy, 2 of 2"
    assert table.prompt.cover.text == "Ro is laying a star against Cy"


def test_a_guess_follows_the_news_of_the_laying_and_is_called_a_guess():
    table = Table("ABG", "ADD")
    table.play("AB")
    assert [e.short for e in table.events if e.tone is Tone.PLAIN] == ["2 stars are laid face down"]
    assert table.prompt.option("delta").label == "Guess Delta"
    table.play("D")
    assert table.events[0].text == "Blue guesses Delta"


@pytest.mark.parametrize(
    ("guesses", "why"),
    [
        ("AB", "Both guesses were right"),
        ("BA", "Both guesses were wrong"),
        ("AD", "One right guess, one wrong"),
        ("AS", "A Supernova always loses"),
    ],
)
def test_a_match_is_explained_in_one_line(guesses, why):
    table = Table("ABG", "ABDS")
    table.play("AB" + guesses)
    assert [event.why for event in table.events if event.kind == "match"] == [why]


def test_a_claim_tells_its_set_bonus_with_the_score_that_includes_it():
    table = Table("AAAD", "GG", claims=claims(RED, 4, 4))
    table.answer("claim-lyra")
    assert table.events[0].short.startswith("Red claims Lyra +4, set bonus +2. Score: Red 14,")


def test_the_game_ends_with_the_table_of_cards_bonus_and_points():
    table = Table("AAAD", "GG", claims=claims(BLUE, *[3] * 14))
    table.answer("claim-lyra")
    rows = table.events[-1].show.rows
    assert [row.values for row in rows] == [["1", "0", "4"], ["14", "2", "44"]]
