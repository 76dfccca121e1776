"""A first deal of Gin."""

from games.engine.board import DISCARD, STOCK
from games.engine.lesson import Lesson, Step, TutorTurn, draws_and_discards
from games.engine.words import say

LESSON = Lesson(
    hand="3C 4C 5C 9D 9H 6S 7S KD QC JH",
    tutors_hand="AD 2D 3D 4H 4S 4D 7C KH QS 8S",
    stock="TS 2H 5H 7D 9C",
    script=(
        Step(
            "pass",
            "",
            "pass",
            say("You collect matching cards. The face-up card matches none of yours: tap Pass."),
        ),
        TutorTurn(("pass",), say("%(player)s passed too.")),
        Step(
            "draw",
            "",
            STOCK,
            say("Your clubs are a run: three in a row. To look for more, tap the face-down stock."),
        ),
        Step(
            "discard KD",
            "KD",
            "throw",
            say("Unmatched cards are deadwood, which costs points. Tap %(cards)s, then Discard."),
        ),
        draws_and_discards("8S"),
        Step(
            "take",
            "",
            DISCARD,
            say("You may take the discard instead of drawing. It makes a run of spades: tap it."),
        ),
        Step(
            "discard QC",
            "QC",
            "throw",
            say("Runs stay in your hand. Picture cards count 10, so tap %(cards)s, then Discard."),
        ),
        draws_and_discards("KH"),
        Step("draw", "", STOCK, say("That card is no use to you. Tap the stock to draw.")),
        Step(
            "knock JH / 3C 4C 5C / 9C 9D 9H / 6S 7S 8S",
            "JH",
            "knock",
            say("Three nines are a set. Little deadwood is left: tap %(cards)s, then Knock."),
        ),
    ),
    learnt=(
        say("Take the first card or pass. After that, draw or take a card, and discard one."),
        say("Collect sets and runs in your hand. The other cards are deadwood."),
        say("Knock with deadwood of 10 or less. You score if yours is the lower."),
        say("No deadwood at all is gin, and earns a bonus."),
    ),
)
