"""Renders moves as sentences, and the table's list of the latest."""

from collections.abc import Iterator

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine.cards import Card
from games.engine.game import AnyGame
from games.engine.state import Event
from games.engine.words import Words, say
from games.models import Mover
from games.models.stored_deal import StoredDeal
from games.translation import as_html, cache_by_language

_MOVER_NOTES: dict[str, Words] = {
    Mover.CLOCK: say("(out of time)"),
    Mover.STAND_IN: say("(by bot)"),
}


def sentence(
    game: AnyGame,
    event: Event,
    viewer: int | None,
    names: tuple[str, ...],
    mover: str,
    new: tuple[Card, ...] = (),
) -> SafeString:
    words = as_html(game.display.describe_event(event, viewer, new), names)
    note = _MOVER_NOTES.get(mover)
    return format_html("{} <small>{}</small>", words, as_html(note)) if note else words


def latest_round(played: StoredDeal) -> Iterator[tuple[int, Event, str]]:
    """Yields the events of each player's last turn, latest first, with their numbers and movers.

    Older discards are left out because they would foretell a stock that has been turned over.
    """
    log, entries, move = played.state.log, played.deal.entries, len(played.movers) - 1
    too_old = log[-1].turn_number - played.deal.setup.players if log else 0
    for index in reversed(range(len(log))):
        if log[index].turn_number <= too_old:
            return
        is_move = move >= 0 and entries[move] == index
        yield index + 1, log[index], played.movers[move] if is_move else Mover.PLAYER
        move -= is_move


class MoveList:
    """Renders the latest moves. Most lines are the same for all but their maker, and are shared."""

    def __init__(self, played: StoredDeal, names: tuple[str, ...]) -> None:
        self._played, self._names = played, names
        self._entries = list(latest_round(played))[::-1]
        self._for_others = [self._line(*entry, None, ()) for entry in self._entries]

    def seen_by(self, viewer: int | None, new: tuple[Card, ...]) -> str:
        lines, this_turn = self._for_others.copy(), self._played.state.turn_number
        for index, (number, event, mover) in enumerate(self._entries):
            seen = new if event.turn_number == this_turn else ()
            if seen or event.seat == viewer:
                reader = viewer if event.seat == viewer else None
                lines[index] = self._line(number, event, mover, reader, seen)
        return f'<ol data-deal="{self._played.number}">{"".join(lines)}</ol>'

    def _line(
        self, number: int, event: Event, mover: str, reader: int | None, new: tuple[Card, ...]
    ) -> str:
        deal = self._played.deal
        goes_on = number > 1 and deal.state.log[number - 2].turn_number == event.turn_number
        return _line(self._played.game, number, event, mover, self._names, reader, new, goes_on)


@cache_by_language(8192)
def _line(
    game: AnyGame,
    number: int,
    event: Event,
    mover: str,
    names: tuple[str, ...],
    reader: int | None,
    new: tuple[Card, ...],
    turn_goes_on: bool,
) -> str:
    marks = (
        " data-undoable" * (event.kind in game.rulebook.undoable) + " data-goes-on" * turn_goes_on
    )
    marks += f' data-size="{event.size}"' * (event.size != 1)
    words = sentence(game, event, reader, names, mover, new)
    return (
        f'<li value="{number}" data-seat="{event.seat}" data-kind="{event.kind}"'
        f' data-cards="{" ".join(event.cards)}"{marks}>{words}</li>'
    )
