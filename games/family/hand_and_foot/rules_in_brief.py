"""A choice of house rules, said back in a few lines."""

from games.engine.words import Words, say
from games.family.hand_and_foot.deal_rules import terms_of
from games.family.hand_and_foot.options import OPTIONS, HouseRules

_WORDINGS = {option.name: option.values for option in OPTIONS}
_SETS = {
    ("fewer", "open"): say("Sets have fewer wilds than naturals, and books can grow"),
    ("fewer", "closed"): say("Sets have fewer wilds than naturals, and books close at seven"),
    ("half", "open"): say("Sets have two naturals for each wild, and books can grow"),
    ("half", "closed"): say("Sets have two naturals for each wild, and books close at seven"),
}


def rules_in_brief(rules: HouseRules) -> list[Words]:
    going_out = say("Going out needs %(books)s")
    if rules.final_discard:
        going_out = say("Going out needs %(books)s, with a last discard")
    return [
        _WORDINGS["hand"][rules.hand],
        going_out.filled(books=terms_of(rules, players=2).needed.in_words),
        _WORDINGS["minimums"][rules.minimums],
        _WORDINGS["pile"][rules.pile],
        _SETS[rules.wilds, rules.books],
        *[_WORDINGS["wild_books"]["allowed"]] * (rules.wild_books == "allowed"),
        _WORDINGS["red_threes"][rules.red_threes],
    ]
