"""The events that tell a table's sockets of a change. Each seat's holds that seat's HTML alone."""

from accounts.languages import offered
from games.broadcast import Event, seat_group, spectator_group
from games.presenters.regions import Scene, regions_for
from games.signals import Change
from games.table import Table
from games.voice import speaking

_RENDERERS = {Change.ANY: Scene.whole, Change.MOVE: Scene.play, Change.READY: Scene.wait}


def events_for(before: Table, after: Table, change: Change) -> dict[str, Event]:
    """By group. Spectators each have their own chat, so their sockets read the table themselves."""
    code = after.code
    events: dict[str, Event] = {
        seat_group(code, person.user_id): {"type": "seat.lost"}
        for person in before.people
        if person.user_id
    }
    scenes: dict[str, Scene] = {}
    for person in after.people:
        if person.user_id is None or not after.is_open_to(person.user_id):
            continue
        with speaking(language := offered(person.language)):
            scene = scenes[language] = scenes.get(language) or Scene(after.as_read())
            regions = _RENDERERS[change](scene, scene.table.player_for(person.user_id))
        event = _event(after, person.seat_id, language, regions)
        # Some regions are left out, so a socket needs to have shown the revision before.
        needs = {} if change == Change.ANY else {"needs": after.revision - 1}
        events[seat_group(code, person.user_id)] = event | needs
    events[spectator_group(code)] = {"type": "table.outdated", "revision": after.revision}
    return events


def whole_table(
    table: Table, user_id: int | None, language: str = "", arrival: int | None = None
) -> Event:
    """The event that shows one viewer every region."""
    with speaking(language := offered(language)):
        table = table.as_read()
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
