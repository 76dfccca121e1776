"""The refusals that only score pads make."""

from django.utils.translation import gettext as _

from games.exceptions import Conflict, Missing


class NoSuchPad(Missing):
    def __init__(self) -> None:
        super().__init__(_("There is no such score pad. Check the link, or it has been deleted."))


class NoSuchDeal(Missing):
    def __init__(self) -> None:
        super().__init__(_("That deal is not on the pad. Someone may just have removed it."))


class Overtaken(Conflict):
    """Someone has entered or changed a deal since the form for it was shown."""

    def __init__(self) -> None:
        super().__init__(_("Someone has just changed the pad. Look at it, and try again."))
