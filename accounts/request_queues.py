"""Lets a view name the queue that its requests wait in, so that slow work never holds up play."""

from collections.abc import Callable
from typing import Any, TypeVar

View = TypeVar("View", bound=Callable[..., Any])

# How many requests each queue lets into Django at once.
QUEUES = {"play": 3, "tables": 1, "pages": 2, "clubs": 1, "passwords": 1, "hints": 1, "reviews": 1}


def queued(*, get: str = "pages", post: str = "pages") -> Callable[[View], View]:
    def mark(view: View) -> View:
        vars(view)["queues"] = {"GET": get, "POST": post}
        return view

    return mark


def queue_of(view: Callable[..., Any], method: str) -> str:
    queues: dict[str, str] = getattr(view, "queues", {})
    return queues.get(method, "pages")
