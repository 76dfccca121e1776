"""The refusals that only clubs make."""

from django.utils.translation import gettext as _

from games.exceptions import Missing, NotAllowed


class NoSuchClub(Missing):
    def __init__(self) -> None:
        super().__init__(_("No club has that code. Check it with whoever invited you."))


class NotAMember(NotAllowed):
    def __init__(self) -> None:
        super().__init__(_("That is only for the club’s members."))
