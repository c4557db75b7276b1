"""The seven resources, and bundles of them: stocks, prices and gifts."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, TypeAlias

from msgspec import Meta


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

# As a pack writes them.
Amount = Annotated[int, Meta(ge=0, le=20)]
Count = Annotated[int, Meta(ge=1, le=20)]
Bundle = dict[Resource, Amount]

_SHORT = dict(zip(Resource, ("fuel", "scrap", "dust", "know", "ore", "uran", "fusn"), strict=True))


def affords(stock: Goods, price: Goods) -> bool:
    for resource in price:  # noqa: SIM110 - every option is priced, and all() is thrice as slow
        if stock[resource] < price[resource]:
            return False
    return True


def pay(stock: Stock, price: Goods) -> None:
    for resource, amount in price.items():
        stock[resource] -= amount


def less(price: Goods, discount: Goods) -> Goods:
    return {resource: max(0, n - discount.get(resource, 0)) for resource, n in price.items()}


def spelled(goods: Goods) -> str:
    """Like "2 fuel, 1 scrap"."""
    return _spelled(*goods.items())


@lru_cache(maxsize=512)
def _spelled(*goods: tuple[Resource, int]) -> str:
    parts = (
        f"{amount} {'scrap' if (resource, amount) == (Resource.SCRAPS, 1) else resource}"
        for resource, amount in goods
        if amount
    )
    return ", ".join(parts) or "nothing"


def short(resource: Resource) -> str:
    """A name of five letters at most, for a small screen."""
    return _SHORT[resource]


def brief(goods: Goods) -> str:
    """Like "2 fuel 1 scrap"."""
    return " ".join(f"{n} {_SHORT[resource]}" for resource, n in goods.items() if n) or "free"
