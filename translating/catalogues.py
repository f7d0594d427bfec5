"""Bringing a language's catalogues up to date with the source, compiling them, and saying what is wrong with them."""

import re
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile

from translating.extracting import CHECKOUT

FOLDER = CHECKOUT / "locale"
# What a translation must carry over: values, markup, and the marks in what an MC prepares.
# "{Braces}" is no value, but a word that shows its own marks.
KEPT = re.compile(r"\{(?![Bb]races\})\w*(?:[:!.][^{}\s]*)?\}|%\(\w+\)\w|%[sd]|</?[a-z][^>]*>|\$name|\[\w:")
PAIRED = "{}[]"


def path_of(locale: str, domain: str) -> Path:
    return FOLDER / locale / "LC_MESSAGES" / f"{domain}.po"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    mofile.write_mo(file := BytesIO(), catalog, use_fuzzy=False)
    return file.getvalue()


def save(path: Path, catalog: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    for message in catalog:
        # Babel takes "100% sure" for a format. `faults` checks placeholders itself.
        message.flags &= {"fuzzy"}
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))


def update(locale: str, domain: str, source: Catalog) -> Catalog:
    """What is new comes in empty, and what the source has dropped goes."""
    path = path_of(locale, domain)
    catalog = read(path) if path.exists() else _new(locale)
    catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
    save(path, catalog)
    return catalog


def _new(locale: str) -> Catalog:
    catalog = Catalog(locale, project="Lamplight", version="1", fuzzy=False, header_comment="# Lamplight's own words.")
    catalog.revision_date, catalog.msgid_bugs_address = catalog.creation_date, ""
    catalog.last_translator, catalog.language_team = "model-translated", locale
    return catalog


def forms_of(words: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (words or "",) if isinstance(words, str | None) else tuple(words)


def fault_in(message: Message) -> str:
    """A form for one of a thing may leave its number out."""
    english, forms = forms_of(message.id), forms_of(message.string)
    if not all(forms) or message.fuzzy:
        return "is not translated"
    wanted = Counter(KEPT.findall(english[-1]))
    for place, form in enumerate(forms):
        found = Counter(KEPT.findall(form))
        needed = wanted if place == len(forms) - 1 else wanted & Counter(KEPT.findall(english[0]))
        if found.keys() - wanted.keys() or needed.keys() - found.keys():
            return f"has the placeholders {sorted(found)}, and needs {sorted(needed)}"
        rest, rest_in_english = KEPT.sub("", form), KEPT.sub("", english[-1])
        if any(rest.count(mark) != rest_in_english.count(mark) for mark in f"{PAIRED}%<>"):
            return f"differs from the English in one of {PAIRED}%<>"
    return ""


def faults(path: Path, source: Catalog) -> Iterator[str]:
    if not path.exists():
        yield "is missing"
        return
    try:
        catalog = read(path)
    except (pofile.PoFileError, UnicodeDecodeError) as error:
        yield f"can't be read: {error}"
        return
    for message in source:
        held = catalog.get(message.id, message.context) if message.id else None
        if message.id and (
            fault := fault_in(held) if held and forms_of(held.id) == forms_of(message.id) else "is missing"
        ):
            yield f"“{forms_of(message.id)[0]}” {fault}"
    for message in catalog:
        if message.id and source.get(message.id, message.context) is None:
            yield f"“{forms_of(message.id)[0]}” is no longer in the source"
    made = path.with_suffix(".mo")
    if not made.exists() or made.read_bytes() != compiled(catalog):
        yield "has changed since it was compiled"
