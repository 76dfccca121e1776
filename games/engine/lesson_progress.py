"""Finds how far a deal has come in its game's lesson. That is read from the cards, not stored."""

from collections import Counter
from collections.abc import Hashable
from functools import cache
from itertools import chain
from typing import NamedTuple

from games.engine.advice import Hint
from games.engine.board import Spot
from games.engine.cards import Card
from games.engine.deal import DealHistory
from games.engine.game import AnyGame
from games.engine.lesson import LEARNER, TUTOR, AsideStep, Step, TutorTurn
from games.engine.moves import IllegalMove
from games.engine.offers import Aside, Selection
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.engine.words import SeatName, Words, say

ONE_DEAL = Length(deals=1)
OUT_OF_DATE = say("This lesson has changed since you began. Please leave, and start it again.")
_WELCOME = say("The cards are set for this lesson.")
_THE_REST = say("Good. Now select %(cards)s too, and tap where the arrow points.")
_NOT_NOW = say("A fair move, but let’s try this one:")


class Cue(NamedTuple):
    words: Words
    cards: tuple[Card, ...]
    spot: Spot
    depth: int = 0


class Coaching(NamedTuple):
    number: int  # The number of the learner's current or next step, from 1.
    move: str  # The move that the script has for the seat on turn.
    news: Words | None = None
    cues: tuple[Cue, ...] = ()  # The last makes the move, and any others set groups aside.

    @property
    def aside(self) -> Aside:
        return tuple(cue.cards for cue in self.cues[:-1])

    @property
    def hint(self) -> Hint:
        words, cards, spot, depth = self.cues[-1]
        return Hint(self.move, words, cards, spot, self.aside, depth)


class _Stage(NamedTuple):
    """One move of the script, with the deal on either side of it."""

    coaching: Coaching
    before: DealHistory
    after: DealHistory


def rules_of(game: AnyGame) -> Hashable:
    rules: Hashable = game.rulebook.rules_from(game.about.lesson.rules or {})
    return rules


def deck_of(game: AnyGame) -> tuple[Card, ...]:
    lesson = game.about.lesson
    mine, theirs = f"{lesson.hand} {lesson.foot}", f"{lesson.tutors_hand} {lesson.tutors_foot}"
    hands = zip(mine.split(), theirs.split(), strict=True)
    named = (*chain.from_iterable(hands), *lesson.stock.split())
    return (*named, *(Counter(game.rulebook.pack(rules_of(game), 2)) - Counter(named)).elements())


def first_position(game: AnyGame) -> DealHistory:
    standing = MatchScore.opening(ONE_DEAL, 2)
    return DealHistory.start(
        game.rulebook, Setup(deck_of(game), Shuffle(), TUTOR, rules_of(game), standing)
    )


def steps_in(game: AnyGame) -> int:
    return sum(isinstance(part, Step) for part in game.about.lesson.script)


def coaching_for(game: AnyGame, deal: DealHistory) -> Coaching | None:
    """Returns what the lesson asks for next, or None if the deal is over or has left the script."""
    stages = _stages(game)
    if stage := stages.get(_position(game, deal)):
        return (
            _pointed(game, stage, deal, stage.coaching) if stage.coaching.cues else stage.coaching
        )
    if deal.state.turn != LEARNER or deal.state.outcome:
        return None
    return next(filter(None, (_for_the_rest(game, stage, deal) for stage in stages.values())), None)


def check_follows_script(game: AnyGame, before: DealHistory, after: DealHistory) -> None:
    """Raises IllegalMove if the learner's move has left the script."""
    *_, last = _stages(game).values()
    if _position(game, after) != _position(game, last.after) and coaching_for(game, after) is None:
        raise IllegalMove(_NOT_NOW if coaching_for(game, before) else OUT_OF_DATE)


@cache
def _stages(game: AnyGame) -> dict[Hashable, _Stage]:
    """Returns every move of the script, keyed by the position before it."""
    stages, deal, number = {}, first_position(game), 1
    news: Words | None = _WELCOME
    for part in game.about.lesson.script:
        if isinstance(part, TutorTurn):
            coached = [Coaching(number, move) for move in part.moves]
            news = part.words.filled(player=SeatName(TUTOR))
        else:
            cues = (*map(_cue, part.aside), _cue(part)._replace(depth=part.depth))
            coached = [Coaching(number, part.move, news, cues)]
            number, news = number + 1, None
        for coaching in coached:
            stage = stages[_position(game, deal)] = _Stage(
                coaching, deal, deal.after(coaching.move)
            )
            deal = stage.after
    return stages


def _cue(tap: Step | AsideStep) -> Cue:
    cards = tuple(tap.cards.split())
    return Cue(tap.words.filled(cards=cards), cards, tap.spot)


def _position(game: AnyGame, deal: DealHistory) -> Hashable:
    """Returns a key for a position, which ignores how and in what order cards were laid."""
    state, board = deal.state, game.board(deal, LEARNER)
    return (
        (state.turn_number, state.phase, state.outcome),
        tuple(tuple(sorted(hand)) for hand in deal.rulebook.hands(state)),
        tuple(sorted((meld.owner, *sorted(meld.cards)) for meld in board.melds)),
        tuple((pile.size, pile.top) for pile in board.piles),
    )


def _pointed(
    game: AnyGame, stage: _Stage, deal: DealHistory, coaching: Coaching
) -> Coaching | None:
    """Fits the coaching to this deal, whose melds may be numbered unlike the script's."""
    *earlier, cue = coaching.cues
    for offer in game.display.offers(
        deal.view(LEARNER), Selection(cue.cards, coaching.aside, cue.depth)
    ).offers:
        if offer.moves and _position(game, deal.after_all(offer.moves)) == _position(
            game, stage.after
        ):
            spot = cue.spot if cue.spot in offer.spots else offer.spots[0]
            cues = (*earlier, cue._replace(spot=spot))
            return coaching._replace(move=offer.moves[0], cues=cues)
    return None


def _for_the_rest(game: AnyGame, stage: _Stage, deal: DealHistory) -> Coaching | None:
    """Returns coaching for the rest of a step whose cards are partly laid, if a tap does it."""
    before, now, after = (
        Counter(deal.rulebook.hands(each.state)[LEARNER])
        for each in (stage.before, deal, stage.after)
    )
    if not after < now < before:
        return None
    rest = tuple((now - after).elements())
    cue = Cue(_THE_REST.filled(cards=rest), rest, stage.coaching.cues[-1].spot)
    return _pointed(game, stage, deal, stage.coaching._replace(news=None, cues=(cue,)))
