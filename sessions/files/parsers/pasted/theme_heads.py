"""The line that begins a theme: its kind, its themebook and its title, in any order and with any punctuation."""

import re
from typing import NamedTuple

from sessions.files.parsers.found import ThemeKind
from sessions.files.parsers.pasted.games import LATER_THEMES
from sessions.files.parsers.themebooks import CITY_THEMEBOOKS

# "Origin" or "Noise" alone may be a title.
KIND = "|".join([*CITY_THEMEBOOKS, *(f"{kind}(?= theme)" for kind in LATER_THEMES)])
BOOKS = {book: kind for kind, books in CITY_THEMEBOOKS.items() for book in books.split("|") if kind != "crew"}
PARTING = re.compile(r"( ?[:()\[\]|·,/] ?| [-–—] |—)")
THEME = r"(?:themes?|theme ?book|theme type|theme card|type)(?: ?#?[0-9]| one| two| three| four)?"
TERMS = re.compile(
    rf"(?P<theme>{THEME} )?(?:(?P<kind>{KIND})(?: #?[0-9])? )?(?P<middle>{THEME} )?"
    rf"(?:(?P<book>{'|'.join(BOOKS)}) )?(?:(?P<late_kind>{KIND}) )?(?P<last>{THEME} )?",
    re.IGNORECASE | re.ASCII,
)
ANY_TERM = re.compile("|".join(["theme", "type", *CITY_THEMEBOOKS, *BOOKS]))


class Head(NamedTuple):
    kind: ThemeKind | None = None
    book: str = ""
    title: str = ""
    # It has the word "theme", or a themebook: more than "Mythos" or "Logos", which may label other things.
    certain: bool = False


def theme_head(text: str) -> Head | None:
    if len(text) > 300 or not ANY_TERM.search(text.lower()):
        return None
    head, kept = Head(), []
    parts = PARTING.split(re.sub(r"(?<=[)\]]) [-–—] ", " ", text))
    for index in range(0, len(parts), 2):
        terms = TERMS.fullmatch(parts[index].strip() + " ")
        if not terms or (terms["book"] and head.book):
            kept += [index] if parts[index].strip() else []
            continue
        kind = (terms["kind"] or terms["late_kind"] or "").lower() or None
        called_theme = "theme" in parts[index].lower()
        book = terms["book"] or ""
        book = book.title().replace(" Of ", " of ") if book.isupper() or book.islower() else book
        head = Head(head.kind or kind, head.book or book, certain=head.certain or called_theme or bool(book))
    if head == Head():
        return None
    return _with_title(head, parts, kept)


def _with_title(head: Head, parts: list[str], kept: list[int]) -> Head:
    # Beside its kind, and apart from the title, stands a themebook that we don't know.
    if len(kept) == 2 and not head.book and head.kind:
        if kept[1] - kept[0] > 2:
            return head._replace(book=parts[kept[0]].strip(), title=unquoted(parts[kept[1]]), certain=True)
        if parts[kept[0] + 1].strip() in ("(", "["):
            return head._replace(book=parts[kept[1]].strip(), title=unquoted(parts[kept[0]]), certain=True)
    title = "".join(parts[index] + (parts[index + 1] if index + 2 in kept else " ") for index in kept).strip()
    return head._replace(title=unquoted(title + ")" * (title.count("(") > title.count(")"))))


def unquoted(text: str) -> str:
    text = text.strip()
    inside = text[1:-1]
    return inside.strip() if text[:1] in "\"“„'‘" and text[-1:] in "\"”“'’" and not set(inside) & set('"“”') else text
