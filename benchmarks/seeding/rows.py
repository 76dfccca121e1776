"""The rows of players, matches and played deals."""

import secrets
from collections.abc import Sequence
from typing import Any

from django.db import connection
from django.utils import timezone

from accounts.models import User
from accounts.text import name_key
from benchmarks.options import SEATS
from games import models
from games.engine.deal import DealHistory
from games.engine.options import Length
from games.engine.record import DEFAULT_GAME
from games.engine.shuffle import Shuffle, new_secret
from games.engine.state import MatchScore, Setup, dealer_of
from games.family import GAMES
from games.models.codes import new_code

_GAME = GAMES[DEFAULT_GAME]
_RULES = _GAME.rulebook.rules_from({})


def create_users(count: int) -> list[User]:
    """Every name is different, so that no two tables can share what is rendered for a player."""
    names = [f"Player {secrets.token_hex(5)}" for _ in range(count)]
    users = [User(username=name, name_key=name_key(name)) for name in names]
    for user in users:
        user.set_unusable_password()
    return User.objects.bulk_create(users)


def create_matches(hosts: Sequence[User | None], **fields: Any) -> list[models.Match]:
    taken = set(models.Match.objects.values_list("code", flat=True))
    codes: set[str] = set()
    while len(codes) < len(hosts):
        codes |= {new_code()} - taken
    now = timezone.now()
    terms = {"size": SEATS, "rules": {}, "clock": 0, "public": False, "rated": False}
    fields = terms | dict.fromkeys(("hints", "chat", "watchable"), True) | fields
    fields |= dict.fromkeys(("created_at", "started_at", "moved_at"), now)
    return models.Match.objects.bulk_create(
        models.Match(code=code, host=host, **fields)
        for code, host in zip(codes, hosts, strict=True)
    )


def play_deal(number: int) -> DealHistory:
    """A match's deal, freshly shuffled and played to its end by easy bots."""
    shuffle, dealer = Shuffle(new_secret()), dealer_of(number, 0, SEATS)
    deck, standing = (
        shuffle.deck(_GAME.rulebook.pack(_RULES, SEATS)),
        MatchScore.opening(Length(), SEATS),
    )
    deal = DealHistory.start(_GAME.rulebook, Setup(deck, shuffle, dealer, _RULES, standing))
    while deal.state.outcome is None:
        deal = deal.after_move(_GAME.bots.levels["easy"](deal.view(deal.state.turn), 0))
    return deal


def deal_row(match: models.Match, number: int, deal: DealHistory) -> models.Deal:
    outcome = deal.state.outcome._asdict() if deal.state.outcome else {}
    secret, deck = deal.setup.shuffle.secret, " ".join(deal.setup.deck)
    return models.Deal(match=match, number=number, secret=secret, deck=deck, **outcome)


def create_deals(match: models.Match, deals: Sequence[DealHistory]) -> None:
    rows = models.Deal.objects.bulk_create(
        deal_row(match, number, deal) for number, deal in enumerate(deals, 1)
    )
    models.Move.objects.bulk_create(
        models.Move(deal=row, number=number, text=str(move), mover=models.Mover.PLAYER)
        for row, deal in zip(rows, deals, strict=True)
        for number, move in enumerate(deal.moves, 1)
    )


def analyse() -> None:
    """Updates PostgreSQL's statistics, as it would have if the rows had come slowly."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
