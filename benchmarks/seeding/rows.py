"""The rows of players, matches and played deals."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django.utils import timezone

from accounts.models import User
from accounts.text import name_key
from benchmarks.options import SEATS
from games import models
from games.bots import easy
from games.codes import new_code
from games.rules.deal import Deal, dealer_of
from games.rules.options import HouseRules
from games.rules.seat_view import view_of
from games.rules.shuffle import Shuffle, new_secret

_RULES = HouseRules()


def create_users(count: int) -> list[User]:
    """Every name is different, so that no two tables can share what is rendered for a player."""
    names = [f"Player {secrets.token_hex(5)}" for _ in range(count)]
    users = [User(username=name, name_key=name_key(name)) for name in names]
    for user in users:
        user.set_unusable_password()
    return User.objects.bulk_create(users)


def create_matches(hosts: Sequence[User], **fields: Any) -> list[models.Match]:
    taken = set(models.Match.objects.values_list("code", flat=True))
    codes: set[str] = set()
    while len(codes) < len(hosts):
        codes |= {new_code()} - taken
    now = timezone.now()
    terms = {"size": SEATS, "rules": asdict(_RULES), "clock": 0, "public": False, "rated": False}
    fields = terms | dict.fromkeys(("hints", "chat", "watchable"), True) | fields
    fields |= dict.fromkeys(("created_at", "started_at", "moved_at"), now)
    return models.Match.objects.bulk_create(
        models.Match(code=code, host=host, **fields)
        for code, host in zip(codes, hosts, strict=True)
    )


def play_deal(number: int) -> Deal:
    """A match's deal, freshly shuffled and played to its end by easy bots."""
    shuffle, dealer = Shuffle(new_secret()), dealer_of(number, 0, SEATS)
    deal = Deal(shuffle.deck(), players=SEATS, dealer=dealer, rules=_RULES, shuffle=shuffle)
    while deal.outcome is None:
        deal.play(easy.choose(view_of(deal, deal.turn)))
    return deal


def deal_row(match: models.Match, number: int, deal: Deal) -> models.Deal:
    outcome = deal.outcome._asdict() if deal.outcome else {}
    return models.Deal(
        match=match, number=number, secret=deal.shuffle.secret, deck=" ".join(deal.deck), **outcome
    )


def create_deals(match: models.Match, deals: Sequence[Deal]) -> None:
    rows = models.Deal.objects.bulk_create(
        deal_row(match, number, deal) for number, deal in enumerate(deals, 1)
    )
    models.Move.objects.bulk_create(
        models.Move(deal=row, number=number, text=str(move), mover=models.Mover.PLAYER)
        for row, deal in zip(rows, deals, strict=True)
        for number, move in enumerate(deal.moves, 1)
    )
