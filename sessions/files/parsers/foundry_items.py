"""The Foundry items that lie on a sheet and not on a theme."""

import re

from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import (
    MOVE_KINDS,
    FoundBatch,
    FoundBond,
    FoundFinding,
    FoundMove,
    FoundSpectrum,
    FoundStatus,
)
from sessions.files.parsers.foundry_fields import Fields, as_id, as_number, as_words
from sessions.files.parsers.words import gettext as _
from sheets.notation import status_key

IMMUNE = 999


def read_status(item: Fields) -> None:
    draft = item.draft
    if (as_number(item.values.get("tier")) or 0) < 1:
        item.set_aside(_("{label} has no tier"))
        return
    tier = item.number("tier", most=draft.limits.tier)
    item.name = item.name.removesuffix(f"-{tier}")
    name = item.fitted_name()
    key = (status_key(name), item.hidden)
    # Past the limit the sheet is refused anyway, so the search can stop there.
    if any((status_key(other.name), other.hidden) == key for other in draft.sheet.statuses[: draft.limits.statuses]):
        item.values["tier"] = tier
        item.set_aside(_("{label} is on the sheet twice, and only the first came in"))
        return
    item.take("hidden")
    pips = item.number("pips", most=0 if tier == draft.limits.tier else tier - 1)
    draft.sheet.statuses.append(
        FoundStatus(name=name, tier=tier, pips=pips, duration=item.duration(), hidden=item.hidden)
    )


def read_points(item: Fields) -> None:
    """Clues, Juice, Help or Hurt."""
    limits = item.draft.limits
    subtype = as_words(item.values.get("subtype")).strip().lower()
    if item.noun == "juice" and subtype in ("help", "hurt"):
        _read_bond(item, subtype)
    elif (as_number(item.values.get("amount")) or 0) < 1:
        item.set_aside(_("{label} has nothing left to spend"))
    else:
        if item.is_named:
            item.values["source"] = ": ".join(filter(None, (item.name, as_words(item.values.get("source")))))
        item.draft.sheet.batches.append(
            FoundBatch(
                kind="clue" if item.noun == "clue" else "juice",
                amount=item.number("amount", most=limits.points),
                method=item.line("method", limits.line_length),
                source=item.line("source", limits.line_length),
            )
        )


def _read_bond(item: Fields, subtype: str) -> None:
    draft, most = item.draft, item.draft.limits.points
    origin = as_id(item.values.get("targetCharacterId"))
    name = item.line("targetCharacterName", draft.limits.name_length)
    if not (origin or name) or len(origin) > draft.limits.name_length or (origin and origin == draft.sheet.origin):
        item.set_aside(
            _("{label} is Help toward no crewmate") if subtype == "help" else _("{label} is Hurt toward no crewmate")
        )
        return
    item.take("subtype", "targetCharacterId")
    bonds = draft.sheet.bonds[: draft.limits.sheets]
    bond = next((each for each in bonds if (each.toward_origin or each.toward_name) == (origin or name)), None)
    if not bond:
        draft.sheet.bonds.append(bond := FoundBond(toward_origin=origin, toward_name=name))
    total = getattr(bond, subtype) + item.number("amount", most=most)
    setattr(bond, subtype, draft.clamp(total, 0, most, _("the total of {label}", label=item.label), secret=item.hidden))
    if item.is_named:
        item.values["description"] = ": ".join(filter(None, (item.name, as_words(item.values.get("description")))))


def read_journal(item: Fields) -> None:
    length = item.draft.limits.text_length
    question, answer = item.text("question", length), item.text("answer", length)
    if item.is_named and not question:
        question = item.fitted_name()
    elif item.is_named and item.name != question:
        item.values["description"] = ": ".join(filter(None, (item.name, as_words(item.values.get("description")))))
    if question or answer:
        item.draft.sheet.findings.append(FoundFinding(question=question, answer=answer))
    else:
        item.draft.warn(_("an empty journal entry was left out."))


def read_spectrum(item: Fields) -> None:
    draft = item.draft
    limit = as_number(item.take("maxTier", "max_tier"))
    if limit is not None and limit < IMMUNE:
        limit = draft.clamp(limit, 1, draft.limits.spectrum_limit, _("the limit of {label}", label=item.label))
    else:
        limit = None
    draft.sheet.spectrums.append(FoundSpectrum(name=item.fitted_name(), limit=limit))


def read_move(item: Fields) -> None:
    draft = item.draft
    # The oldest moves keep a rendered copy of their description, and list their tags and statuses beside it.
    text = item.text("description") or item.text("html")
    item.take("html")
    listed = [f"[{each}]" for key in ("taglist", "statuslist") for each in _listed(item, key)]
    text = " ".join(filter(None, (text, *(each for each in listed if each not in text))))
    name = item.fitted_name() if item.is_named else ""
    subtype = item.word("subtype")
    if item.flag("hideName") and name:
        name, text = "", f"{{{re.sub('[{}]', '', name)}}} {text}".strip()
    if not (name or text):
        draft.warn(_("a move with no name and no text was left out."))
        return
    if subtype and subtype not in MOVE_KINDS:
        draft.warn(
            _(
                "{label} is of the unknown kind {text}, so it came in as a custom move.",
                label=item.label,
                text=quoted(subtype),
            )
        )
    kind = MOVE_KINDS.get(subtype or "soft", "custom")
    draft.sheet.moves.append(
        FoundMove(kind=kind, name=name, text=draft.fit(text, draft.limits.text_length, item.label))
    )


def _listed(item: Fields, key: str) -> list[str]:
    """Anything but a short list of names stays among the item's fields, and so reaches the notes."""
    names = item.values.get(key)
    if not isinstance(names, list) or len(names) > item.draft.limits.tags:
        return []
    if not all(isinstance(name, str) and name.isprintable() for name in names):
        return []
    return [name.strip() for name in item.take(key) if name.strip()]
