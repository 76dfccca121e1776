"""Cards and icons. These are cached filters because an include for each card is much slower."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache, lru_cache

import segno
from django import template
from django.templatetags.static import static
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from accounts import address
from accounts.models import User
from games import codes
from games.engine import card_names
from games.engine.cards import JOKER, SIGNS, Card, rank_label, stands_for, unnamed
from games.engine.words import Words
from games.selectors.names import BOT_KINDS, LEVEL_NAMES, translated
from games.translation import as_html, as_text, cache_by_language, chip

register = template.Library()
register.filter("spaced", codes.spaced)


@register.filter
def told(words: Words | None, names: Sequence[str] = ()) -> SafeString:
    """A game's words. Those that name a seat need the table's names."""
    return as_html(words, names) if words else SafeString()


@register.filter
def called(user: User) -> str:
    return translated(user.name, user, "")


@register.filter
def level_name(level: str) -> str:
    return str(LEVEL_NAMES[level])


@register.filter
def bot_kind(level: str) -> str:
    return str(BOT_KINDS[level])


@register.filter
def in_utc(moment: datetime) -> str:
    """Until a script puts it in the reader's own time zone."""
    # Translators: a date and time, in the letters of Django's `date` filter.
    return date_format(moment, _("j M Y, H:i")) + " UTC"


@register.filter
def spoken(card: Card) -> str:
    return as_text(card_names.spoken(card))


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
    return _qr_svg(link, _("QR code"))


@lru_cache(maxsize=256)
def _qr_svg(link: str, title: str) -> SafeString:
    return mark_safe(segno.make_qr(link).svg_inline(omitsize=True, border=2, title=title))


@register.simple_tag(takes_context=True)
def absolute_static(context: template.Context, path: str) -> str:
    """Error pages are drawn without the request, and nobody shares those."""
    request = context.get("request")
    return (address.shareable_origin(request) if request else "") + static(path)


def _art(card: Card, style: str) -> SafeString:
    sheet = static("art/joker.svg" if unnamed(card) == JOKER else "art/cards.svg")
    return format_html('<use href="{}#{}-{}"/>', sheet, style, unnamed(card))


def _name_tag(card: Card) -> str:
    """What a laid joker stands for."""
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
    copies = (several[:place].count(card) for place, card in enumerate(several))
    return mark_safe("".join(map(_hand_card, several, copies)))


@cache_by_language()
def _hand_card(card: Card, earlier_copies: int) -> SafeString:
    """It carries both faces, and the stylesheet shows the one that suits the screen."""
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


@register.filter
def stacked(several: Iterable[Card]) -> SafeString:
    """The cards of a stack in the hand, which is one button and names them itself."""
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


@register.filter
def repeated(text: str, times: int) -> str:
    return text * times


@register.simple_tag
def pictures(cards: str | Sequence[Card], style: str = "index") -> SafeString:
    """Cards that illustrate a page, and are in nobody's hand."""
    picture = '<span class="card {}" role="img" aria-label="{}"><svg>{}</svg>{}</span>'
    several = cards.split() if isinstance(cards, str) else cards
    return mark_safe(
        "".join(
            format_html(picture, c[1], spoken(c), _art(c, style), _name_tag(c)) for c in several
        )
    )


@register.filter
def chips(several: Iterable[Card]) -> SafeString:
    return mark_safe(" ".join(map(chip, several)))


@register.filter
def initial(name: str) -> str:
    return next((letter for letter in name if letter.isalnum()), "?").upper()


@register.filter
def short_seal(seal: str) -> str:
    return f"{seal[:4]}-{seal[4:8]}".upper()


@register.filter
def at(by_seat: Sequence[object], seat: int) -> object:
    return by_seat[seat]
