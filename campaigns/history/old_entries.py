"""Gives events to entries that were written before there were any, in a database or in a campaign's file.

Such an entry has only its English, so this is the one place that reads words. It is done once, and a migration calls
it: don't change what it makes.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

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


def answered_aloud(findings: Any, entries: Any) -> list[str]:
    """Takes two querysets. Only such an entry says which questions with no answer were answered aloud."""
    answers = entries.filter(kind="answer", undone=False).values_list("campaign_id", "text", "secret_text", "events")
    said = {
        (campaign_id, text)
        for campaign_id, *texts, events in answers.iterator()
        if any(each["code"].startswith("text") for each in events)
        for text in texts
    }
    return [
        each.id
        for each in findings.filter(answer="", aloud=False).exclude(question="")
        if (each.campaign_id, f"{each.answerer} answers {each.asker} “{each.question}” aloud.") in said
    ]
