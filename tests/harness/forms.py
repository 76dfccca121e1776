"""Reads what a browser would send from a page's form."""

from html.parser import HTMLParser


def fields_in(page):
    """Returns the fields of the first form in the page's main part."""
    reader = _FormReader()
    reader.feed(page.split("<main", 1)[1].split("</form>", 1)[0])
    return reader.fields


class _FormReader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.fields, self._select, self._textarea = {}, None, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input" and attrs.get("type") in ("radio", "checkbox"):
            if "checked" in attrs:
                self.fields[attrs["name"]] = attrs.get("value", "on")
        elif tag == "input":
            self.fields[attrs["name"]] = attrs.get("value", "")
        elif tag == "select":
            self._select = attrs["name"]
        elif tag == "option" and ("selected" in attrs or self._select not in self.fields):
            self.fields[self._select] = attrs["value"]
        elif tag == "textarea":
            self._textarea = attrs["name"]

    def handle_data(self, data):
        if self._textarea:
            self.fields[self._textarea] = "\r\n".join(data.removeprefix("\n").splitlines())
            self._textarea = None
