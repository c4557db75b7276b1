"""What a game is written with, and what plays it. These names are the engine's public ones."""

from rules_core.engine.corrections import Field, attribute_field
from rules_core.engine.dice import Pool, number_options, roll, roll_d6, roll_hits, roll_sum
from rules_core.engine.die import COLOUR_DIE, D6, HIT, LETTER_DIE, STORM_DICE, Die
from rules_core.engine.errors import BadFile, GameFault, Refusal, StarboardError
from rules_core.engine.events import Cue, Event, Tone
from rules_core.engine.game import BotSeat, Game, Mode, Result, Rules, Setup, TableOption
from rules_core.engine.kit import Board, Cut, Deck, Face, Handout, Kit
from rules_core.engine.match import Match
from rules_core.engine.migrations import Migration
from rules_core.engine.odds import face_odds, hit_odds, margin_odds, roll_off_why, storm_why
from rules_core.engine.packs import Name, Pack, PackPart
from rules_core.engine.requests import Flow, Option, choose, key_for, pick, shuffle, table_rolls
from rules_core.engine.runner import Prompt
from rules_core.engine.settings import DiceSource, Settings, agree
from rules_core.engine.shapes import Impossible, spelled_as
from rules_core.engine.turns import draw_first_player, turn_fields
from rules_core.engine.widgets import (
    Body,
    Card,
    Cards,
    Check,
    Checklist,
    Dial,
    Dice,
    Grid,
    Icon,
    Meter,
    Orbits,
    Piece,
    Roster,
    Row,
    Text,
    Widget,
)
from rules_core.engine.wording import counted

__all__ = [
    "COLOUR_DIE",
    "D6",
    "HIT",
    "LETTER_DIE",
    "STORM_DICE",
    "BadFile",
    "Board",
    "Body",
    "BotSeat",
    "Card",
    "Cards",
    "Check",
    "Checklist",
    "Cue",
    "Cut",
    "Deck",
    "Dial",
    "Dice",
    "DiceSource",
    "Die",
    "Event",
    "Face",
    "Field",
    "Flow",
    "Game",
    "GameFault",
    "Grid",
    "Handout",
    "Icon",
    "Impossible",
    "Kit",
    "Match",
    "Meter",
    "Migration",
    "Mode",
    "Name",
    "Option",
    "Orbits",
    "Pack",
    "PackPart",
    "Piece",
    "Pool",
    "Prompt",
    "Refusal",
    "Result",
    "Roster",
    "Row",
    "Rules",
    "Settings",
    "Setup",
    "StarboardError",
    "TableOption",
    "Text",
    "Tone",
    "Widget",
    "agree",
    "attribute_field",
    "choose",
    "counted",
    "draw_first_player",
    "face_odds",
    "hit_odds",
    "key_for",
    "margin_odds",
    "number_options",
    "pick",
    "roll",
    "roll_d6",
    "roll_hits",
    "roll_off_why",
    "roll_sum",
    "shuffle",
    "spelled_as",
    "storm_why",
    "table_rolls",
    "turn_fields",
]
