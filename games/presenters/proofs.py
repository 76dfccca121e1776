"""What a browser needs in order to deal for itself, and so check a shuffle."""

import json
from typing import Any

from games.rules.options import HAND_SIZES, HouseRules
from games.rules.shuffle import seal_of
from games.table import PlayedDeal


def dealing_terms(dealer: int, bots: tuple[bool, ...], rules: HouseRules) -> str:
    """Shown with the seal, so that the server cannot choose them once it knows the deck."""
    terms = {
        "dealer": dealer,
        "bots": bots,
        "handSize": HAND_SIZES[len(bots)],
        "reshuffles": rules.stock == "shuffle",
    }
    return json.dumps(terms, separators=(",", ":"))


def proof_of(deal: PlayedDeal, code: str, bots: tuple[bool, ...]) -> dict[str, Any]:
    state = deal.state
    assert state.outcome is not None
    return {
        "code": code,
        "number": deal.number,
        "secret": state.shuffle.secret,
        "cut": state.shuffle.cut,
        "seal": seal_of(state.shuffle.secret),
        "deck": " ".join(state.deck),
        "terms": dealing_terms(state.dealer, bots, state.rules),
        "events": ",".join(" ".join([str(e.seat), e.kind, *e.cards]) for e in state.log),
    }
