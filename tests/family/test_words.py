import json
import pickle
from html import escape

from games.engine.card_names import spoken
from games.engine.moves import IllegalMove
from games.engine.words import Formatter, SeatName, Words, say, say_count

TOOK = say(
    "%(player)s took %(card)s for %(cards)s, said %(typed)s, and has %(left)s.",
    player=SeatName(1),
    card="TH",
    cards=("8H", "9H"),
    typed="<7H> 100%",
    left=say_count("%(count)s card", "%(count)s cards", count=1),
)


def test_words_read_in_english():
    assert str(TOOK) == "Seat 1 took 10♥ for 8♥ 9♥, said <7H> 100%, and has 1 card."
    assert str(say_count("%(count)s card", "%(count)s cards", count=0)) == "0 cards"
    assert [str(spoken(card)) for card in ("AS", "TH", "7C", "QD")] == [
        "ace of spades",
        "10 of hearts",
        "7 of clubs",
        "queen of diamonds",
    ]


def test_a_voice_translates_names_and_escapes():
    class Page(Formatter):
        def message(self, singular, plural, count):
            return f"%(count)s Karte{'n' * (count != 1)}" if plural else singular

        def seat(self, seat):
            return ("Ann", "Ben")[seat]

        def cards(self, cards):
            return "".join(f"[{card}]" for card in cards)

        def text(self, text):
            return escape(text)

    spelt = "Ben took [TH] for [8H][9H], said &lt;7H&gt; 100%, and has 1 Karte."
    assert Page().format(TOOK) == spelt


def test_words_survive_storage_and_other_processes():
    stored = json.loads(json.dumps(TOOK.to_json()))
    stored["values"] = dict(reversed(stored["values"].items()))
    assert {Words.from_json(stored)} == {TOOK}
    assert str(Words.from_json(stored)) == str(TOOK)
    assert pickle.loads(pickle.dumps(IllegalMove(TOOK))).words == TOOK
