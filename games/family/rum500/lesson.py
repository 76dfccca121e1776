"""A first deal of 500 Rum."""

from games.engine.board import STOCK, meld_spot
from games.engine.lesson import Lesson, Step, TutorTurn, draws_and_discards
from games.engine.words import say

LESSON = Lesson(
    hand="7C 7D 4H QS KD KC 9D",
    tutors_hand="9S TS JS 5H 2C 8D 3S",
    stock="6H 7S 4D KH",
    rules={"hand": "seven"},
    script=(
        Step(
            "draw",
            "",
            STOCK,
            say("Every card that you lay down scores. First draw one: tap the face-down stock."),
        ),
        Step(
            "meld 7C 7D 7S",
            "7C 7D 7S",
            "meld",
            say("Three of a kind make a set, and these score 21. Tap %(cards)s, then Meld."),
        ),
        Step(
            "discard 9D",
            "9D",
            "throw",
            say("A turn ends with a discard. %(cards)s matches nothing: tap it, then Discard."),
        ),
        TutorTurn(
            ("draw", "meld 9S TS JS", "discard 5H"),
            say("%(player)s melded, and discarded %(card)s.", card="5H"),
        ),
        Step(
            "take 3 / 4H 5H 6H",
            "",
            "meld",
            say("Dig for a card that you can lay at once. Tap %(card)s, then Take 3.", card="6H"),
            depth=3,
        ),
        Step(
            "meld QS on 2",
            "QS",
            meld_spot(2),
            say("A card scores for you on any meld. Tap %(cards)s, then the run of spades."),
        ),
        Step(
            "discard 9D",
            "9D",
            "throw",
            say("%(cards)s came with the dig, and would cost you. Tap it, then Discard."),
        ),
        draws_and_discards("KH"),
        Step(
            "take",
            "",
            "meld",
            say("The top card need not be laid at once. Tap %(card)s, then Take.", card="KH"),
            depth=1,
        ),
        Step(
            "meld KC KD KH",
            "KC KD KH",
            "meld",
            say("An empty hand ends the deal. Tap %(cards)s, then Meld."),
        ),
    ),
    learnt=(
        say("Begin a turn by drawing from the stock, or by taking from the pile."),
        say("Dig to any card that you can lay at once. Every card above it comes too."),
        say("Lay sets and runs, or add to any meld. Each card scores for whoever laid it."),
        say("Cards left in your hand count against you. A match is played to 500."),
    ),
)
