"""Plans a night, changes it until it starts, and puts one that was called off back on."""

from datetime import datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs import limits
from clubs.models import Club, Member, News, Night, Series
from clubs.repeats import Repeat
from clubs.selectors.nights import NEWS_FOR, night_of, open_nights
from clubs.selectors.series import later_nights, repeat_of, schedule_from
from clubs.services import series
from clubs.services.changes import as_organiser
from clubs.services.night_news import Change, tell
from games.exceptions import Conflict
from games.models.terms import Terms

# They are valid only together, so a later night takes all of them or none.
_GAME_FIELDS = {"game", "rules", "size", "target", "deal_count"}


class Plan(NamedTuple):
    terms: Terms
    rounds: int
    starts_at: datetime
    name: str = ""
    description: str = ""
    zone: str = ""
    repeat: Repeat | None = None

    @property
    def details(self) -> dict[str, Any]:
        terms = self.terms
        return {
            "name": self.name,
            "description": self.description,
            "rounds": self.rounds,
            "game": terms.game.key,
            "rules": terms.game.rulebook.rules_to_dict(terms.rules),
            "size": terms.size,
            "target": terms.length.target,
            "deal_count": terms.length.deals,
            "clock": terms.clock,
            "hints": terms.hints,
            "chat": terms.chat,
            "watchable": terms.watchable,
        }


def create(*, by: Member, plan: Plan, now: datetime) -> Night:
    with as_organiser(by) as club:
        night = series.add_night(club, starts_at=plan.starts_at, zone=plan.zone, **plan.details)
        if plan.repeat:
            series.begin(night, plan.repeat, now)
        else:
            _check_is_within_limit(club, now)
        return night


def _check_is_within_limit(club: Club, now: datetime) -> None:
    """Runs after a change, which its refusal rolls back. A series has a limit of its own."""
    if open_nights(club, now).filter(series=None).count() > limits.MOST_OPEN_NIGHTS:
        refusal = ngettext(
            "A club can have %(most)s night planned at most. Call one off first.",
            "A club can have %(most)s nights planned at most. Call one off first.",
            limits.MOST_OPEN_NIGHTS,
        )
        raise Conflict(refusal % {"most": limits.MOST_OPEN_NIGHTS})


def require_changeable(night: Night) -> None:
    if night.round:
        raise Conflict(_("This night has begun, so its plan can no longer be changed."))
    if night.closed:
        raise Conflict(_("This night was called off. Put it back on to change it."))


def edit(*, by: Member, number: int, plan: Plan, and_later: bool, now: datetime) -> list[Change]:
    """Changes the night, and perhaps the rest of its series. Returns the news that it sent."""
    with as_organiser(by) as club:
        night = night_of(club, number)
        require_changeable(night)
        former, repeat = night.starts_at, repeat_of(night)
        is_moved, is_repeated_anew = plan.starts_at != former, plan.repeat != repeat
        # Worked out from where the night stands before it is moved.
        local_start = plan.starts_at.astimezone(ZoneInfo(plan.zone or "UTC"))
        schedule = plan.repeat and schedule_from(night, local_start, plan.repeat)

        changed = {name for name, value in plan.details.items() if getattr(night, name) != value}
        changed |= _GAME_FIELDS if changed & _GAME_FIELDS else set()
        details = {name: plan.details[name] for name in changed}
        if not (details or is_moved or is_repeated_anew or plan.zone != night.zone):
            return []
        night.starts_at, night.zone = plan.starts_at, plan.zone
        own = set(night.own_fields)
        night.own_fields = sorted(own - changed if and_later else own | changed)
        _change(night, details)
        changes = [Change(night, News.MOVED, former)] if is_moved else []

        if night.series and night.usual_start:
            if and_later:
                _change_the_rest(night, night.series, details, now)
            if schedule and (is_repeated_anew or (is_moved and and_later)):
                changes += series.reschedule(night, night.series, schedule, now)
            elif is_repeated_anew:
                changes += series.stop_after(night, night.series, now)
        elif plan.repeat:
            series.begin(night, plan.repeat, now)
        elif is_moved:
            _check_is_within_limit(club, now)
        tell(changes, by=by, now=now)
        return changes


def _change(night: Night, details: dict[str, Any]) -> None:
    for name, value in details.items():
        setattr(night, name, value)
    if details.keys() & {"rounds", *_GAME_FIELDS}:
        night.drawn = []
    night.sequence += 1
    night.save()


def _change_the_rest(night: Night, of: Series, details: dict[str, Any], now: datetime) -> None:
    """Each later night keeps what was changed for it alone."""
    for name, value in details.items():
        setattr(of, name, value)
    of.save()
    for later in later_nights(night).filter(round=0, usual_start__gt=now):
        if shared := {name: details[name] for name in details.keys() - set(later.own_fields)}:
            _change(later, shared)


def put_back_on(*, by: Member, number: int, now: datetime) -> None:
    """Undoes a calling off. Those who were coming still are, and are told."""
    with as_organiser(by) as club:
        night = night_of(club, number)
        if not night.is_called_off:
            return
        if night.starts_at <= now - NEWS_FOR:
            raise Conflict(_("That time has passed."))
        night.closed, night.sequence = False, night.sequence + 1
        if night.usual_start is None:
            night.series = None
        night.save()
        _check_is_within_limit(club, now)
        tell([Change(night, News.BACK_ON, night.starts_at)], by=by, now=now)
