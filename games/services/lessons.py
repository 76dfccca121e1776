"""Creates the table for a first lesson."""

from datetime import datetime

from django.db import transaction

from accounts.models import User
from games.engine import lesson_progress
from games.engine.bots import LEVELS
from games.engine.game import AnyGame
from games.engine.lesson import TUTOR
from games.models import Deal
from games.models.terms import Terms
from games.services.changes import changing_table, update_match
from games.services.seating import create_table


@transaction.atomic
def start_lesson(*, user: User, game: AnyGame, now: datetime) -> str:
    """Returns the table's code. The cards are set and dealt at once, so there is no seal."""
    terms = Terms(
        game,
        lesson_progress.rules_of(game),
        2,
        lesson_progress.ONE_DEAL,
        chat=False,
        watchable=False,
        lesson=True,
    )
    code = create_table(host=user, terms=terms, bots=LEVELS[:1], now=now).code
    with changing_table(code, now) as table:
        Deal.objects.filter(match_id=table.id).update(
            secret="", deck=" ".join(lesson_progress.deck_of(game))
        )
        update_match(table, first_dealer=TUTOR, counted=False, version=table.version + 1)
    return code
