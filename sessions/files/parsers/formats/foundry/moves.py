"""A threat's moves, with Foundry's marks rewritten as ours."""

import re
from collections import defaultdict

from sessions.files.parsers.errors import quoted
from sessions.files.parsers.fields import as_id
from sessions.files.parsers.formats.foundry.documents import Document
from sessions.files.parsers.found import MOVE_KINDS, FoundMove
from sessions.files.parsers.reading import LEGEND, OTHERSCAPE
from sessions.files.parsers.words import gettext as _

# The older way to write a status. With two bars, it lands on the danger itself.
BARRED = re.compile(r"(\|\|?)([^\s|\[\]{}][^|\[\]{}\n]{0,80}[- ][0-9])\1")
STAND_IN = re.compile(r"\$(name|pr[012])\b", re.IGNORECASE)
PRONOUNS = {each.split()[0]: each.split() for each in ("they them their", "she her her", "he him his", "it it its")}


def read_moves(items: list[Document], game: str) -> None:
    """A sub-move is written under its move. In the later games it is a Threat's Consequence, and a bare line."""
    parents = {item.id: as_id(item.values.get("superMoveId")) for item in items if item.id}
    subs: dict[str, list[Document]] = defaultdict(list)
    tops: list[Document] = []
    for item in items:
        # Foundry nests one level deep. Anything deeper, or in a circle, stands by itself.
        parent = as_id(item.values.get("superMoveId"))
        (subs[parent] if parent in parents and parents[parent] not in parents else tops).append(item)
    for item in tops:
        draft = item.draft
        family = [move for each in (item, *subs.pop(item.id, ())) if (move := _move(each))]
        if family[1:]:
            first, *rest = family
            first.text = "\n".join(filter(None, (first.text, *(_under(first, each, game) for each in rest))))
            family = [first]
        for move in family:
            move.text = draft.fit(move.text, draft.limits.text_length, item.label)
        draft.sheet.moves += family


def _under(parent: FoundMove, move: FoundMove, game: str) -> str:
    line = ": ".join(filter(None, (move.name, move.text)))
    if game in (LEGEND, OTHERSCAPE):
        return line
    return f"• {line}" if move.kind == parent.kind else f"• ({_(move.kind)}) {line}"


def _move(item: Document) -> FoundMove | None:
    draft = item.draft
    # The oldest moves keep a rendered copy of their description, and list their tags and statuses beside it.
    text = _in_our_marks(item.text("description") or item.text("html"), draft.sheet.pronouns)
    item.take("html")
    listed = [f"[{each}]" for key in ("taglist", "statuslist") for each in _listed(item, key)]
    text = " ".join(filter(None, (text, *(each for each in listed if each not in text))))
    name = item.fitted_name() if item.is_named else ""
    kind = item.word("subtype") or "soft"
    if item.flag("hideName") and name:
        name, text = "", f"{{{re.sub('[{}]', '', name)}}} {text}".strip()
    if not (name or text):
        draft.warn(_("a move with no name and no text was left out."))
        return None
    if kind not in MOVE_KINDS:
        cause = _("{label} is of the unknown kind {text}, so it came in as a custom move.")
        draft.warn(cause.format(label=item.label, text=quoted(kind)))
        kind = "custom"
    return FoundMove(kind=kind, name=name, text=text)


def _in_our_marks(text: str, pronouns: str) -> str:
    """`$pr0` to `$pr2` are the parts of “she/her/her”. Those that the actor doesn't give follow from the first."""
    given = re.findall(r"[^/,\s]+", pronouns)
    words = [*given, *PRONOUNS.get("".join(given[:1]).lower(), PRONOUNS["they"])[len(given) :]]
    text = BARRED.sub(lambda found: f"[{'a: ' if found[1] == '||' else ''}{found[2]}]", text)
    return STAND_IN.sub(lambda found: words[int(found[1][2])] if found[1][2].isdigit() else "$name", text)


def _listed(item: Document, key: str) -> list[str]:
    """Anything but a short list of names stays among the item's fields, and so reaches the notes."""
    names = item.values.get(key)
    if not isinstance(names, list) or len(names) > item.draft.limits.tags:
        return []
    if not all(isinstance(name, str) and name.isprintable() for name in names):
        return []
    return [name.strip() for name in item.take(key) if name.strip()]
