"""The prompt, heading and ending that a lesson's table shows in place of the usual ones."""

from typing import Any

from django.utils.safestring import SafeString

from games.engine import lesson_progress
from games.engine.game import AnyGame
from games.models.table import Table
from games.presenters.fragments import fragment


def prompt(table: Table) -> str:
    return _prompt(table.coaching, table.names)


@fragment("lesson/prompt.html", maxsize=256)
def _prompt(coaching: lesson_progress.Coaching | None, names: tuple[str, ...]) -> dict[str, Any]:
    return {"coaching": coaching, "names": names, "out_of_date": lesson_progress.OUT_OF_DATE}


def heading(table: Table) -> SafeString:
    coaching = table.coaching
    return _heading(table.title, coaching and coaching.number, lesson_progress.steps_in(table.game))


@fragment("lesson/heading.html", maxsize=256)
def _heading(title: str, number: int | None, steps: int) -> dict[str, Any]:
    return {"title": title, "number": number, "steps": steps}


@fragment("lesson/learnt.html")
def learnt(game: AnyGame) -> dict[str, Any]:
    return {"learnt": game.about.lesson.learnt}


@fragment("lesson/next.html")
def next_steps() -> dict[str, Any]:
    return {}
