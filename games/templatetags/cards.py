"""Cards as HTML. These are cached filters, because an include for each card is much slower."""

from collections.abc import Iterable, Sequence
from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.engine import card_names
from games.engine.cards import JOKER, PACK, SIGNS, Card, rank_label, stands_for, unnamed
from games.translation import as_text, cache_by_language, chip

register = template.Library()


@register.filter
def spoken(card: Card) -> str:
    return as_text(card_names.spoken(card))


def _art(card: Card, style: str) -> SafeString:
    sheet = static("art/joker.svg" if unnamed(card) == JOKER else "art/cards.svg")
    return format_html('<use href="{}#{}-{}"/>', sheet, style, unnamed(card))


def _name_tag(card: Card) -> str:
    """Renders the tag that says what a laid joker stands for."""
    name = stands_for(card)
    if name == card:
        return ""
    rank, suit = rank_label(name[0]), name[1:]
    return format_html('<b class="as {}">{}<br>{}</b>', suit, rank, SIGNS.get(suit, ""))


@register.filter
@cache_by_language()
def face(card: Card) -> SafeString:
    return format_html(
        '<span class="card {}" data-card="{}" role="img" aria-label="{}"><svg>{}</svg>{}</span>',
        card[1],
        unnamed(card),
        spoken(card),
        _art(card, "index"),
        _name_tag(card),
    )


@register.filter
def faces(several: Iterable[Card]) -> SafeString:
    return mark_safe("".join(map(face, several)))


def hand_cards(several: Sequence[Card]) -> SafeString:
    copies = (several[:index].count(card) for index, card in enumerate(several))
    return mark_safe("".join(map(_hand_card, several, copies)))


@cache_by_language()
def _hand_card(card: Card, earlier_copies: int) -> SafeString:
    """Renders both faces of the card. The stylesheet shows the one that suits the screen."""
    return format_html(
        '<button class="card {}" id="card-{}{}" data-card="{}" aria-label="{}">'
        "<svg>{}{}</svg></button>",
        card[1],
        card,
        f"-{earlier_copies + 1}" if earlier_copies else "",
        card,
        spoken(card),
        _art(card, "index"),
        _art(card, "classic"),
    )


@cache_by_language()
def pile_card(card: Card) -> SafeString:
    """Renders a card of a spread pile, which can be touched."""
    return format_html(
        '<button class="card {}" data-card="{}" aria-label="{}"><svg>{}</svg></button>',
        card[1],
        card,
        spoken(card),
        _art(card, "index"),
    )


@register.filter
def stacked(several: Iterable[Card]) -> SafeString:
    """Renders the cards of a stack in the hand. The stack's own button names them."""
    return mark_safe("".join(map(_stacked_card, several)))


@cache
def _stacked_card(card: Card) -> SafeString:
    return format_html(
        '<span class="card {}" data-card="{}"><svg>{}{}</svg></span>',
        card[1],
        card,
        _art(card, "index"),
        _art(card, "classic"),
    )


@register.filter
def sign(suit: str) -> str:
    return SIGNS[suit]


@register.simple_tag
def pictures(cards: str | Sequence[Card], style: str = "index") -> SafeString:
    """Renders cards that illustrate a page, and are in nobody's hand."""
    picture = '<span class="card {}" role="img" aria-label="{}"><svg>{}</svg>{}</span>'
    several = cards.split() if isinstance(cards, str) else cards
    return mark_safe(
        "".join(
            format_html(picture, c[1], spoken(c), _art(c, style), _name_tag(c)) for c in several
        )
    )


@register.simple_tag
@cache_by_language()
def every_face() -> SafeString:
    """Renders one of each card, out of sight, for a script to copy."""
    pack = " ".join((*PACK, JOKER))
    return format_html('<template id="faces" data-pack="{}">{}</template>', pack, pictures(pack))


@register.filter
def chips(several: Iterable[Card]) -> SafeString:
    return mark_safe(" ".join(map(chip, several)))
