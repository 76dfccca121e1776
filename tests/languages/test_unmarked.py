"""Every word that a player reads is marked, as far as reading the source can tell."""

import pytest

from tests.harness.unmarked import everywhere, in_python, in_script, in_style, in_template

# A way to leave words unmarked, and the same done properly.
PLANTED = [
    (in_template, "{{ n }} to go", "{% blocktranslate %}{{ n }} to go{% endblocktranslate %}"),
    (in_template, '<a aria-label="close">', "<a aria-label=\"{% translate 'close' %}\">"),
    (in_template, '<template data-new="new">', '<p data-state="new">'),
    (in_template, "{% block title %}big{% endblock %}", "{% block page_class %}big{% endblock %}"),
    (in_template, '{% include "a" with b="Deal" %}', '{% include "a" with b=_("Deal") %}'),
    (in_template, '<p>{{ a|yesno:"won,lost" }}</p>', '<p class="{{ a|yesno:"won,lost" }}"></p>'),
    (in_template, "{{ n|pluralize }}", "{{ n|intcomma }}"),
    (in_python, 'raise Refusal("Not now.")', 'raise Refusal(gettext_lazy("Not now."))'),
    (in_python, 'lambda: _(f"Deal {n}")', 'lambda: _("Deal %(n)s") % {"n": n}'),
    (in_python, 'badge = "Rematch"', 'headers.get("Accept")'),
    (in_python, 'FULL = _("full")', 'FULL = gettext_lazy("full")'),
    (in_script, "refuse(`Wait for ${name}`);", "refuse(sentences.wait); // Wait for it"),
    (in_script, 'const label = on ? "Pause" : next;', 'if (key === "Escape") stop();'),
    (in_script, "a.innerHTML = `<h2>\n<b>close</b></h2>`;", "a.innerHTML = `<hr id='on'>`;"),
    (in_script, "make({ textContent: `${n} more` });", "make({ className: `${n} more` });"),
    (in_script, 'a.setAttribute("aria-label", "close");', 'a.setAttribute("role", "timer");'),
    (in_style, 'p::after { content: "New"; }', "p::after { content: attr(data-new); }"),
]  # fmt: skip


def test_nothing_is_left_unmarked():
    assert everywhere() == {}


@pytest.mark.parametrize(("scan", "unmarked", "proper"), PLANTED)
def test_the_scan_tells_one_from_the_other(scan, unmarked, proper):
    assert scan(unmarked) and not scan(proper)
