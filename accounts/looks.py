"""The themes, felts and card backs. tokens.css and components/cards.css draw them, by key."""

from django.utils.translation import pgettext_lazy

LOOKS = {
    "theme": {
        "device": pgettext_lazy("theme", "Automatic"),
        "light": pgettext_lazy("theme", "Light"),
        "dark": pgettext_lazy("theme", "Dark"),
    },
    "felt": {
        "green": pgettext_lazy("felt", "Green"),
        "blue": pgettext_lazy("felt", "Blue"),
        "wine": pgettext_lazy("felt", "Wine"),
        "plum": pgettext_lazy("felt", "Plum"),
        "slate": pgettext_lazy("felt", "Slate"),
    },
    "back": {
        "hearts": pgettext_lazy("card back", "Hearts"),
        "waves": pgettext_lazy("card back", "Waves"),
        "clover": pgettext_lazy("card back", "Clover"),
        "stars": pgettext_lazy("card back", "Stars"),
        "sun": pgettext_lazy("card back", "Sun"),
    },
}
