"""Reads who has come to a night."""

from typing import NamedTuple

from clubs.models import Night
from clubs.selectors.nights import expected_at
from clubs.selectors.seating import sitting_out


class Arrival(NamedTuple):
    is_here: bool
    no_device: bool  # On this night.


def arrivals_at(night: Night) -> dict[int, Arrival]:
    """Returns everyone who is coming or has come, by member. Anyone who walked out is left out."""
    coming = sitting_out(night).union(expected_at(night))
    rows = night.attendances.order_by("member_id").values_list("member", "arrived", "no_device")
    return {member: Arrival(*facts) for member, *facts in rows if member in coming}
