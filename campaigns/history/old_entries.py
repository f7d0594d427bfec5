"""Gives events to entries that were written before there were any, in a database or in a campaign's file.

Such an entry has only its English, so this is the one place that reads words. It is done once, and a migration calls
it: don't change what it makes.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.db.models import Q

STEPS = {"Undid: ": "undid", "Redid: ": "redid"}


def _said(code: str, text: str) -> dict[str, Any]:
    return {"code": code, "params": {"text": text}}


def _events_in(text: str, kind: str, headline: str) -> list[dict[str, Any]]:
    for opening, code in STEPS.items():
        if kind == "undo" and text.startswith(opening):
            return [{"code": code, "params": {"what": [_said("text", text.removeprefix(opening))]}}]
    code = "text-of-victory" if kind not in ("note", "undo") and "is overcome:" in text else "text"
    if headline and text.startswith(headline):
        return [_said("text-of-roll", headline), _said(code, text.removeprefix(headline).strip())]
    return [_said(code, text)] if text else []


def with_events(entry: dict[str, Any]) -> dict[str, Any]:
    """The `events` and `keywords` for an entry with these `kind`, `text`, `secret_text`, `detail` and `sheet_id`."""
    detail, secret, events = entry["detail"], entry["secret_text"], []
    headline = detail.get("headline")
    for audience, text in (("readers", secret), ("others" if secret else "table", entry["text"])):
        # An entry that is partly secret may be about a sheet that its public words don't name.
        named = entry["sheet_id"] and (audience != "others" or entry["kind"] == "roll")
        for each in _events_in(text, entry["kind"], headline if isinstance(headline, str) else ""):
            events.append(each | {"about": [entry["sheet_id"]] if named else [], "audience": audience})
    terms = detail.get("terms")
    labels = [str(term.get("label", "")) for term in terms if isinstance(term, dict)] if isinstance(terms, list) else []
    return {"events": events, "keywords": " ".join(labels)}


def statuses_named(events: Iterable[Mapping[str, Any]], changes: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    """The statuses that such an entry changed. It records hidden ones too, so its words must name them."""
    told = " ".join(each["params"]["text"] for each in events if each["code"].startswith("text"))
    sides = (each[side] for each in changes if each["model"] == "sheets.status" for side in ("after", "before"))
    labels = (f"{side['name']}-{side['tier']}" for side in sides if side and {"name", "tier"} <= side.keys())
    return (label for label in labels if f" {label}" in told)


def mark_answers_given_aloud(findings: Any, entries: Any) -> None:
    """Takes two querysets. Only such an entry says that a question with no answer was answered aloud."""
    for finding in findings.filter(answer="", aloud=False).exclude(question=""):
        told = f"{finding.answerer} answers {finding.asker} “{finding.question}” aloud."
        answers = entries.filter(campaign_id=finding.campaign_id, kind="answer", undone=False)
        said = answers.filter(Q(text=told) | Q(secret_text=told)).values_list("events", flat=True)
        if any(each["code"].startswith("text") for events in said for each in events):
            findings.filter(id=finding.id).update(aloud=True)
