"""Merges the edits of two organisers who had the same form open.

A form sends back a digest of each value that it showed. A field that its sender did not touch keeps
whatever is stored by now, and only one that both have changed needs asking about.
"""

from collections.abc import Collection, Mapping
from hashlib import sha256

from django import forms
from django.utils.translation import gettext as _

from clubs.forms.start import StartField

CLASH = "clash"


class Merge:
    def __init__(self, posted: Mapping[str, str], stored: Mapping[str, str]) -> None:
        self.posted, self.stored = posted, stored
        # A script shows no form, so all that it sends is meant.
        shown = set(posted.get("seen", "").split())
        self.mine = {name for name in posted if _digest(name, posted[name]) not in shown}
        self.theirs = {
            name for name in stored if shown and _digest(name, stored[name]) not in shown
        }

    def keep_together(self, names: Collection[str]) -> None:
        """If the sender changed one of these fields, takes all of them as sent."""
        if self.mine.intersection(names):
            self.mine.update(self.posted.keys() & set(names))

    @property
    def changes(self) -> dict[str, str]:
        return {name: self.posted[name] for name in self.mine}

    @property
    def values(self) -> dict[str, str]:
        return {**self.stored, **self.changes, "seen": seen(self.stored)}

    def report_clashes(self, form: forms.Form) -> None:
        """Tells the sender what the other wrote. Their own text stays in the field."""
        for name in self.mine & self.theirs & form.fields.keys():
            if _digest(name, self.posted[name]) == _digest(name, self.stored[name]):
                continue
            if theirs := _in_words(form.fields[name], self.stored[name]):
                told = _("Someone has just changed this to “%(theirs)s”. Save again to replace it.")
                told %= {"theirs": theirs}
            else:
                told = _("Someone has just cleared this. Save again to put yours in.")
            form.add_error(name, forms.ValidationError(told, CLASH))


def seen(stored: Mapping[str, str]) -> str:
    return " ".join(_digest(name, value) for name, value in stored.items())


def has_clash(form: forms.Form) -> bool:
    return any(form.has_error(name, CLASH) for name in form.errors)


def _digest(name: str, value: str) -> str:
    # A browser sends each line's end as two characters.
    return sha256(repr((name, value.splitlines())).encode()).hexdigest()[:10]


def _in_words(field: forms.Field, value: str) -> str:
    if isinstance(field, StartField):
        return field.in_words(value)
    if isinstance(field, forms.ChoiceField):
        labels = {str(option): label for option, label in field.widget.choices}
        return str(labels.get(value, value))
    return value
