"""The sealed shuffle, which players can check."""

import re
import secrets
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from games.engine.cards import Card


class Shuffle(NamedTuple):
    secret: str = ""
    cut: str = ""

    def deck(self, pack: Iterable[Card]) -> tuple[Card, ...]:
        return self.order(pack, 0)

    def order(self, cards: Iterable[Card], stock_ends: int) -> tuple[Card, ...]:
        """Returns the cards, top first, as shuffled after the stock has ended that many times.

        The second and later copies of a card are hashed as `7H#2`, `7H#3` and so on.
        """
        prefix = f"{self.secret}:{self.cut}:{stock_ends}:"
        copies: Counter[Card] = Counter()

        def lot(card: Card) -> str:
            copies[card] += 1
            return _digest(prefix + (card if copies[card] == 1 else f"{card}#{copies[card]}"))

        return tuple(sorted(cards, key=lot))


def new_secret() -> str:
    return secrets.token_hex(32)


def seal_of(secret: str) -> str:
    return _digest(secret)


def is_share(text: str) -> bool:
    return re.fullmatch(r"[A-Za-z0-9]{0,32}", text) is not None


def cut_from(shares: Iterable[str]) -> str:
    return ".".join(shares)


def _digest(text: str) -> str:
    # JSON can spell half a surrogate pair, which strict UTF-8 would refuse.
    return sha256(text.encode(errors="surrogatepass")).hexdigest()
