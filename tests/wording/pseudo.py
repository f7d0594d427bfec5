"""A pseudo-language: every message that can be extracted from the source, with its letters made full-width."""

import ast
import gettext
import re
from pathlib import Path

import django
import rest_framework
from babel.messages import Catalog, mofile
from django.utils.translation import templatize

from tests.running import CHECKOUT

LANGUAGE = "eo"
APPS = ("config", "campaigns", "sheets", "moves", "sessions")
SOURCES = [path for app in APPS for path in (CHECKOUT / app).rglob("*.py") if "migrations" not in path.parts]
TEMPLATES = list((CHECKOUT / "templates").rglob("*.html"))
MARKS = re.compile(r"_|(n?p?gettext)(_lazy|_noop)?")
STRING = r"""u?(?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")"""
IN_TEMPLATE = re.compile(rf"(?<=\s)(_|n?p?gettext)\(({STRING}(?:, {STRING})*)")
# Placeholders, markup, and the marks in a danger's move.
KEPT = re.compile(r"(\{[\w:,.!+]*\}|%\(\w+\)\w|%[sd%]|<[^>]*>|&\w+;|\$name|\[\w:)")
WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in map(chr, range(128)) if letter.isalpha()}


def pseudo(message):
    return "".join(part if place % 2 else part.translate(WIDE) for place, part in enumerate(KEPT.split(message)))


def _calls():
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text())):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))
            if name and MARKS.fullmatch(name) and node.args and isinstance(node.args[0], ast.Constant):
                yield name, [each.value for each in node.args if isinstance(each, ast.Constant)]
    for path in TEMPLATES:
        for name, strings in IN_TEMPLATE.findall(templatize(path.read_text())):
            yield name, list(ast.literal_eval(f"({strings},)"))


def messages():
    """Each as its context, and its text or its singular and plural."""
    for name, strings in _calls():
        context = strings.pop(0) if "pgettext" in name else None
        yield context, tuple(strings[:2]) if name.startswith("n") else strings[0]


def _libraries_messages():
    for path in (Path(django.__file__).parent / "conf", Path(rest_framework.__file__).parent):
        with Path(gettext.find("django", path / "locale", ["de"])).open("rb") as file:
            for each in mofile.read_mo(file):
                if each.id:
                    yield each.context, tuple(each.id) if each.pluralizable else each.id


def install(folder, settings):
    catalog = Catalog(locale=LANGUAGE, fuzzy=False)
    for context, text in [*_libraries_messages(), *messages()]:
        if isinstance(text, tuple):
            catalog.add(text, tuple(map(pseudo, text)), context=context)
        elif not catalog.get(text, context):
            catalog.add(text, pseudo(text), context=context)
    path = folder / LANGUAGE / "LC_MESSAGES/django.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        mofile.write_mo(file, catalog)
    settings.LOCALE_PATHS, settings.LANGUAGES, settings.LANGUAGE_CODE = [folder], [(LANGUAGE, "Pseudo")], LANGUAGE
