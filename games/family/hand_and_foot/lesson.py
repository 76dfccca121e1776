"""A first deal, through the hand and the foot."""

from games.engine.board import STOCK, meld_spot
from games.engine.lesson import Lesson, Step, draws_and_discards
from games.engine.words import say
from games.family.common.canastas import lesson as shared

LESSON = Lesson(
    rules={"clean": "one", "dirty": "one"},
    hand="KC KD KH KS 9C 9D 9H QD QS 2C 3S",
    tutors_hand="AS AH AD QH 6C 6D 7C 7S 8C 8D TC",
    foot="9C 9H 9S 5C 5C 5D 5D 5H 5S QC 3H",
    tutors_foot="JC JD JS TH TS 4C 4D 4H 6H 7D 8H",
    stock="KD 9S JK 4S JH 8S TD 5H QH",
    script=(
        Step(
            "draw",
            "",
            STOCK,
            say("You have a hand to play, and then a foot. First draw two: tap the stock."),
        ),
        Step(
            "meld KC KD KH KS / 9C 9D 9H 9S",
            "9C 9D 9H 9S",
            "meld",
            say("Your nines add 40, which is enough. Tap them, then Meld to lay both sets down."),
            aside=(shared.KINGS_ASIDE,),
        ),
        Step(
            "discard 3S",
            "3S",
            "throw",
            say("A turn ends with a discard. Threes never meld: tap %(cards)s, then Discard."),
        ),
        draws_and_discards("QH"),
        Step(
            "take QD QS",
            "QD QS",
            "take",
            say("A matching pair wins up to seven discards. Tap your queens, then take the pile."),
        ),
        shared.KING_FROM_THE_PILE,
        Step(
            "meld JK 2C on 1",
            "JK 2C",
            meld_spot(1),
            say("Seven with wilds are a dirty book. Tap your joker and your two, then your kings."),
        ),
        Step(
            "discard 3S",
            "3S",
            "throw",
            say("Empty your hand, and you pick up your foot. Tap %(cards)s, then Discard."),
        ),
        shared.MELDS_ACES,
        Step("draw", "", STOCK, say("These cards are your foot. Tap the stock to draw.")),
        Step(
            "meld 9C 9H 9S on 2",
            "9C 9H 9S",
            "meld",
            say("Seven with no wild are a clean book, worth 500. Tap your nines, then Meld."),
        ),
        Step(
            "meld QC QH on 3",
            "QC QH",
            "meld",
            say("You have the books that you need, so play on. Tap your queens, then Meld."),
        ),
        Step(
            "meld 5C 5C 5D 5D 5H 5H 5S",
            "5C 5C 5D 5D 5H 5H 5S",
            "meld",
            say("Your fives make a whole book at once. Tap them, then Meld."),
        ),
        Step(
            "discard 3H",
            "3H",
            "throw",
            say("A red three would cost you 500. Tap %(cards)s, then Discard, to go out and win."),
        ),
    ),
    learnt=(
        say("Draw two, meld sets of three or more, and discard. Twos and jokers are wild."),
        shared.FIRST_MELD,
        say("Play your whole hand to pick up your foot, and your whole foot to go out."),
        say("Seven cards are a book: clean with no wild card, and otherwise dirty."),
        say("Going out usually needs two clean books and two dirty. Four or six play as partners."),
    ),
)
