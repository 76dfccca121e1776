"""Says how many people are about, to someone who may seek an opponent."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.family import GAMES
from games.presenters.wording import join_names
from games.selectors.seeking import WhoIsAbout
from games.translation import as_text


def who_is_about_in_words(about: WhoIsAbout) -> str:
    if not about.people:
        return _("Nobody else is at a table just now.")
    people = ngettext(
        "%(count)s other person is at a table just now.",
        "%(count)s other people are at tables just now.",
        about.people,
    ) % {"count": about.people}
    games = [as_text(game.about.name) for key, game in GAMES.items() if key in about.games]
    if games:
        waiting = _("Waiting for an opponent: %(games)s.") % {"games": join_names(games)}
    else:
        waiting = _("Nobody is ready to play you yet.")
    return f"{people} {waiting}"
