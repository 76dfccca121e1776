"""Finds words in the site's sources that are not marked for translation."""

import ast
import re
from html.parser import HTMLParser

from django.template.base import Lexer, TokenType

from tests.harness.server import ROOT

WORD = re.compile(r"[A-Za-z]{2,}")
# It begins with a capital and goes on in words, as nothing but a sentence or a label does.
SENTENCE = re.compile(r"^[A-Z][a-z’]+(?:[ ,:].*[a-z]|[.!?…]$)|^[A-Z] [a-z]+ ")
SPOKEN = {"alt", "aria-label", "aria-description", "placeholder", "title", "label"}
NAMES = {"Rummy"}
MARKERS = {"_", "say", "say_count"}


def sources(pattern, *folders):
    return sorted(path for folder in folders for path in (ROOT / folder).rglob(pattern))


class _Read(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self._in_code = [], 0

    def handle_starttag(self, tag, attributes):
        self._in_code += tag in ("code", "pre", "kbd")
        self.texts += [value for name, value in attributes if name in SPOKEN and value]
        self.texts += [
            v for name, v in attributes if name not in SPOKEN and SENTENCE.match(v or "")
        ]

    def handle_endtag(self, tag):
        self._in_code -= tag in ("code", "pre", "kbd")

    def handle_data(self, data):
        self.texts += [] if self._in_code else [data]


def in_template(path):
    """Text, spoken attributes, and words that are handed to a filter or an include."""
    plain, handed, is_marked = [], [], False
    for token in Lexer(path.read_text(encoding="utf-8")).tokenize():
        is_tag = token.token_type == TokenType.BLOCK
        if is_tag and token.contents.startswith(("blocktranslate", "endblocktranslate")):
            is_marked = token.contents.startswith("block")
        if token.token_type == TokenType.TEXT:
            plain.append("" if is_marked else token.contents)
        elif token.token_type != TokenType.COMMENT and not token.contents.startswith("translate"):
            handed += re.findall(r'(?:yesno:|pluralize:)"([^"]+)"', token.contents)
            handed += re.findall(r'(?<!_\()"([A-Z][a-z][^"]*)"', token.contents)
            handed += re.findall(r"\|(pluralize|title|capfirst)\b", token.contents)
    reader = _Read()
    reader.feed("".join(plain))
    reader.close()
    found = (" ".join(text.split()) for text in (*reader.texts, *handed))
    return [text for text in found if set(WORD.findall(text)) - NAMES]


def _is_exempt(node):
    """Marked, or not for a player: a docstring, a log line, an assertion or a column's help."""
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        return name in MARKERS or "gettext" in name or name.startswith(("logger.", "models."))
    return isinstance(node, ast.Assert) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    )


def in_python(path):
    def walk(node):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from [node.value] if SENTENCE.match(node.value) else []
        elif not _is_exempt(node):
            for child in ast.iter_child_nodes(node):
                yield from walk(child)

    return list(walk(ast.parse(path.read_text(encoding="utf-8"))))


def in_script(path):
    code = re.sub(
        r"/\*.*?\*/|(?<!:)//[^\n]*", "", path.read_text(encoding="utf-8"), flags=re.DOTALL
    )
    quoted = re.findall(r'"([^"\n]*)"|`([^`]*)`', code)
    return [text for pair in quoted for text in pair if SENTENCE.match(text)]


def in_style(path):
    quoted = re.findall(r'\bcontent:[^;]*?"([^";]*)"', path.read_text(encoding="utf-8"))
    return [text for text in quoted if WORD.search(re.sub(r"\\\w+", "", text))]


def everywhere():
    """By file. The admin and the commands are for whoever runs the site, and stay in English."""
    python = sources("*.py", "accounts", "clubs", "games")
    python += [ROOT / "rummy_site" / name for name in ("errors.py", "cookies.py", "middleware.py")]
    skipped = {"migrations", "management", "engine", "admin.py", "admin_login.html"}
    readers = [
        (in_template, sources("*.html", "templates") + sources("*.txt", "templates")),
        (in_python, python),
        (in_script, sources("*.js", "static")),
        (in_style, sources("*.css", "static")),
    ]
    found = {
        str(path.relative_to(ROOT)): read(path)
        for read, paths in readers
        for path in paths
        if skipped.isdisjoint(path.relative_to(ROOT).parts)
    }
    return {path: texts for path, texts in found.items() if texts}
