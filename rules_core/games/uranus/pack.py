"""The shape of a pack: every number that the rulebook leaves open, and its own charts."""

from typing import Annotated, Literal

from msgspec import Meta

from rules_core.engine import Pack, PackPart
from rules_core.games.uranus.goods import Resource

Amount = Annotated[int, Meta(ge=0, le=20)]
Bundle = dict[Resource, Amount]


class Conversions(PackPart, frozen=True):
    ore: Bundle
    uranium: Bundle
    fusion: Bundle
    antitoxin: Bundle
    die: Bundle


class Advances(PackPart, frozen=True):
    civ: Bundle
    black: Bundle
    purple: Bundle


class Sky(PackPart, frozen=True):
    asteroids: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=4)], ...], Meta(min_length=6, max_length=6)
    ]
    storm_dice: Annotated[tuple[Literal[1, 2, 3], ...], Meta(min_length=4, max_length=4)]
    rare_resources: Annotated[tuple[Resource, ...], Meta(min_length=3, max_length=3)]


class UranusPack(Pack, frozen=True, kw_only=True):
    starting_stock: Bundle
    repair: Bundle
    conversions: Conversions
    advances: Advances
    sky: Sky
