"""Reads a score as people type it, whatever their language and keyboard."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.translation import in_thousands
from pads.limits import MOST_POINTS

# Every dash is a minus, and the marks of right-to-left keyboards mean nothing.
_PLAIN = str.maketrans(
    "\u2010\u2011\u2012\u2013\u2014\u2212\uff0d\uff0b\uff0c\uff0e\u2019\u066c",
    "-------+,.',",
    "\u061c\u200b\u200e\u200f",
)
_SIGNED = re.compile(r"(?P<before>[-+]?) ?(?P<number>.*?) ?(?P<after>-?)\.?")
# No game has parts of a point, so a mark before three digits can only mean thousands.
_WHOLE = re.compile(r"\d+|(?!0)\d{1,3}([ .,'])\d{3}(\1\d{3})*")
_DECIMAL = re.compile(r"[\d.,]*[.,]\d+")
_SEVERAL = re.compile(r"[\d.,]+([-+ ]+[\d.,]+)+")
_LONGEST = 20


def parse(text: str, most: int = MOST_POINTS) -> int:
    """Returns the points that are meant, or raises ValidationError with the reason."""
    typed = " ".join(text.translate(_PLAIN).split())
    if not typed:
        raise ValidationError(_("Type the points. For none, type 0."), "blank")
    if len(typed) > _LONGEST:
        raise ValidationError(_("That is too long to be a score."), "long")
    parts = _SIGNED.fullmatch(typed)
    assert parts is not None
    signs, number = parts["before"] + parts["after"], parts["number"]
    if len(signs) > 1 or not _WHOLE.fullmatch(number):
        raise _why_not(number, has_sign=bool(signs))
    points = int(re.sub(r"\D", "", number))
    if points > most:
        refusal = _("That is too large. A score goes from −%(most)s to %(most)s.")
        raise ValidationError(refusal % {"most": in_thousands(most)}, "large")
    return -points if signs == "-" else points


def _why_not(number: str, *, has_sign: bool) -> ValidationError:
    if has_sign and not number:
        return ValidationError(_("That is only a sign. Type the points after it."), "sign")
    if _DECIMAL.fullmatch(number):
        reason = _("Points are whole numbers. A dot or a comma can only mark thousands.")
        return ValidationError(reason, "decimal")
    if _SEVERAL.fullmatch(number):
        reason = _("That is more than one number. Add them up, and type the total.")
        return ValidationError(reason, "several")
    return ValidationError(_("That is not a number. Use digits, such as 25 or −40."), "invalid")
