"""Lists of tags and statuses."""

import re

from sessions.files.parsers.found import FoundStatus, FoundTag, TagKind
from sessions.files.parsers.pasted.reading import SheetReading
from sessions.files.parsers.pasted.theme_heads import unquoted
from sessions.files.parsers.words import gettext as _
from sheets.notation import split_status, status_key

OUTSIDE_BRACKETS = r"(?![^()]{0,200}+\))"
# The first of these that the text has parts it, so that "here, there; gone" is two tags.
PARTINGS = [
    re.compile(parting + OUTSIDE_BRACKETS) for parting in (r"(?<=[\]}\"”]),? (?=[\[{\"“])", ";| [·•|] ", ",", " / ")
]
# The letter of the themebook's question that the tag answers.
LETTER = re.compile(r"^(?:\(?[A-J]\)|\[[A-J]\]|[A-J](?:[.:]| [-–—])) | [(\[][A-J][)\]]$")
WEAK = re.compile(r" ?[(\[](?:weakness(?: tag)?|weak|w|[-−–]1?)[)\]]$| [-–—] weakness$|^(?:w:|\(w\)|\[w\]|!) ?", re.I)
BURNT = re.compile(r" ?[(\[](?:burnt|burned)[)\]]$| ?🔥$|~~", re.I)
NOTHING = ("", "none", "n/a", "-", "–", "—", "none yet")


def items_in(text: str) -> list[str]:
    parting = next((parting for parting in PARTINGS if parting.search(text)), None)
    items = [item.strip() for item in parting.split(text)] if parting else [text]
    if len(items) > 2:
        items[-1] = items[-1].removeprefix("and ")
    return [item for item in items if item.lower().rstrip(".") not in NOTHING]


def read_tag(written: str, kind: TagKind, reading: SheetReading) -> FoundTag | None:
    text, weak = WEAK.subn("", written) if kind != "story" else (written, 0)
    text, burnt = BURNT.subn("", text) if kind == "power" and not weak else (text, 0)
    question, asked, name = LETTER.sub("", text.strip()).rpartition("? ")
    name = unquoted(name.removesuffix(".") if name.count(".") == 1 else name)
    if name[:1] + name[-1:] in ("[]", "{}"):
        name = name[1:-1].strip()
    if not name:
        return None
    return FoundTag(
        name=reading.draft.fit_name(name, _("a tag")),
        kind="weakness" if weak else kind,
        note=reading.draft.fit(f"{question}?" if asked else "", reading.limits.line_length, _("a tag's question")),
        burnt=bool(burnt),
    )


def add_holdings(items: list[str], reading: SheetReading, *, statuses: bool) -> bool:
    """Adds story tags, and as statuses those with a tier. False if something could be neither."""
    sheet, whole = reading.sheet, True
    for item in items:
        hidden = "{" in item
        name, tier = split_status(re.sub(r" ?\((?:tier )?([1-6])\)$", r"-\1", item.strip("[]{}. ")), spaced=statuses)
        if len(sheet.statuses) > reading.limits.statuses:
            break
        if tier and tier <= reading.limits.tier and (statuses or not name.isupper()):
            name = reading.draft.fit_name(name, _("a status"))
            if any(status_key(name) == status_key(held.name) for held in sheet.statuses):
                whole = False
            else:
                sheet.statuses.append(FoundStatus(name=name, tier=tier, hidden=hidden))
        elif not statuses and (tag := read_tag(item, "story", reading)):
            tag.hidden = hidden
            sheet.story_tags.append(tag)
        else:
            whole = False
    return whole
