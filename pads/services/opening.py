"""Opens a score pad."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from accounts.models import User
from games.models.codes import ALPHABET
from games.models.terms import Terms
from pads.models import Pad

# Nobody types it, so it is long enough that guessing needs no limit.
_CODE_LENGTH = 12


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
    return Pad.objects.create(
        code="".join(secrets.choice(ALPHABET) for _ in range(_CODE_LENGTH)),
        keeper=keeper,
        names=list(names),
        game=terms.game.key,
        rules=terms.game.rulebook.rules_to_dict(terms.rules),
        size=terms.size,
        target=terms.length.target,
        deal_count=terms.length.deals,
        first_dealer=first_dealer,
        created_at=now,
        changed_at=now,
    )
