"""What a game tells the review about one decision. `review` turns that into grades."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeAlias

from games.engine.advice import BetterMove
from games.engine.rulebook import M, V
from games.engine.words import Words


class Shortfall(NamedTuple):
    """How a decision fell short of the best choice."""

    loss: float
    """Above 0, in the game's own points. Report a small one too: it counts towards accuracy."""
    kind: str
    """A key of `Reviewer.kinds`."""
    reason: Words
    """Whole sentences in a player's words. Each fact is true of the position, and was in the
    seat's view. Anyone may read it, so it should suit an onlooker as well as its player."""
    better: tuple[BetterMove, ...]
    """The moves to play in place of the marked one, in full, to the end of the decision. They may
    go on, as from a take to a knock, but never past a move that shows a hidden card."""
    at: int = 0
    """Which of the decision's moves to mark: the first after which the best was out of reach."""


# "forced" if the seat had no real choice, and "best" if no choice was better.
Assessment: TypeAlias = Shortfall | Literal["forced", "best"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Reviewer(Generic[V, M]):
    """Puts the hard bot's value on a seat's choices."""

    assess: Callable[[V, Sequence[M]], Assessment]
    """Judges one decision, from the seat's view before it and the moves made.

    A decision is a seat's run of moves, without undos. It ends when the turn or its phase changes,
    a hidden card is shown, or the deal ends. So a draw or a take is one decision, and the melds
    and discard that follow are another. Judge it by where it ends, so that order costs nothing,
    and judge a pick by the best that could follow it. The same input gives the same answer.
    """
    stake: Callable[[V], float]
    """Gives the points that are usually at stake in such a deal. A loss divided by this is on the
    one scale of `review.GRADES`."""
    kinds: Mapping[str, Words]
    """Names each kind of mistake, without a full stop: "Broke a meld". The keys are stored."""
