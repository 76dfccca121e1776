"""Serves the static files with ServeStatic, which compresses them at a build's first start."""

from importlib.metadata import version
from typing import Any

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock
from servestatic import ServeStaticASGI

_YEAR = 365 * 24 * 3600


def with_static_files(application: Any) -> Any:
    collect()
    return ServeStaticASGI(
        application,
        settings.STATIC_ROOT,
        settings.STATIC_URL,
        max_age=_YEAR,
        mimetypes={".webmanifest": "application/manifest+json"},
        add_headers_function=lambda headers, *_: headers.add_header(
            "X-Content-Type-Options", "nosniff"
        ),
    )


def collect() -> None:
    # These two packages bring static files of their own.
    build = f"{settings.RUMMY_BUILD} {version('django')} {version('django-htmx')}"
    collected = settings.STATIC_ROOT / "build.txt"
    with FileLock(f"{settings.STATIC_ROOT}.lock"):
        if not collected.exists() or collected.read_text() != build:
            call_command("collectstatic", clear=True, interactive=False, verbosity=0)
            collected.write_text(build)
