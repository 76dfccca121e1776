"""Opens a score pad."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import ngettext

from accounts.locking import lock_user
from accounts.models import User
from games.exceptions import Conflict
from games.models.codes import ALPHABET
from games.models.terms import Terms
from games.translation import in_thousands
from pads import limits
from pads.models import Pad

# Nobody types it, so it is long enough that guessing needs no limit.
_CODE_LENGTH = 12


def start(*, keeper: User, terms: Terms, names: Sequence[str], now: datetime) -> Pad:
    """Opens a pad of their own. If their latest is the same and still blank, it serves instead."""
    with lock_user(keeper):
        latest = keeper.pads.order_by("pk").last()
        is_blank = latest and not (latest.deals or latest.is_over)
        if latest and is_blank and (latest.terms, latest.names) == (_bare(terms), list(names)):
            return latest
        if keeper.pads.count() >= limits.MOST_PADS:
            refusal = ngettext(
                "You can keep %(most)s score pad at most. Delete an old one first.",
                "You can keep %(most)s score pads at most. Delete an old one first.",
                limits.MOST_PADS,
            )
            raise Conflict(refusal % {"most": in_thousands(limits.MOST_PADS)})
        return open_pad(terms=terms, first_dealer=0, keeper=keeper, names=names, now=now)


def _bare(terms: Terms) -> Terms:
    """Leaves out the clock and the other options, which a pad has no use for."""
    return Terms(terms.game, terms.rules, terms.size, terms.length)


def open_pad(
    *,
    terms: Terms,
    first_dealer: int,
    keeper: User | None = None,
    names: Sequence[str] = (),
    now: datetime,
) -> Pad:
    if terms.size not in terms.game.rulebook.seats:
        raise ValueError("the game is not played by that many")
    pad = Pad(
        code="".join(secrets.choice(ALPHABET) for _ in range(_CODE_LENGTH)),
        keeper=keeper,
        names=list(names),
        first_dealer=first_dealer,
        created_at=now,
        changed_at=now,
    )
    pad.set_terms(terms)
    pad.save()
    return pad
