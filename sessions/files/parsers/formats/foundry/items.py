"""The Foundry items that lie on a sheet and not on a theme."""

from sessions.files.parsers.fields import as_id, as_number, as_words
from sessions.files.parsers.formats.foundry.documents import Document
from sessions.files.parsers.found import (
    FoundBatch,
    FoundBond,
    FoundFinding,
    FoundSpectrum,
    FoundStatus,
)
from sessions.files.parsers.mist_engine import warn_unless_immune
from sessions.files.parsers.words import gettext as _
from sheets.notation import status_key

IMMUNE = 999


def read_status(item: Document) -> None:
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


def _put_name_in(item: Document, key: str) -> None:
    """For an item that has no name here."""
    item.values[key] = ": ".join(filter(None, (item.name, as_words(item.values.get(key)))))


def read_points(item: Document) -> None:
    """Clues, Juice, Help or Hurt."""
    limits = item.draft.limits
    subtype = as_words(item.values.get("subtype")).strip().lower()
    if item.noun == "juice" and subtype in ("help", "hurt"):
        _read_bond(item, subtype)
    elif (as_number(item.values.get("amount")) or 0) < 1:
        item.set_aside(_("{label} has nothing left to spend"))
    else:
        if item.is_named:
            _put_name_in(item, "source")
        item.draft.sheet.batches.append(
            FoundBatch(
                kind="clue" if item.noun == "clue" else "juice",
                amount=item.number("amount", most=limits.points),
                method=item.line("method", limits.line_length),
                source=item.line("source", limits.line_length),
            )
        )


def _read_bond(item: Document, subtype: str) -> None:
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
        _put_name_in(item, "description")


def read_journal(item: Document) -> None:
    length = item.draft.limits.text_length
    question, answer = item.text("question", length), item.text("answer", length)
    if item.is_named and not question:
        question = item.fitted_name()
    elif item.is_named and item.name != question:
        _put_name_in(item, "description")
    if question or answer:
        item.draft.sheet.findings.append(FoundFinding(question=question, answer=answer))
    else:
        item.draft.warn(_("an empty journal entry was left out."))


def read_spectrum(item: Document) -> None:
    draft = item.draft
    limit = as_number(written := item.take("maxTier", "max_tier"))
    warn_unless_immune(item, written)
    if limit is not None and limit < IMMUNE:
        limit = draft.clamp(limit, 1, draft.limits.spectrum_limit, _("the limit of {label}", label=item.label))
    else:
        limit = None
    draft.sheet.spectrums.append(FoundSpectrum(name=item.fitted_name(), limit=limit))
