"""Whatever the docs point at is there, and so is every page that the code points at."""

import re

import pytest

from tests.harness.server import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
FOLDERS = (
    "accounts benchmarks clubs deploy docs games pads rummy_site static templates tests tuning"
)

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def text_of(path):
    return path.read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL)


def anchors_in(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_in(page):
    outside_code = re.sub(r"`[^`]*`", "", prose_of(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", outside_code):
        yield (page.parent / path).resolve() if path else page, anchor


@every_page
def test_every_link_and_anchor_resolves(page):
    for target, anchor in links_in(page):
        assert target.exists()
        assert not anchor or anchor in anchors_in(target), target


@every_page
def test_every_path_that_is_named_exists(page):
    named = re.findall(rf"(?<=[` ])(?:{FOLDERS.replace(' ', '|')})/[\w./-]*", text_of(page))
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_every_page_has_a_link_to_it():
    linked = {target for page in PAGES for target, _ in links_in(page) if target != page}
    assert set(PAGES[1:]) - linked == set()


def test_every_page_that_the_code_names_exists():
    sources = [ROOT / "docker-compose.yml", ROOT / "Dockerfile", ROOT / "Makefile"]
    for folder in FOLDERS.split():
        kinds = (".conf", ".html", ".js", ".py")
        sources += [path for path in (ROOT / folder).rglob("*") if path.suffix in kinds]
    named = {name for path in sources for name in re.findall(r"docs/[\w/-]+\.md", text_of(path))}
    assert named and {name for name in named if not (ROOT / name).exists()} == set()
