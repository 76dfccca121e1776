"""A table's terms, in words."""

from games.rules.options import CHOICES, HouseRules, Length
from games.table import Terms

CLOCKS = {0: "No clock", 30: "30-second turns", 60: "60-second turns", 120: "2-minute turns"}

# Each rule's heading, and the wording of its values in the order of CHOICES.
RULE_WORDING = {
    "scoring": (
        "Scoring",
        "Cards left in hand count against you",
        "Whoever goes out scores the other hands",
    ),
    "ace": (
        "Aces",
        "Aces are low, and count 1",
        "Aces are high or low, and count 15",
        "Runs may go round K-A-2, and aces count 15",
    ),
    "stock": (
        "When the stock runs out",
        "The discards are turned over as a new stock",
        "The discards are shuffled into a new stock",
        "The deal ends when the stock runs out",
    ),
    "rediscard": (
        "The card just taken",
        "A discard you take cannot go straight back",
        "A discard you take may go straight back",
    ),
    "meld_first": (
        "Laying off",
        "You may lay off before you have melded",
        "You must meld before you lay off",
    ),
    "final_discard": (
        "Going out",
        "You may go out with or without a discard",
        "Your last card must be discarded",
    ),
    "rummy_doubles": (
        "Going rummy",
        "Going out in one turn doubles the points",
        "Going out in one turn scores as usual",
    ),
}


def rule_lines(rules: HouseRules) -> list[tuple[str, bool]]:
    """Each rule in words, and whether it differs from the usual game."""
    lines = []
    for name, (_, *wordings) in RULE_WORDING.items():
        chosen = CHOICES[name].index(getattr(rules, name))
        lines.append((wordings[chosen], chosen > 0))
    return lines


def short_length(length: Length) -> str:
    if length.target:
        return f"to {length.target}"
    return "1 deal" if length.deals == 1 else f"{length.deals} deals"


def how_to_win(terms: Terms) -> str:
    best = "Lowest" if terms.rules.scoring == "penalty" else "Highest"
    if terms.length.target:
        return f"{best} total wins when anyone hits {terms.length.target}"
    return f"{best} total wins after {short_length(terms.length)}"


def terms_context(terms: Terms) -> dict[str, object]:
    return {
        "terms": terms,
        "how_to_win": how_to_win(terms),
        "clock": CLOCKS[terms.clock],
        "rules": rule_lines(terms.rules),
    }
