"""Pushes each change of a table to its sockets, and follows changes to accounts."""

from functools import partial
from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.db.models.signals import post_save, pre_delete, pre_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.signals import Overlap, comparing_users, counting_matches, merging_guest
from games import broadcast
from games.models.table import Table
from games.presenters.socket_events import events_for
from games.services import bot_speed, invitations, users
from games.signals import Change, table_changed


@receiver(table_changed)
def push_to_sockets(before: Table, after: Table, change: Change, **_: Any) -> None:
    broadcast.send(events_for(before, after, change))


@receiver(user_logged_out)
def close_session_sockets(request: HttpRequest, user: User | None, **_: Any) -> None:
    if user is not None and user.pk is not None:
        broadcast.access_ended(user.pk, session_key=request.session.session_key)


@receiver(counting_matches)
def count_matches(guest: User, **_: Any) -> int:
    return guest.seats.filter(match__lesson=False, match__started_at__isnull=False).count()


@receiver(comparing_users)
def compare_tables(guest: User, user: User, **_: Any) -> Overlap:
    return Overlap.PLAY if users.have_sat_together(guest, user) else Overlap.NONE


@receiver(merging_guest)
def keep_guests_seats(guest: User, user: User, **_: Any) -> None:
    bot_speed.inherit(guest=guest, user=user, now=timezone.now())
    users.take_over_seats(guest=guest, user=user, now=timezone.now())
    invitations.take_over(guest=guest, user=user)


@receiver(pre_save, sender=User)
def note_stored_user(instance: User, raw: bool, **_: Any) -> None:
    is_new = raw or instance.pk is None
    vars(instance)["stored"] = None if is_new else User.objects.filter(pk=instance.pk).first()


@receiver(post_save, sender=User)
def follow_changed_user(instance: User, **_: Any) -> None:
    stored: User | None = vars(instance).pop("stored")
    if stored is None:
        return
    banned = stored.is_active and not instance.is_active
    if banned:
        users.leave_everywhere(user=instance, now=timezone.now())
    if banned or stored.password != instance.password:
        transaction.on_commit(partial(broadcast.access_ended, instance.pk))
    if (stored.username, stored.guest_name) != (instance.username, instance.guest_name):
        users.show_details(user=instance, now=timezone.now())


@receiver(pre_delete, sender=User)
def erase_deleted_user(instance: User, **_: Any) -> None:
    users.erase(user=instance, now=timezone.now())
    transaction.on_commit(partial(broadcast.access_ended, instance.pk))
