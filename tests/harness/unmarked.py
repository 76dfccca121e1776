"""Finds words in the site's sources that are not marked for translation."""

import ast
import builtins
import re
from html.parser import HTMLParser

from django.template.base import Lexer, TokenType

from tests.harness.server import ROOT

WORD = re.compile(r"[A-Za-z]{2,}")
# It begins with a capital and goes on in words, as nothing but a sentence or a label does.
SENTENCE = re.compile(r"[A-Z][a-z’]+(?:[ ,:].*[a-z]|[.!?…]$)|[A-Z] [a-z]+")
LABEL = re.compile(r"(?=.*[AEIOUaeiouy])[A-Z][a-z]+$")
SPOKEN = {"alt", "aria-label", "aria-description", "aria-valuetext", "placeholder", "title"}
NAMES = {"Rummy", "UTC"}
MARKERS = {"_", "say", "say_count"}
# These blocks fill an attribute of the page that they extend.
_ATTRIBUTE_BLOCK = re.compile(r"block (theme|\w+_class)$")
_ENGLISH_GRAMMAR = re.compile(r"\|(pluralize|title|capfirst)\b")
_BROWSERS_NAMES = {"Enter", "Escape", "Home", "End", "Notification"}
# In a script, whatever follows one of these is put before the reader.
_SHOWS = re.compile(
    r"(\b(textContent|innerText|innerHTML|title|placeholder|alt|ariaLabel|ariaDescription)( =|:)"
    r"|\b(toast|advise|refuse|alert|confirm|append|prepend|replaceChildren|showNotification)\("
    r'|"(aria-label|aria-description|title|placeholder|alt)",)\s*$'
)


class _Read(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self._unread = [], []

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        is_in_its_own_language = "lang" in named and tag != "html"
        if tag in ("code", "pre", "kbd", "script") or is_in_its_own_language:
            self._unread.append(tag)
        is_preview = "description" in (named.get("name") or named.get("property") or "")
        for name, value in attributes:
            is_read = name in SPOKEN or (is_preview and name == "content")
            is_for_a_script = name.startswith("data-") and (
                tag == "template" or SENTENCE.match(value or "") or LABEL.match(value or "")
            )
            self.texts += [value] if value and (is_read or is_for_a_script) else []

    def handle_endtag(self, tag):
        if self._unread[-1:] == [tag]:
            self._unread.pop()

    def handle_data(self, data):
        self.texts += [] if self._unread else [data]


def read_in(html):
    """Returns the text that a person would read or hear in this HTML."""
    reader = _Read()
    reader.feed(html)
    reader.close()
    return [" ".join(text.split()) for text in reader.texts]


def _handed_over(contents):
    """Words that a tag gives to a filter or an include."""
    unmarked = re.sub(r"""(_\(|^translate |\bcontext |\|date:)("[^"]*"|'[^']*')""", "", contents)
    quoted = (text[1:-1] for text in re.findall(r""""[^"]*"|'[^']*'""", unmarked))
    words = [text for text in quoted if SENTENCE.match(text) or LABEL.match(text)]
    return words + _ENGLISH_GRAMMAR.findall(unmarked)


def in_template(source):
    plain, handed, skipping_to = [], [], None
    for token in Lexer(source).tokenize():
        kind, contents = token.token_type, token.contents
        if skipping_to:
            skipping_to = None if contents == skipping_to else skipping_to
        elif kind == TokenType.TEXT:
            plain.append(contents)
        elif kind == TokenType.VAR:
            plain += [" ", *re.findall(r'(?:yesno|default):"([^"]*)"', contents)]
            handed += _handed_over(contents)
        elif kind == TokenType.BLOCK:
            handed += _handed_over(contents)
            tag = contents.split()[0]
            if tag in ("blocktranslate", "comment") or _ATTRIBUTE_BLOCK.match(contents):
                skipping_to = f"end{tag}"
    found = (*read_in("".join(plain)), *handed)
    return [text for text in found if set(WORD.findall(text)) - NAMES]


def _is_exempt(node):
    """Text is exempt if it is marked, or is a docstring, a log line, a crash or the admin's."""
    match node:
        case ast.FunctionDef(name="__str__", body=[ast.Return(value=ast.JoinedStr())]):
            return True
        case ast.Raise(exc=ast.Call(func=ast.Name(id=name))):
            return hasattr(builtins, name)
        case ast.Call(func=function, args=arguments):
            name = ast.unparse(function)
            is_whole = not any(isinstance(each, ast.JoinedStr) for each in arguments)
            is_marked = (name in MARKERS or "gettext" in name) and is_whole
            return is_marked or name.startswith(("logger.", "models."))
    return isinstance(node, ast.Assert) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    )


