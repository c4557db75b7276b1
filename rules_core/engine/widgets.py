"""The few general shapes that a view is made of. Screens and the terminal each draw them."""

from enum import StrEnum

from msgspec import Struct


class Icon(StrEnum):
    """The pictures that every display can draw."""

    BARREL = "barrel"
    BOOK = "book"
    CARD = "card"
    COMET = "comet"
    DARK_DIE = "dark-die"
    DIAGONAL = "diagonal"
    DRONE = "drone"
    DUST = "dust"
    FLAG = "flag"
    FLASK = "flask"
    FORWARD = "forward"
    FUEL = "fuel"
    FUSION = "fusion"
    HAZE = "haze"
    HEART = "heart"
    HOME = "home"
    ITEM = "item"
    LIGHT_DIE = "light-die"
    MOON = "moon"
    ORE = "ore"
    PLANET = "planet"
    PUSH = "push"
    RAYS = "rays"
    ROCK = "rock"
    SCRAP = "scrap"
    SIDEWAYS = "sideways"
    SPEED = "speed"
    STAR = "star"
    STORM = "storm"
    TROPHY = "trophy"
    WALL = "wall"


class Tint(StrEnum):
    """The colours of a board's parts, on displays that have colour."""

    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    ORANGE = "orange"
    TEAL = "teal"
    GREY = "grey"


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class _Widget(_Part, frozen=True, kw_only=True, tag_field="type", tag=str.lower):
    title: str = ""
    glance: bool = False
    """Shown beside the prompt on a small screen. The other widgets are a menu away."""
    glance_if_room: bool = False
    """A phone shows it beside the prompt, though a small screen has no room to."""
    short: "Widget | None" = None
    """What a small screen draws in its place, where whole words would not fit. `Text([])`: none."""


class Text(_Widget, frozen=True):
    """Lines of words. A display wraps any that is too long for it."""

    lines: list[str]
    large: bool = False
    """The first line is read from across the table."""


class Dice(_Widget, frozen=True):
    """Dice as they lie, with `hits` saying which of them count."""

    faces: list[str]
    """Faces "1" to "6" are drawn as pips, any other as its word."""
    hits: list[bool] = []
    sides: list[int] = []
    """Of each die, to be drawn as its shape. With none, they are cubes."""
    dropped: list[bool] = []
    """Those that are left out of the total."""
    held: list[bool] = []
    """Those that stay as they lie at the next throw."""
    total: str = ""
    tints: list[Tint] = []
    """Of each die, where its colour matters."""
    added: int = 0
    """What the total has beside the dice."""


class Dial(_Widget, frozen=True):
    """A needle on a scale from 1 to `top`."""

    value: int
    top: int


class Meter(_Widget, frozen=True):
    """So many out of `top`: a bar, or a short row of icons."""

    value: int
    top: int
    icon: Icon | None = None


class Counter(_Part, frozen=True):
    """An amount of one thing: part of a stock, or of a price."""

    label: str
    """In whole words, as it follows its number: "uranium", "terra points"."""
    value: int
    icon: Icon | None = None
    """What stands for the label where there is no room for it."""


class Counters(_Widget, frozen=True):
    """What one player, or the table, has of several things."""

    items: list[Counter]
    owner: int | None = None
    """The seat. Displays name it, so the title need not."""


class Check(_Part, frozen=True):
    """One line of a checklist."""

    label: str
    done: bool = False
    current: bool = False


class Checklist(_Widget, frozen=True):
    """Things to be done in order."""

    items: list[Check]


class Card(_Part, frozen=True):
    """A card or a tile. A small screen draws its icon if it has one, and else its label."""

    label: str
    icon: Icon | None = None
    face_down: bool = False
    id: str = ""
    """What an option's `mark` calls this card."""
    text: str = ""
    """What it does. A small screen leaves out this and the rest, so give that a `short`."""
    cost: list[Counter] = []
    tint: Tint | None = None
    figure: list[Tint] = []
    """Its picture: a star of each colour, joined up."""
    current: bool = False
    """The question is about it. A small screen lights it."""


class Cards(_Widget, frozen=True):
    """A hand, a row or a spread of cards."""

    cards: list[Card]
    columns: int = 0
    """Cards in a row, where the layout matters; 0 leaves it to the display."""
    row_titles: list[str] = []
    """What a small screen writes before each row of `columns` cards, in one line or two."""


class Piece(_Part, frozen=True):
    """An icon, or a player's one-character token. Later pieces cover earlier ones."""

    x: int
    y: int
    icon: Icon | None = None
    token: str = ""
    id: str = ""
    """For an icon that moves, so that it can be seen to. A token needs none."""
    printed: bool = False
    """It is part of the board, and is drawn fainter than what stands on it."""
    out: bool = False
    """A token that will miss a turn. A browser draws it hollow and struck through."""
    faint: bool = False
    """A token that is not the one to look for. A small screen draws only its letter."""


class Area(_Part, frozen=True):
    """Squares with a colour or a name. One that lies outside the grid labels its edge."""

    x: int
    y: int
    width: int = 1
    height: int = 1
    tint: Tint | None = None
    label: str = ""
    ring: bool = False
    """Only its outermost squares count."""


class Grid(_Widget, frozen=True):
    """A board of squares, with (0, 0) at the top left. A small screen follows `focus`."""

    width: int
    height: int
    pieces: list[Piece]
    focus: tuple[int, int] | None = None
    x_labels: list[str] = []
    y_labels: list[str] = []
    areas: list[Area] = []
    """Only a browser draws them. Later ones cover earlier ones."""


class Body(_Part, frozen=True):
    """Something on the orbits. Rings count outward from 0, with -1 for the centre."""

    ring: int
    spoke: int
    icon: Icon | None = None
    token: str = ""
    label: str = ""
    rings: int = 1
    spokes: int = 1
    goal: bool = False


class Orbits(_Widget, frozen=True):
    """Rings round a centre, named from the inside out. Spoke 0 is at the top; then clockwise."""

    rings: list[str]
    spokes: int
    bodies: list[Body]
    lit: list[int] = []
    """The rings that matter now."""
    square: bool = False


class Row(_Part, frozen=True):
    """One line of a roster, with a value for each column."""

    name: str
    values: list[str]
    current: bool = False


class Roster(_Widget, frozen=True):
    """A table with a row for each player or thing. `columns` names the values."""

    columns: list[str]
    rows: list[Row]


Widget = Text | Dice | Dial | Meter | Counters | Checklist | Cards | Grid | Orbits | Roster
"""Any of the shapes that every display can draw."""
