"""Small pieces of English that every game needs."""


def counted(count: int, noun: str, plural: str = "") -> str:
    """Like "1 star" and "2 stars"."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
