"""The data from which a browser deals for itself, and so checks a shuffle."""

import json
from itertools import takewhile
from operator import eq
from typing import Any

from games.engine.cards import JOKER, PACK
from games.engine.shuffle import seal_of
from games.engine.state import Event
from games.models.stored_deal import StoredDeal
from games.models.terms import Terms
from games.presenters.fragments import fragment


def dealing_terms(terms: Terms, dealer: int, bots: tuple[bool, ...]) -> str:
    """Returns JSON that is shown with the seal, so the server cannot choose it to suit the deck."""
    dealing = terms.game.rulebook.dealing(terms.rules, len(bots))
    shown: dict[str, Any] = {
        "dealer": dealer,
        "bots": bots,
        "handSize": dealing.hand_size,
        "reshuffles": dealing.reshuffles,
    }
    # Left out where they are as for one plain pack.
    if dealing.pack != PACK:
        shown |= {"packs": dealing.pack.count(PACK[0]), "jokers": dealing.pack.count(JOKER)}
    if missing := [card for card in PACK if card not in dealing.pack]:
        shown["without"] = missing
    if dealing.upcards != 1:
        shown["upcards"] = dealing.upcards
    if dealing.never_held:
        shown["neverHeld"] = dealing.never_held
    if dealing.foot_size:
        shown["footSize"] = dealing.foot_size
    return json.dumps(shown, separators=(",", ":"))


def proof_of(played: StoredDeal, code: str, terms: Terms, bots: tuple[bool, ...]) -> dict[str, Any]:
    if terms.lesson:
        return {}
    setup, state = played.deal.setup, played.state
    assert state.outcome is not None
    return {
        "code": code,
        "number": played.number,
        "secret": setup.shuffle.secret,
        "cut": setup.shuffle.cut,
        "seal": seal_of(setup.shuffle.secret),
        "deck": " ".join(setup.deck),
        "terms": dealing_terms(terms, setup.dealer, bots),
        "events": ",".join(map(_written, state.log)),
        "unmade": ";".join(_unmade(each.log, state.log) for each in played.takebacks),
        "verdicts": _verdicts(),
    }


def _unmade(shown: tuple[Event, ...], log: tuple[Event, ...]) -> str:
    """Writes how many events still stand of those shown before a take-back, and then the rest."""
    kept = len(list(takewhile(bool, map(eq, shown, log))))
    return ",".join([str(kept), *map(_written, shown[kept:])])


@fragment("parts/proof_words.html")
def _verdicts() -> dict[str, Any]:
    return {}


def _written(event: Event) -> str:
    return " ".join([str(event.seat), event.kind, str(event.size), *event.cards])
