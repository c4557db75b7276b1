"""The seven resources, and bundles of them: stocks, prices and gifts."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from rules_core.engine import Counter, Icon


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

ICONS = {
    Resource.FUEL: Icon.FUEL,
    Resource.SCRAPS: Icon.SCRAP,
    Resource.DUST: Icon.DUST,
    Resource.KNOWLEDGE: Icon.BOOK,
    Resource.ORE: Icon.ORE,
    Resource.URANIUM: Icon.RAYS,
    Resource.FUSION: Icon.FUSION,
}


def affords(stock: Goods, price: Goods) -> bool:
    return all(stock[resource] >= amount for resource, amount in price.items())


def lack_of(stock: Goods, price: Goods) -> str:
    """Why it cannot be paid, or nothing if it can."""
    return "" if affords(stock, price) else f"Needs {spelled(price)}"


def pay(stock: Stock, price: Goods) -> None:
    for resource, amount in price.items():
        stock[resource] -= amount


def less(price: Goods, discount: Goods) -> Goods:
    return {resource: max(0, n - discount.get(resource, 0)) for resource, n in price.items()}


def spelled(goods: Goods) -> str:
    """Like "2 fuel, 1 scrap"."""
    return (
        ", ".join([f"{n} {noun(resource, n)}" for resource, n in goods.items() if n]) or "nothing"
    )


def it_takes(price: Goods) -> str:
    return f"It takes {spelled(price)}"


def noun(resource: Resource, amount: int) -> str:
    return "scrap" if amount == 1 and resource is Resource.SCRAPS else str(resource)


def as_counter(resource: Resource, amount: int) -> Counter:
    return Counter(noun(resource, amount), amount, ICONS[resource])


def as_counters(price: Goods) -> list[Counter]:
    return [as_counter(resource, amount) for resource, amount in price.items() if amount]
