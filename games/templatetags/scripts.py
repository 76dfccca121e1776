"""Links a module with all that it imports, so that a browser need not find them level by level."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

_IMPORT = re.compile(r'^import [^";]*"([^"]+)";', re.MULTILINE)
_SCRIPT = '<script type="module" src="{}"></script>'
_PRELOAD = '<link rel="modulepreload" href="{}">'


@register.simple_tag
@cache
def module(path: str) -> SafeString:
    files = [path]
    for file in files:
        files += [each for each in _imports_of(file) if each not in files]
    preloads = format_html_join("", _PRELOAD, [(static(file),) for file in files[1:]])
    return format_html(_SCRIPT, static(path)) + preloads


def _imports_of(path: str) -> list[str]:
    source = Path(str(finders.find(path))).read_text(encoding="utf-8")
    folder = posixpath.dirname(path)
    return [posixpath.normpath(f"{folder}/{name}") for name in _IMPORT.findall(source)]
