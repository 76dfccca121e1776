"""The choice of a theme, a felt or a card back."""

from typing import Any

from django import template

from accounts.looks import LOOKS

register = template.Library()


@register.inclusion_tag("parts/look_choices.html")
def look_choices(setting: str) -> dict[str, Any]:
    return {"setting": setting, "names": LOOKS[setting]}