def _names_within(node):
    """Strings that only look like labels: keys, types and the words of HTTP."""
    match node:
        case ast.Subscript(slice=key) | ast.Call(func=ast.Attribute(attr="get"), args=[key, *_]):
            return list(ast.walk(key))
        case ast.Assign(targets=[ast.Name(id="__all__")]):
            return list(ast.walk(node))
        case ast.keyword(arg="samesite"):
            return [node.value]
        case ast.Dict(keys=keys):
            return keys
        case ast.Call(func=ast.Name(id="patch_vary_headers" | "TypeVar")):
            return list(ast.walk(node))
    return [getattr(node, "annotation", None), getattr(node, "returns", None)]


def in_python(source):
    tree = ast.parse(source)
    names = {name for node in ast.walk(tree) for name in _names_within(node)}

    def walk(node):
        if isinstance(node, ast.JoinedStr):
            yield "".join(p.value if isinstance(p, ast.Constant) else "{x}" for p in node.values)
        elif isinstance(node, ast.Constant):
            yield from [node.value] if isinstance(node.value, str) and node not in names else []
        elif not _is_exempt(node):
            for child in ast.iter_child_nodes(node):
                yield from walk(child)

    found = [text for text in walk(tree) if SENTENCE.match(text) or LABEL.match(text)]
    return [text for text in found if text not in NAMES] + list(_translated_on_import(tree))


def _translated_on_import(node):
    """Finds text that is translated on import, and so is in English for everyone."""
    if isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "ngettext", "pgettext"):
        yield ast.unparse(node)
    elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from _translated_on_import(child)


def in_script(source):
    code = re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", source, flags=re.DOTALL)
    found = []
    for literal in re.finditer(r'"([^"\n]*)"|`([^`]*)`', code):
        text = re.sub(r"\$\{[^}]*\}|\\\w+", "", literal[1] or literal[2] or "").strip()
        is_label = LABEL.match(text) and text not in _BROWSERS_NAMES
        is_shown = WORD.search(text) and _SHOWS.search(code[: literal.start()][-80:])
        if re.search(r"<\w[^>]*>", text):
            found += in_template(text)
        elif SENTENCE.match(text) or is_label or is_shown:
            found.append(text)
    return found


def in_style(source):
    values = " ".join(re.findall(r"(?<![\w-])content:[^;]*", source))
    quoted = re.findall(r'"([^"]*)"', values)
    return [text for text in quoted if WORD.search(re.sub(r"\\\w+", "", text))]


def _sources(pattern, *folders):
    return sorted(path for folder in folders for path in (ROOT / folder).rglob(pattern))


def everywhere():
    """Returns unmarked text by file, except in the admin, commands and records' verdicts."""
    python = _sources("*.py", "accounts", "clubs", "games", "pads")
    python += [ROOT / "rummy_site" / name for name in ("views/errors.py", "middleware.py")]
    skipped = {"migrations", "management", "engine", "admin.py", "admin_login.html"}
    readers = [
        (in_template, _sources("*.html", "templates") + _sources("*.txt", "templates")),
        (in_python, python),
        (in_script, _sources("*.js", "static")),
        (in_style, _sources("*.css", "static")),
    ]
    found = {
        str(path.relative_to(ROOT)): read(path.read_text(encoding="utf-8"))
        for read, paths in readers
        for path in paths
        if skipped.isdisjoint(path.relative_to(ROOT).parts)
    }
    return {path: texts for path, texts in found.items() if texts}
