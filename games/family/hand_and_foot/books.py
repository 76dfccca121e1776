"""Books, counted by kind."""

from typing import NamedTuple

from games.engine.words import Words, say, say_count
from games.family.common.canastas.melds import CANASTA_SIZE

BOOK_SIZE = CANASTA_SIZE
BONUSES = {"clean": 500, "dirty": 300, "wild": 1500}


class Books(NamedTuple):
    clean: int = 0
    dirty: int = 0
    wild: int = 0

    @property
    def bonus(self) -> int:
        return sum(count * bonus for count, bonus in zip(self, BONUSES.values(), strict=True))

    @property
    def in_words(self) -> Words:
        """Such as "1 clean book and 2 dirty books". There must be at least one."""
        each = (
            say_count("%(count)s clean book", "%(count)s clean books", count=self.clean),
            say_count("%(count)s dirty book", "%(count)s dirty books", count=self.dirty),
            say_count("%(count)s wild book", "%(count)s wild books", count=self.wild),
        )
        match [words for words, count in zip(each, self, strict=True) if count]:
            case [first, last]:
                return say("%(first)s and %(last)s", first=first, last=last)
            case [first, second, last]:
                words = say("%(first)s, %(second)s and %(last)s")
                return words.filled(first=first, second=second, last=last)
            case found:
                return found[0]

    def less(self, other: "Books") -> "Books":
        return Books(
            max(0, self.clean - other.clean),
            max(0, self.dirty - other.dirty),
            max(0, self.wild - other.wild),
        )
