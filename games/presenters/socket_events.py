"""The events that tell a table's sockets of a change. Each seat's holds that seat's HTML alone."""

from accounts.languages import supported_language
from games.broadcast import Event, seat_group, spectator_group
from games.models.table import Table
from games.presenters.regions import TableRenderer, regions_for
from games.signals import Change
from games.translation import using_language

_REGIONS = {
    Change.ANY: TableRenderer.whole,
    Change.MOVE: TableRenderer.play,
    Change.READY: TableRenderer.wait,
}


def events_for(before: Table, after: Table, change: Change) -> dict[str, Event]:
    """Returns an event for each group. Spectators' sockets read the table themselves."""
    code, outdated = after.code, {"type": "table.outdated", "revision": after.revision}
    events: dict[str, Event] = {
        seat_group(code, person.user_id): {"type": "seat.lost"}
        for person in before.people
        if person.user_id
    }
    renderers: dict[str, TableRenderer] = {}
    for person in after.people:
        if person.user_id is None or not after.is_open_to(person.user_id):
            continue
        if not person.online and not after.is_over:
            # They most likely have no socket. One that they do have reads the table itself.
            events[seat_group(code, person.user_id)] = outdated
            continue
        with using_language(language := supported_language(person.language)):
            renderer = renderers[language] = renderers.get(language) or TableRenderer(
                after.translated()
            )
            regions = _REGIONS[change](renderer, renderer.table.player_for(person.user_id))
        event = _event(after, person.seat_id, language, regions)
        # Some regions are left out, so a socket needs to have shown the revision before.
        needs = {} if change == Change.ANY else {"needs": after.revision - 1}
        events[seat_group(code, person.user_id)] = event | needs
    events[spectator_group(code)] = outdated
    return events


def whole_table(
    table: Table, user_id: int | None, language: str = "", arrival: int | None = None
) -> Event:
    """Returns the event that shows one viewer every region."""
    with using_language(language := supported_language(language)):
        table = table.translated()
        me = table.player_for(user_id)
        return _event(table, me.seat_id if me else None, language, regions_for(table, me, arrival))


def _event(table: Table, seat_id: int | None, language: str, regions: dict[str, str]) -> Event:
    return {
        "type": "table.changed",
        "revision": table.revision,
        "needs": -1,
        "seat_id": seat_id,
        "language": language,
        "regions": regions,
    }
