"""Icons, QR codes and the addresses of pictures."""

from functools import cache, lru_cache

import segno
from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from accounts import site_url

register = template.Library()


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
    """Returns a file's full address, or only its path on an error page, which has no request."""
    request = context.get("request")
    return (site_url.shareable_origin(request) if request else "") + static(path)
