"""Sets of cards that are kept as the bits of a number."""

from collections.abc import Iterator


def each(cards: int) -> Iterator[int]:
    """Yields each card as a set of one, from the lowest bit up."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card
