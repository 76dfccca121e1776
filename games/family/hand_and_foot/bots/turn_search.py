"""Finds the most valuable way to end a turn without going out: what to lay, and what to discard."""

from typing import NamedTuple, TypeAlias

from games.engine.cards import Card
from games.family.common.canastas.cards import RANK, RANK_VALUE, WILDS, value_of
from games.family.hand_and_foot.books import BOOK_SIZE
from games.family.hand_and_foot.bots.outlook import Outlook
from games.family.hand_and_foot.melds import WILD
from games.family.hand_and_foot.move_draft import MoveDraft
from games.family.hand_and_foot.plans import Steps, followed
from games.family.hand_and_foot.ways import Way

# The wilds laid, the discards made, whether a card is kept, and the points towards a first meld.
_Key: TypeAlias = tuple[int, int, bool, int]
_Found: TypeAlias = dict[_Key, tuple[float, Steps, Card | None]]

_MOST_HELD_BACK = 3  # Of a rank that is laid.
_MOST_WILDS_LAID = 9  # On naturals. Any more are left for the turn's next move.


class Plan(NamedTuple):
    worth: float
    draft: MoveDraft  # It may lay nothing.
    discard: Card | None  # None when the meld empties the hand.


def standing_worth(outlook: Outlook, draft: MoveDraft, discard: Card | None = None) -> float:
    """Returns the worth of laying no more, and making this discard if there is one."""
    rank = RANK[discard] if discard else ""
    wilds, threes = list(draft.wilds), list(draft.threes)
    worth = 0.0
    if discard in wilds or discard in threes:
        (wilds if discard in WILDS else threes).remove(discard)
    elif discard:
        worth -= outlook.danger(rank)
    for each in draft.ranks:
        worth += outlook.rank(each, draft.laid(each), draft.held(each) - (each == rank))
    worth += outlook.wilds(draft.laid(WILD).size, tuple(wilds)) + outlook.threes(tuple(threes))
    if draft.left == bool(discard):
        worth += outlook.foot(by_meld=not discard)
    return worth - outlook.w.unopened * bool(draft.minimum)


def best_plan(outlook: Outlook, start: MoveDraft, *, before_drawing: bool = False) -> Plan | None:
    """Returns the best plan, with its worth counted from `start`. It makes any first meld, and is
    None if there is none to make.

    Before drawing, the cards to come are taken to give the hand a discard and a card to keep.
    """
    draft = start.copy()
    draft.lay_tall_stacks()
    due = max(0, draft.minimum - draft.points)
    found = _with_threes(outlook, draft, before_drawing)
    # Ranks with a card that must stay come first, which leaves fewer cases to follow.
    for rank in sorted(draft.ranks, key=lambda rank: draft.laid(rank).size + draft.held(rank)):
        found = _with_rank(found, _choices(outlook, draft, rank, due), rank, draft, due)
    best: tuple[float, int, Steps, Card | None] | None = None
    endings = [_with_wilds(outlook, draft, used) for used in range(_most_wilds(draft) + 1)]
    for (used, discards, keeps, points), (worth, steps, card) in found.items():
        for more, alone, thrown, kept, face in endings[used]:
            if discards + thrown > 1 or points + face < due:
                continue
            total = worth + more
            if not (keeps or kept):
                if outlook.view.in_foot:
                    continue
                total += outlook.foot(by_meld=not (discards or thrown))
            elif not (discards or thrown or before_drawing):
                continue
            if best is None or total > best[0]:
                best = total, alone, steps, draft.wilds[-1] if thrown else card
    if best is None:
        return None
    worth = best[0] + draft.points - start.points + outlook.books(draft.books.less(start.books))
    return Plan(worth, followed(draft, best[1], best[2]), best[3])


def _most_wilds(draft: MoveDraft) -> int:
    return min(len(draft.wilds), _MOST_WILDS_LAID)


def _with_threes(outlook: Outlook, draft: MoveDraft, keeps: bool) -> _Found:
    threes = sorted(draft.threes, key=draft.terms.cost_of)
    found: _Found = {(0, 0, keeps or bool(threes), 0): (outlook.threes(tuple(threes)), (), None)}
    if threes:
        card = threes.pop()
        found[0, 1, keeps or bool(threes), 0] = outlook.threes(tuple(threes)), (), card
    return found


def _choices(
    outlook: Outlook, draft: MoveDraft, rank: str, due: int
) -> dict[_Key, tuple[float, Way]]:
    """Returns the best way to play one rank, for each use that it makes of the rest of the turn."""
    held, face, prices = draft.held(rank), RANK_VALUE[rank], outlook.prices
    choices: dict[_Key, tuple[float, Way]] = {}
    for count in range(held, -1, -1):
        if count and held - count > _MOST_HELD_BACK:
            continue
        for way in draft.ways(rank, count):
            gain = count * face + way.clean * prices.clean + way.dirty * prices.dirty
            for discards in range(min(1, held - count) + 1):
                kept = held - count - discards
                worth = gain + outlook.rank(rank, way.after, kept)
                if discards:
                    worth -= outlook.danger(rank)
                key = way.wilds, discards, kept > 0, min(count * face, due)
                if key not in choices or worth > choices[key][0]:
                    choices[key] = worth, way
    return choices


def _with_rank(
    found: _Found, choices: dict[_Key, tuple[float, Way]], rank: str, draft: MoveDraft, due: int
) -> _Found:
    most = _most_wilds(draft)
    longer: _Found = {}
    for (more_wilds, thrown, kept, face), (gain, way) in choices.items():
        step = ((rank, way),) if way.groups or way.on_book else ()
        last = draft.stacks[rank][-1] if thrown else None
        for (wilds, discards, keeps, points), (worth, steps, card) in found.items():
            if wilds + more_wilds > most or discards + thrown > 1:
                continue
            key = (
                wilds + more_wilds,
                discards + thrown,
                keeps or kept,
                due and min(points + face, due),
            )
            other = longer.get(key)
            if other is None or worth + gain > other[0]:
                longer[key] = worth + gain, steps + step, card or last
    return longer


def _with_wilds(
    outlook: Outlook, draft: MoveDraft, used: int
) -> list[tuple[float, int, int, bool, int]]:
    """Lists what may become of the other wilds once so many are on naturals: its worth, how many
    are laid alone, how many are discarded, whether any is kept, and the points of all those laid.
    """
    wilds, endings = draft.wilds, []
    for alone in range(min(len(wilds) - used, BOOK_SIZE) + 1):
        if draft.wild_groups(alone) is None:
            continue
        books, begun = divmod(draft.laid(WILD).size + alone, BOOK_SIZE)
        face, rest = value_of(wilds[: used + alone]), wilds[used + alone :]
        for thrown in range(min(1, len(rest)) + 1):
            kept = tuple(rest[: len(rest) - thrown])
            worth = face + books * outlook.prices.wild_book + outlook.wilds(begun, kept)
            endings.append((worth, alone, thrown, bool(kept), face))
    return endings
