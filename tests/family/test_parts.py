"""A rulebook and a display are enough to play a deal, and the rulebook alone to verify it."""

import json
from random import Random

from games.engine.deal import DealHistory
from games.engine.offers import Selection
from games.engine.options import Length
from games.engine.record import DealRecord, Record, RecordedPlayer
from games.engine.record_reader import read_record
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.engine.verdict import verify
from tests.harness.moves import on_turn, sent
from tests.harness.samples import every_game

ONE_DEAL = Length(deals=1)


def played_by_taps(rulebook, display, chance):
    rules = rulebook.rules_from({})
    deck = Shuffle("secret").deck(rulebook.pack(rules, 2))
    setup = Setup(deck, Shuffle(), 0, rules, MatchScore.opening(ONE_DEAL, 2))
    deal = DealHistory.start(rulebook, setup)
    while deal.state.outcome is None:
        view = on_turn(deal)
        assert display.board(view).prompt
        answers = (display.offers(view, Selection(c)) for c in display.likely_selections(view))
        offers = [offer for answer in answers for offer in answer.offers if offer.moves]
        deal = sent(deal, *chance.choice(offers).moves)
    return deal


@every_game
def test_a_deal_is_played_without_bots_and_verified_without_a_display(game):
    rulebook, display = game.rulebook, game.display
    deal = played_by_taps(rulebook, display, Random(0))
    assert str(display.result(deal.state, 0).headline)

    written = DealRecord(deal.setup.deck, tuple(map(str, deal.moves)))
    players = (RecordedPlayer("Ann"), RecordedPlayer("Ben"))
    record = Record(rulebook, deal.setup.rules, ONE_DEAL, players, 0, (written,))
    read = read_record(json.dumps(record.to_json()), {rulebook.key: rulebook})
    assert verify(read).totals == deal.state.outcome.points
