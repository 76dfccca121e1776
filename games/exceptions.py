"""Refusals. Each has a reason in a player's words, and the HTTP status that fits."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

TRY_AGAIN = gettext_lazy("The site could not save or read that just now. Try again in a moment.")


class Refusal(Exception):
    status = 422
    heading: StrOrPromise = ""  # Of its page, where the usual one for the status would mislead.


class Malformed(Refusal):
    status = 400


class NotAllowed(Refusal):
    status = 403


class Missing(Refusal):
    status = 404


class NoSuchTable(Missing):
    def __init__(self) -> None:
        super().__init__(_("No table has that code. Check it with whoever invited you."))


class Conflict(Refusal):
    """The table is not as the request supposed."""

    status = 409


class Stale(Conflict):
    def __init__(self) -> None:
        super().__init__(_("The table has moved on since you last saw it."))


class Closed(Refusal):
    status = 410


class SpentLink(Closed):
    heading = gettext_lazy("This link no longer works")


class NameTaken(Refusal):
    def __init__(self, code: str, name: str) -> None:
        super().__init__(
            _(
                "Someone at this table has that name. If it is you, choose “Move to another "
                "device” in the browser that you used before, or ask the others for a seat "
                "link. If not, add an initial."
            )
        )
        # The table's own page says so, beside a field for another.
        self.page = reverse("table", args=[code], query={"name": name})
