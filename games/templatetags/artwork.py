"""Cards and icons. These are cached filters because an include for each card is much slower."""

import re
from collections.abc import Iterable
from functools import cache

import segno
from django import template
from django.templatetags.static import static
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from accounts import address
from games import codes
from games.rules import cards
from games.rules.cards import Card

register = template.Library()
register.filter("spoken", cards.spoken)
register.filter("spaced", codes.spaced)

_CARDS_BY_LABEL = {cards.label(card): card for card in cards.PACK}
_LABEL = re.compile("|".join(_CARDS_BY_LABEL))


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("art/icons.svg"),
        name,
    )


@register.filter
def qr_code(link: str) -> SafeString:
    return mark_safe(segno.make_qr(link).svg_inline(omitsize=True, border=2, title="QR code"))


@register.simple_tag(takes_context=True)
def absolute_static(context: template.Context, path: str) -> str:
    """Error pages are drawn without the request, and nobody shares those."""
    request = context.get("request")
    return (address.shareable_origin(request) if request else "") + static(path)


def _art(card: Card, style: str) -> SafeString:
    return format_html('<use href="{}#{}-{}"/>', static("art/cards.svg"), style, card)


@register.filter
@cache
def face(card: Card) -> SafeString:
    return format_html(
        '<span class="card {}" data-card="{}" role="img" aria-label="{}"><svg>{}</svg></span>',
        card[1],
        card,
        cards.spoken(card),
        _art(card, "index"),
    )


@register.filter
def faces(several: Iterable[Card]) -> SafeString:
    return mark_safe("".join(map(face, several)))


@register.filter
def hand_cards(several: Iterable[Card]) -> SafeString:
    return mark_safe("".join(map(_hand_card, several)))


@cache
def _hand_card(card: Card) -> SafeString:
    """It carries both faces, and the stylesheet shows the one that suits the screen."""
    return format_html(
        '<button class="card {}" id="card-{}" data-card="{}" aria-label="{}">'
        "<svg>{}{}</svg></button>",
        card[1],
        card,
        card,
        cards.spoken(card),
        _art(card, "index"),
        _art(card, "classic"),
    )


@register.simple_tag
def pictures(names: str, style: str = "index") -> SafeString:
    """Cards that illustrate a page, and are in nobody's hand."""
    picture = '<span class="card {}" role="img" aria-label="{}"><svg>{}</svg></span>'
    return mark_safe(
        "".join(format_html(picture, c[1], cards.spoken(c), _art(c, style)) for c in names.split())
    )


@register.filter
@cache
def chip(card: Card) -> SafeString:
    """A card named within a sentence."""
    return format_html(
        '<b class="chip {}" role="img" aria-label="{}">{}</b>',
        card[1],
        cards.spoken(card),
        cards.label(card),
    )


@register.filter
def chips(several: Iterable[Card]) -> SafeString:
    return mark_safe(" ".join(map(chip, several)))


@register.filter
def with_chips(sentence: str) -> SafeString:
    return mark_safe(
        _LABEL.sub(lambda found: chip(_CARDS_BY_LABEL[found[0]]), conditional_escape(sentence))
    )


@register.filter
def initial(name: str) -> str:
    return next((letter for letter in name if letter.isalnum()), "?").upper()


@register.filter
def short_seal(seal: str) -> str:
    return f"{seal[:4]}-{seal[4:8]}".upper()
