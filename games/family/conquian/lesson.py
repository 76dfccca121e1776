"""A first deal of Conquian."""

from games.engine.lesson import Lesson, Step, TutorTurn
from games.engine.words import say

_USED = say("%(player)s melded, and discarded %(card)s.")
_PASSED = say("%(player)s turned up %(card)s, and passed it.")

LESSON = Lesson(
    hand="7C 7D 7H KC 6H QD JS AC 2C 4C",
    tutors_hand="KD KH 5H 4D 5D 4H AH QC 6C 2S",
    stock="3S 7S 3D 3C",
    script=(
        Step(
            "pass",
            "",
            "pass",
            say("A card on offer is used at once, or passed. This one matches nothing: tap Pass."),
        ),
        TutorTurn(("pass", "pass"), _PASSED.filled(card="7S")),
        Step(
            "use 7C 7D 7H",
            "7C 7D 7H",
            "use",
            say("Your aim is to lay down 11 cards. Sevens make a set: tap %(cards)s, then Use."),
        ),
        Step(
            "discard KC",
            "KC",
            "throw",
            say("After using a card, you discard one. Tap %(cards)s, then Discard."),
        ),
        TutorTurn(("use KD KH", "discard 5H"), _USED.filled(card="5H")),
        Step(
            "use 6H",
            "6H",
            "use",
            say("Borrow %(card)s from your set for a run. Tap %(cards)s, then Use.", card="7H"),
        ),
        Step(
            "discard QD",
            "QD",
            "throw",
            say("Your melds rearranged themselves. Now tap %(cards)s, then Discard."),
        ),
        TutorTurn(("pass", "use 4D 5D", "discard 4H"), _USED.filled(card="4H")),
        Step(
            "use",
            "",
            "use",
            say("A card that fits your melds by itself is forced: you cannot pass. Tap Use."),
        ),
        Step(
            "discard JS",
            "JS",
            "throw",
            say("Keep your clubs, which are nearly a run. Tap %(cards)s, then Discard."),
        ),
        TutorTurn(("pass", "pass"), _PASSED.filled(card="3C")),
        Step(
            "use AC 2C 4C",
            "AC 2C 4C",
            "use",
            say("Eleven cards laid down win the deal. Tap %(cards)s, then Use."),
        ),
    ),
    learnt=(
        say("Use the card on offer in a set or a run, and discard. Or else pass."),
        say("Borrow from your own melds, as long as each keeps three cards."),
        say("A card that fits your melds by itself is forced: you must use it."),
        say("The first to meld eleven cards wins. The jack follows the seven."),
    ),
)
