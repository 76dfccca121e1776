"""The order that the stylesheets keep."""

import re

import pytest

from accounts.looks import LOOKS
from tests.harness.server import ROOT

CSS = ROOT / "static/css"
TOKENS = (CSS / "tokens.css").read_text(encoding="utf-8")
SHEETS = {
    path.relative_to(CSS).as_posix(): re.sub(
        r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL
    )
    for path in sorted(CSS.rglob("*.css"))
}
TAKES_A_COLOUR = r"(color|background|fill|stroke|shadow|border|outline)(-(top|right|bottom|left))?$"
NOT_A_COLOUR = {
    *("transparent", "currentColor", "inherit", "auto", "none", "solid", "dashed", "inset"),
    *("center", "top", "right", "bottom", "local", "no-repeat", "closest-side"),
}


def files_in(folder, pattern):
    return "".join(path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob(pattern))


def outermost(sheet):
    """What stands before each brace that no other encloses."""
    depth = 0
    for before, brace in re.findall(r"([^{}]*)([{}])", sheet):
        if depth == 0:
            yield before.split(";")[-1].strip()
        depth += 1 if brace == "{" else -1


def colours_in(sheet):
    for name, value in re.findall(r"([\w-]+):\s([^;{}]+);", sheet):
        yield from re.findall(
            r"#[0-9a-fA-F]{3,8}\b|\b(?:rgb|hsl|hwb|lab|lch|oklab|oklch)a?\(", value
        )
        if re.search(TAKES_A_COLOUR, name):
            words = re.findall(r"(?<![\w#./!\"-])[a-zA-Z][\w-]*(?![\w(-])", value)
            yield from (word for word in words if word not in NOT_A_COLOUR)


def test_every_rule_is_in_its_folders_layer_or_in_large_print():
    layers = re.search(r"@layer ([^{;]+);", SHEETS["tokens.css"])[1].split(", ")
    for name, sheet in SHEETS.items():
        own = re.split(r"[/.]", name)[0]
        assert own in layers, name
        assert set(outermost(sheet)) <= {f"@layer {own}", "@layer large-print"}, name
        assert "@import" not in sheet, name


def test_every_sheet_is_linked_and_every_link_has_a_sheet():
    assert set(re.findall(r"static 'css/([^']+)'", files_in("templates", "*.html"))) == set(SHEETS)


@pytest.mark.parametrize("page", ["base.html", "offline.html"])
def test_the_tokens_come_first_since_they_order_the_layers(page):
    source = (ROOT / "templates" / page).read_text(encoding="utf-8")
    assert re.search(r"css/([^']+)'", source)[1] == "tokens.css"


def test_only_the_tokens_have_colours():
    sample = "a { color: red; --b: #123; fill: rgb(0 0 0); }"
    assert list(colours_in(sample)) == ["red", "#123", "rgb("]
    found = {
        name: list(colours_in(sheet)) for name, sheet in SHEETS.items() if name != "tokens.css"
    }
    assert {name: colours for name, colours in found.items() if colours} == {}


def test_every_token_is_used_and_every_custom_property_is_set():
    styles = "".join(SHEETS.values())
    used = set(re.findall(r"var\(\s*(--[\w-]+)", styles))
    assert set(re.findall(r"(--[\w-]+):", TOKENS)) - used == set()
    by_scripts = re.findall(r'setProperty\("(--[\w-]+)"', files_in("static/js", "*.js"))
    assert used - {*re.findall(r"(--[\w-]+):", styles), *by_scripts} == set()


def test_every_felt_and_card_back_on_offer_is_drawn():
    assert re.findall(r'data-felt="(\w+)"', TOKENS) == [*LOOKS["felt"]]
    backs = re.findall(r'data-back="(\w+)"[^}]+backs/\1.svg', SHEETS["components/cards.css"])
    assert backs == [*LOOKS["back"]]
    assert {path.stem for path in (ROOT / "static/art/backs").iterdir()} == set(backs)


def test_only_the_tokens_know_of_the_dark():
    knowing = [name for name, sheet in SHEETS.items() if re.search(r"\.dark\b|color-scheme", sheet)]
    assert knowing == ["tokens.css"]


def test_media_queries_use_the_listed_breakpoints():
    listed = set(re.findall(r"^ +(width|height) ([\d.]+rem) ", TOKENS, flags=re.MULTILINE))
    queries = " ".join(re.findall(r"@media([^{]+)", "".join(SHEETS.values())))
    used = set()
    for side, size in re.findall(r"(width|height)\W+([^)]+)", queries):
        used.add((side, f"{round(float(size.removesuffix('rem')), 1):g}rem"))
    assert used == listed


def test_one_sheet_styles_a_card():
    """The others may ask whether something holds one."""
    styling = [name for name, sheet in SHEETS.items() if re.search(r"(?<!:has\()\.card\b", sheet)]
    assert styling == ["components/cards.css"]
