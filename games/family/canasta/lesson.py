"""A first deal of Canasta, and one of Samba."""

from games.engine.board import STOCK, meld_spot
from games.engine.lesson import Lesson, Step, TutorTurn, draws_and_discards
from games.engine.words import say
from games.family.common.canastas.lesson import (
    FIRST_MELD,
    KING_FROM_THE_PILE,
    KINGS_ASIDE,
    MELDS_ACES,
)

_TO_THE_SIXTH_KING = (
    draws_and_discards("QH"),
    Step(
        "take QD QS",
        "QD QS",
        "take",
        say("A pair that matches the discard wins the pile. Tap your queens, then take the pile."),
    ),
    KING_FROM_THE_PILE,
    Step(
        "meld 2C on 1",
        "2C",
        meld_spot(1),
        say("Twos and jokers are wild: they join any set. Tap %(cards)s, then your kings."),
    ),
)
_SEVENTH_KING = Step(
    "meld KH on 1",
    "KH",
    "meld",
    say("A set of seven is a canasta, and earns a bonus. Tap %(cards)s, then Meld."),
)
_THE_PILE = say("Take the whole pile with a pair that matches its top card.")

CANASTA_LESSON = Lesson(
    # These are the rules for four seats, which is how people play the computer.
    rules={"draw": "one", "canastas": "one"},
    hand="KD KH KS 9D 9H 9S 4C QD QS 2C 5C 5D 5H 5S 7H",
    tutors_hand="AS AH AD QH 6C 6D 7C 7S 8C 8D TC TH JC JS 4D",
    stock="KD KC 8H JD 3H KH",
    script=(
        Step(
            "draw",
            "",
            STOCK,
            say("You score by laying down cards of one rank. First draw: tap the face-down stock."),
        ),
        Step(
            "meld KC KD KH KS / 9D 9H 9S",
            "9D 9H 9S",
            "meld",
            say("Your nines add 30, which is enough. Tap them, then Meld to lay both sets down."),
            aside=(KINGS_ASIDE,),
        ),
        Step(
            "discard 4C",
            "4C",
            "throw",
            say("A turn ends with a discard. %(cards)s matches nothing: tap it, then Discard."),
        ),
        *_TO_THE_SIXTH_KING,
        Step(
            "discard 4C",
            "4C",
            "throw",
            say("%(cards)s came back with the pile. Tap it, then Discard."),
        ),
        MELDS_ACES,
        Step("draw", "", STOCK, say("That card is no use to you. Tap the stock to draw.")),
        TutorTurn((), say("You drew a red three: 100 points.")),
        _SEVENTH_KING,
        Step(
            "meld 5C 5D 5H 5S",
            "5C 5D 5H 5S",
            "meld",
            say("With a canasta, you may play all your cards. Tap your fives, then Meld."),
        ),
        Step(
            "discard 7H",
            "7H",
            "throw",
            say("Discard your last card to go out and win. Tap %(cards)s, then Discard."),
        ),
    ),
    learnt=(
        say("Draw, meld sets of three or more, and discard. Twos and jokers are wild."),
        FIRST_MELD,
        _THE_PILE,
        say("Seven of a rank are a canasta. You need one to go out."),
        say("Four play as partners, by these rules. Two or three draw two, and need two canastas."),
    ),
)

SAMBA_LESSON = Lesson(
    hand="KD KH KS 4H 5H 6H 3S QD QS 2C 9H TH JC JD JS",
    tutors_hand="AS AH AD QH 6C 6D 7C 7S 8C 8D TC TS 5C 5S 4D",
    stock="KD KC 7H 9C 4S 9S 5D 8H KH",
    script=(
        Step(
            "draw",
            "",
            STOCK,
            say("You score by laying down cards. First draw two: tap the face-down stock."),
        ),
        Step(
            "meld KC KD KH KS / 4H 5H 6H 7H",
            "4H 5H 6H 7H",
            "meld",
            say("A sequence in one suit adds 20. Tap %(cards)s, then Meld."),
            aside=(KINGS_ASIDE,),
        ),
        Step(
            "discard 3S",
            "3S",
            "throw",
            say("A turn ends with a discard. A black three is safe: tap %(cards)s, then Discard."),
        ),
        *_TO_THE_SIXTH_KING,
        Step(
            "discard 3S",
            "3S",
            "throw",
            say("%(cards)s came back with the pile. Tap it, then Discard."),
        ),
        MELDS_ACES,
        Step("draw", "", STOCK, say("That card is no use to you. Tap the stock to draw.")),
        Step(
            "meld 8H 9H TH on 2",
            "8H 9H TH",
            "meld",
            say("Seven in a row are a samba, worth 1,500. Tap %(cards)s, then Meld."),
        ),
        _SEVENTH_KING,
        Step(
            "meld JC JD JS",
            "JC JD JS",
            "meld",
            say("With two melds of seven, you may go out and win. Tap your jacks, then Meld."),
        ),
    ),
    learnt=(
        say("Draw two, meld sets or sequences, and discard. Wild cards go only in sets."),
        FIRST_MELD,
        _THE_PILE,
        say("Seven of a rank are a canasta, and seven in a row a samba. You need two to go out."),
        say("Four or six play as partners, and share their melds."),
    ),
)
