"""Fields for the titles and the texts that an organiser types."""

from typing import Any

from django import forms

from accounts.text import plain_line, plain_lines
from clubs import limits


class TitleField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=limits.MAX_TITLE, **options)

    def to_python(self, value: Any) -> str:
        return plain_line(super().to_python(value) or "")


class TextField(forms.CharField):
    """A few optional lines."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            required=False, widget=forms.Textarea({"rows": 3, "dir": "auto"}), **options
        )

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """Leaves out `maxlength`, with which a browser would cut pasted text short in silence."""
        return {}

    def to_python(self, value: Any) -> str:
        return plain_lines(super().to_python(value) or "")
