"""Describes the partnerships in the waiting room and at a rematch."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.scoring import seats_by_side
from games.models.player import Player
from games.models.terms import Terms, has_partners
from games.presenters.wording import join_names


class WaitingSide(NamedTuple):
    colour: int  # As at the table, where the viewer's side has the first.
    is_mine: bool
    seats: list[tuple[int, Player | None]]
    first_free: int | None


def sides_for(terms: Terms, players: Sequence[Player], me: Player | None) -> list[WaitingSide]:
    """Returns the sides to show, which are none unless a full table has partners."""
    if not terms.has_partners:
        return []
    seated = {player.position: player for player in players}
    numbers = terms.game.rulebook.sides(terms.size)
    sides, mine = seats_by_side(numbers), numbers[me.position] if me else 0
    return [
        WaitingSide(
            colour=(number - mine) % len(sides),
            is_mine=me is not None and number == mine,
            seats=[(seat, seated.get(seat)) for seat in seats],
            first_free=next((seat for seat in seats if seat not in seated), None),
        )
        for number, seats in enumerate(sides)
    ]


def my_partner(terms: Terms, players: Sequence[Player], me: Player | None) -> str:
    """Returns a phrase that names whoever would share the viewer's side at a full table."""
    sides = terms.game.rulebook.sides(terms.size)
    names = [
        player.name
        for player in players
        if me and player != me and sides[player.position] == sides[me.position]
    ]
    phrase = ngettext("Your partner: %(names)s", "Your partners: %(names)s", len(names))
    return phrase % {"names": join_names(names)} if names else ""


def partners_named(sides: Iterable[Sequence[int]], names: Sequence[str]) -> str:
    return "; ".join(join_names(names[seat] for seat in seats) for seats in sides)


def if_started_now(terms: Terms, players: Sequence[Player]) -> str:
    """Returns a sentence on how starting with fewer players would change the sides, if it would."""
    names = [player.name for player in players if not player.reserved]
    if len(names) not in terms.game.rulebook.seats:
        return ""
    if has_partners(terms.game, len(names)):
        pairs = partners_named(seats_by_side(terms.game.rulebook.sides(len(names))), names)
        return _("If it starts now, the partners are: %(pairs)s.") % {"pairs": pairs}
    return _("If it starts now, there are no partners: each plays alone.") * terms.has_partners
