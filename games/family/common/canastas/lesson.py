"""The steps that the games' lessons share."""

from games.engine.lesson import AsideStep, Step, TutorTurn
from games.engine.words import say

KINGS_ASIDE = AsideStep(
    "KC KD KH KS",
    "aside",
    say("A first meld needs 50 points, and your kings make 40. Tap them, then Set aside."),
)
KING_FROM_THE_PILE = Step(
    "meld KD on 1",
    "KD",
    "meld",
    say("The pile gave you a king. To add it to your others, tap %(cards)s, then Meld."),
)
MELDS_ACES = TutorTurn(
    ("draw", "meld AS AH AD", "discard 6C"),
    say("%(player)s melded, and discarded %(card)s.", card="6C"),
)
FIRST_MELD = say("Set groups aside until they are worth enough for your first meld.")
