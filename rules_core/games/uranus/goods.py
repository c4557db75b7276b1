"""The seven resources, and bundles of them: stocks, prices and gifts."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeAlias


class Resource(StrEnum):
    FUEL = "fuel"
    SCRAPS = "scraps"
    DUST = "dust"
    KNOWLEDGE = "knowledge"
    ORE = "ore"
    URANIUM = "uranium"
    FUSION = "fusion"


Goods: TypeAlias = Mapping[Resource, int]
Stock: TypeAlias = dict[Resource, int]

_SHORT = dict(zip(Resource, ("fuel", "scrap", "dust", "know", "ore", "uran", "fusn"), strict=True))


def affords(stock: Goods, price: Goods) -> bool:
    return all(stock[resource] >= amount for resource, amount in price.items())


def pay(stock: Stock, price: Goods) -> None:
    for resource, amount in price.items():
        stock[resource] -= amount


def spelled(goods: Goods) -> str:
    """Like "2 fuel, 1 scrap"."""
    parts = (
        f"{amount} {'scrap' if (resource, amount) == (Resource.SCRAPS, 1) else resource}"
        for resource, amount in goods.items()
        if amount
    )
    return ", ".join(parts) or "nothing"


def short(resource: Resource) -> str:
    """A name of five letters at most, for a small screen."""
    return _SHORT[resource]


def brief(goods: Goods) -> str:
    """Like "2 fuel 1 scrap"."""
    return " ".join(f"{n} {_SHORT[resource]}" for resource, n in goods.items() if n) or "free"
