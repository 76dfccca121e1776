"""Plays deals of Canasta or Samba side by side, and works out what each choice came to."""

import numpy as np

from games.family.canasta.bots.choices import Pick, discards, opened
from games.family.canasta.bots.features import features
from games.family.canasta.bots.positions import RANKS, Array, Positions, Stage
from games.family.canasta.bots.worth import TOWARDS_OPENING
from games.family.common.canastas.partners import LARGE_HAND, partner_of
from tuning.canasta.lessons import Ahead, Chosen, Lessons
from tuning.canasta.tables import Tables
from tuning.canasta.turns import improved, may_open, takes, ways_out

# Each choice is blurred by chance, in points, so that its rivals are tried too.
_MELD_BLUR, _DISCARD_BLUR, _EITHER_BLUR = 4, 4, 20
_STRAY_BLUR, _STRAYS = 150, 0.04  # A few are blurred far more, to learn what plain errors cost.
# Some sides lay, take and go out all that they can, as many people do. They are not learnt from.
_EAGER_CARD, _EAGER_TAKE, _EAGER_CHOICE = 60, 150, 600  # The most points that it adds to each.
_UNFINISHED = 0.04  # The longest deals are left, since a few cost nearly as much as many.
_AT_ONCE = 1000  # So many positions' features fit in the processor's cache.


