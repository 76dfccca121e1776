"""The refusals that only clubs make."""

from django.utils.translation import gettext as _

from games.exceptions import Conflict, Missing, NotAllowed


class NoSuchClub(Missing):
    def __init__(self) -> None:
        super().__init__(_("No club has that code. Check it with whoever invited you."))


class NotAMember(NotAllowed):
    def __init__(self) -> None:
        super().__init__(_("That is only for the club’s members."))


class ResultChanged(Conflict):
    def __init__(self) -> None:
        super().__init__(
            _(
                "Someone has just changed this result. Compare it with what you typed, and save "
                "again if yours is right."
            )
        )
