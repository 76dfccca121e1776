"""Renders each distinct piece of a table once, however many seats and moves show it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from django.template import Context, Engine
from django.utils.safestring import SafeString

from games.translation import cache_by_language

P = ParamSpec("P")


def fragment(
    template: str, *, maxsize: int = 4096
) -> Callable[[Callable[P, dict[str, Any]]], Callable[P, SafeString]]:
    """Turns a function that builds a context into one that gives the HTML.

    The result is kept under the language and the arguments, and must depend on nothing else.
    Tables take turns, so `maxsize` must cover every viewer of every busy table, or none is found.
    """

    def decorate(build: Callable[P, dict[str, Any]]) -> Callable[P, SafeString]:
        @wraps(build)
        def render(*args: P.args, **kwargs: P.kwargs) -> SafeString:
            context = Context(build(*args, **kwargs), use_l10n=False)
            html = Engine.get_default().get_template(template).render(context)
            # Indentation would be most of what is pushed. As bytes, no-break spaces are kept.
            return SafeString(b" ".join(html.encode().split()).decode())

        return cache_by_language(maxsize)(render)

    return decorate