class Play:
    def __init__(
        self, tables: Tables, ahead: Ahead, chance: np.random.Generator, with_eager: float
    ) -> None:
        """`with_eager` is the share of the deals that have an eager side."""
        self.tables, self.ahead, self.chance = tables, ahead, chance
        self.chosen: list[Chosen] = []
        self.margins = np.full_like(tables.points, np.nan)
        sides, count = self.margins.shape
        is_eager = chance.integers(sides, size=count) == np.arange(sides)[:, None]
        is_eager &= chance.random(count) < with_eager
        self.eagerness = is_eager * chance.uniform(0.2, 1, count)
        self.seat = 0

    def lessons(self) -> Lessons:
        few = _UNFINISHED * self.tables.count
        while self.tables.count > few:
            self._end(self._pick_up())
            if self.tables.count:
                self._end(self._put_down())
            self.seat = (self.seat + 1) % self.tables.players
        return Lessons(self.chosen, self.margins[self.tables.sides,])

    def _pick_up(self) -> Array:
        """Draws or takes in each deal. Returns where that ended it."""
        tables, start = self.tables, self.tables.seen_by(self.seat)
        strays = self._strays()
        at, taken = takes(start, tables.top, self._pick(_MELD_BLUR))
        taken = improved(taken, self._pick(_MELD_BLUR))
        rows = features(start)
        worth = start.lead + self.ahead(rows)
        is_taken = self._prefers(self._worth(taken) - worth[at], at, strays, _EAGER_TAKE)
        tables.play(self.seat, at[is_taken], taken.take(np.flatnonzero(is_taken)))
        draws = np.ones(tables.count, bool)
        draws[at[is_taken]] = False
        had_choice = np.isin(np.arange(tables.count), at)
        self._note(
            self.seat, np.flatnonzero(draws), rows[:, draws], start.lead[draws], strays & had_choice
        )
        tables.left[self.seat, tables.top[draws] % len(RANKS), draws] = 1
        tables.draw(self.seat, tables.draws * draws)
        is_over: Array = draws & (tables.hands[self.seat].sum(axis=(0, 1)) == start.hand_size)
        return is_over

    def _put_down(self) -> Array:
        """Melds, and discards or goes out, in each deal. Returns where that ended it."""
        tables, seat, start = self.tables, self.seat, self.tables.seen_by(self.seat)
        strays = self._strays()
        melded = self._melded(start, strays)
        rows = features(melded)
        is_out = np.zeros(tables.count, bool)
        (at, out), (sooner, other) = ways_out(melded), ways_out(start)
        more = np.flatnonzero(~np.isin(sooner, at))
        at, out = np.concatenate([at, sooner[more]]), Positions.joined([out, other.take(more)])
        if at.size:
            staying = melded.lead[at] + self.ahead(rows[:, at])
            wished = np.flatnonzero(self._prefers(self._worth(out) - staying, at, strays))
            wished = wished[self._is_allowed(at[wished])]
            if wished.size:
                at, out = at[wished], out.take(wished)
                self._note(seat, at, features(out), out.lead, strays)
                tables.play(seat, at, out)
                is_out[at] = True
        at = np.flatnonzero(~is_out)
        if at.size:
            self._note(seat, at, rows[:, at], melded.lead[at], strays)
            self._discard(at, melded.take(at))
        return is_out

    def _melded(self, start: Positions, strays: Array) -> Positions:
        start = start.at_stage(Stage.MELDED)
        start.tag[:] = np.arange(start.count)
        pick = self._pick(_MELD_BLUR, strays, self._eager())
        at = np.flatnonzero(may_open(start))
        begun = Positions(start.variant, start.data.copy())
        begun.data[:, at] = opened(start.take(at), pick).data
        melded = improved(begun, pick)
        if at.size:
            gain = self._worth(melded.take(at)) - self._worth(start.take(at))
            waits = at[(melded.needs[at] > 0) | ~self._prefers(gain, at, strays)]
            melded.data[:, waits] = start.data[:, waits]
        return melded

    def _discard(self, at: Array, melded: Positions) -> None:
        tables, strays = self.tables, self._strays()
        origins, tried = discards(melded)
        blur = np.where(strays[at][origins], _STRAY_BLUR, _DISCARD_BLUR)
        best = _best(origins, self._worth(tried) + blur * self.chance.gumbel(size=len(origins)))
        after = tried.take(best)
        self._note(self.seat, at, features(after), after.lead, strays)
        tables.play(self.seat, at, after)
        tables.top[at] = after.top_suit * len(RANKS) + after.top
        tables.threw[self.seat, after.top.astype(int), at] = 1

    def _is_allowed(self, at: Array) -> Array:
        """Asks each partner who holds a large hand."""
        tables, is_allowed = self.tables, np.ones(len(at), bool)
        partner = partner_of(tables.sides, self.seat)
        if partner is None:
            return is_allowed
        is_asked = tables.hands[partner][..., at].sum(axis=(0, 1)) >= LARGE_HAND
        if is_asked.any():
            at, strays = at[is_asked], self._strays()
            p = tables.seen_by(partner).take(at)
            yes, no = features(p.at_stage(Stage.YES)), features(p.at_stage(Stage.NO))
            is_allowed[is_asked] = self._prefers(self.ahead(yes) - self.ahead(no), at, strays)
            self._note(partner, at, np.where(is_allowed[is_asked], yes, no), p.lead, strays)
        return is_allowed

    def _pick(self, blur: float, strays: Array | None = None, eager: Array | None = None) -> Pick:
        def pick(origins: Array, tried: Positions) -> Positions:
            has_rival = np.flatnonzero(np.bincount(origins)[origins] > 1)
            some, worth = tried.take(has_rival), np.zeros(len(origins))
            blurs: Array | float = blur
            if strays is not None and eager is not None:
                deals = some.tag.astype(int)
                blurs = np.where(strays[deals], _STRAY_BLUR / 3, blur)
                worth[has_rival] -= _EAGER_CARD * eager[deals] * some.hand[:, :-2].sum(axis=(0, 1))
            worth[has_rival] += self._worth(some) - TOWARDS_OPENING * some.needs
            worth[has_rival] += blurs * self.chance.gumbel(size=some.count)
            return tried.take(_best(origins, worth))

        return pick

    def _prefers(
        self, gain: Array, at: Array, strays: Array, eager: float = _EAGER_CHOICE
    ) -> Array:
        """Says whether to take, to open, to go out or to say yes, given what that would gain."""
        blur = np.where(strays[at], _STRAY_BLUR, _EITHER_BLUR) * self.chance.logistic(size=len(at))
        is_preferred: Array = gain + blur + eager * self._eager()[at] > 0
        return is_preferred

    def _worth(self, p: Positions) -> Array:
        starts = range(0, p.count, _AT_ONCE)
        parts = (Positions(p.variant, p.data[:, at : at + _AT_ONCE].copy()) for at in starts)
        worths = [part.lead + self.ahead(features(part)) for part in parts]
        return np.concatenate(worths or [p.lead])

    def _eager(self) -> Array:
        eager: Array = self.eagerness[self.tables.sides[self.seat], self.tables.numbers]
        return eager

    def _strays(self) -> Array:
        return self.chance.random(self.tables.count) < _STRAYS

    def _note(self, seat: int, at: Array, rows: Array, lead: Array, strays: Array) -> None:
        numbers = self.tables.numbers[at]
        some = np.flatnonzero(self.eagerness[self.tables.sides[seat], numbers] == 0)
        rows = rows.T.take(some, axis=0)
        self.chosen.append(Chosen(seat, numbers[some], rows, lead[some], strays[at[some]]))

    def _end(self, is_over: Array) -> None:
        if is_over.any():
            self.margins[:, self.tables.numbers[is_over]] = self.tables.margins()[:, is_over]
            self.tables.keep(np.flatnonzero(~is_over))


def _best(origins: Array, worths: Array) -> Array:
    """Returns, for each origin in order, the place of its best choice."""
    order = np.lexsort((-worths, origins))
    return order[np.diff(origins[order], prepend=-1) > 0]
