"""A first deal of Rummy."""

from games.engine.board import DISCARD, STOCK, meld_spot
from games.engine.lesson import Lesson, Step, TutorTurn, draws_and_discards
from games.engine.words import say

LESSON = Lesson(
    hand="7C 7D KC 4H 5H QS JD 2C 2D 9C",
    tutors_hand="9S TS JS AD 4C 5D QH KH 8D 3S",
    stock="TH 7S 6H 4D 2S",
    script=(
        Step(
            "draw",
            "",
            STOCK,
            say("You win by laying down all your cards. First draw one: tap the face-down stock."),
        ),
        Step(
            "meld 7C 7D 7S",
            "7C 7D 7S",
            "meld",
            say("Three of a kind make a set. Tap %(cards)s, then Meld to lay them down."),
        ),
        Step(
            "discard KC",
            "KC",
            "throw",
            say("A turn ends with a discard. %(cards)s matches nothing: tap it, then Discard."),
        ),
        TutorTurn(
            ("draw", "meld 9S TS JS", "discard 6H"),
            say("%(player)s melded, and discarded %(card)s.", card="6H"),
        ),
        Step(
            "take",
            "",
            DISCARD,
            say("You may take the discard instead of drawing. It goes with your hearts: tap it."),
        ),
        Step(
            "meld 4H 5H 6H",
            "4H 5H 6H",
            "meld",
            say("Three in a row in one suit make a run. Tap %(cards)s, then Meld."),
        ),
        Step(
            "layoff QS 2",
            "QS",
            meld_spot(2),
            say("You can lay off a card on anyone’s meld. Tap %(cards)s, then the run of spades."),
        ),
        Step(
            "discard JD",
            "JD",
            "throw",
            say("High cards cost the most if you lose. Tap %(cards)s, then Discard."),
        ),
        draws_and_discards("KH"),
        Step("draw", "", STOCK, say("That card is no use to you. Tap the stock to draw.")),
        Step(
            "meld 2C 2D 2S",
            "2C 2D 2S",
            "meld",
            say("That makes another set. Tap %(cards)s, then Meld."),
        ),
        Step(
            "discard 9C",
            "9C",
            "throw",
            say("Discard your last card to go out and win. Tap %(cards)s, then Discard."),
        ),
    ),
    learnt=(
        say("Begin a turn by drawing from the stock, or by taking the discard."),
        say("Meld sets of one rank, and runs in one suit, of three cards or more."),
        say("Lay off single cards on anyone’s melds."),
        say("End a turn with a discard. The first with no cards left wins the deal."),
    ),
)
