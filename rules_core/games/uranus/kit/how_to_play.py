"""What only a table that plays on paper needs to know."""

from rules_core.engine import Text
from rules_core.games.uranus.referee.market_opening import GOLD_DICE_OF_A_COLOUR

ON_PAPER = Text(
    [
        "Lay out the rows and stacks that the market sheet describes. Your purple and black dice "
        "start at 1, and so does antitoxin unless the set-up gives more.",
        f"Roll production dice in the Dice tray, {GOLD_DICE_OF_A_COLOUR} of each colour for the "
        "gold slots, and lay each one's counter under its number.",
        "To follow a refereed game you need just the map, its tokens and the charts. Each cell has "
        "the name that the box uses.",
    ],
    title="The sheets",
)
