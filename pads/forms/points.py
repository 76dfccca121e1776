"""A field for a typed score."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from pads import typed_points
from pads.limits import MOST_POINTS


class PointsField(forms.Field):
    """A text field, since a browser's field for numbers would read 1.250 as one and a quarter."""

    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})
    default_error_messages = {"required": gettext_lazy("Type the points. For none, type 0.")}

    def __init__(self, *, most: int = MOST_POINTS, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.most = most

    def to_python(self, value: Any) -> int | None:
        text = "" if value is None else str(value).strip()
        return typed_points.parse(text, self.most) if text else None
