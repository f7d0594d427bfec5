"""What happened, as data. Each kind of event is declared once, with its sentence, and code reads only the data.

    TAG_RECOVERED = event("tag-recovered", _("{who} recovers “{tag}”."))
    act.say(TAG_RECOVERED(who=sheet.shown_name, tag=tag.name), tag)

Logs keep events for good, so a released code stays declared, and its sentence may use no parameter that it lacked.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from django.utils import translation
from django.utils.functional import Promise

from campaigns.phrases import SENTENCE_ENDS, Phrase, Wording

RecapPart = Literal["", "scenes", "dangers", "rolls", "answers", "changes", "notes"]


class Event(TypedDict):
    code: str
    # Text, numbers, other events, lists of these, and Lamplight's own words as {"phrase": English}.
    # A phrase may have "then", which follows it as it is.
    params: dict[str, Any]


class LoggedEvent(Event):
    # The ids of the rows that it is about, and of their sheets.
    about: list[str]
    # The whole table; those who read the entry's secret; or everyone else, in place of that.
    audience: Literal["table", "readers", "others"]


@dataclass
class EventKind:
    code: str
    # From `gettext_lazy`, or from `ngettext_lazy` with the name of the parameter that it counts by.
    sentence: Wording
    # Where a recap files it, whatever kind of entry it is in.
    recap: RecapPart = ""
    # The story of a session counts it among what a scene cost.
    cost: bool = False
    # “Previously…” tells it, whatever else happened in its scene.
    momentous: bool = False
    # A shorter sentence, for where a heading has already said what kind of thing it is. Empty if that leaves nothing.
    brief: Wording | None = None
    # A page shows the entry's `detail` in its place.
    headline: bool = False
    # A parameter that the sentence leaves out, with a list of words that a search should find it by.
    keywords: str = ""
    # What stands between the items of a list.
    separator: str = ", "

    def __call__(self, **params: Any) -> Event:
        return Event(code=self.code, params={name: _stored(value) for name, value in params.items()})

    def among(self, events: Iterable[LoggedEvent]) -> list[LoggedEvent]:
        return [each for each in events if each["code"] == self.code]


EVENTS: dict[str, EventKind] = {}


def event(code: str, sentence: Wording, **options: Any) -> EventKind:
    """Declare a kind of event. The options are those of `EventKind`."""
    if code in EVENTS:
        raise ValueError(f"The event “{code}” is declared twice.")
    EVENTS[code] = EventKind(code, sentence, **options)
    return EVENTS[code]


# Words that came as they are: from a service that says a plain string, or from `old_entries`.
TEXT = event("text", "{text}")
event("text-of-roll", "{text}", headline=True)
OLD_VICTORY = event("text-of-victory", "{text}")


def as_event(told: Event | str) -> Event:
    return TEXT(text=told) if isinstance(told, str) else told


def _stored(value: Any) -> Any:
    if isinstance(value, Promise | Phrase):
        with translation.override(None):
            return {"phrase": "".join(str(value))}
    return list(map(_stored, value)) if isinstance(value, list | tuple) else value


def followed_by(words: str, then: str) -> Any:
    """One parameter of two parts, of which the first may be a `Phrase`."""
    return _stored(words) | {"then": then} if isinstance(words, Phrase) else words + then


def _translated(stored: dict[str, str]) -> str:
    return translation.gettext(stored["phrase"]) + stored.get("then", "")


def _worded(value: Any, separator: str) -> Any:
    if isinstance(value, list):
        return separator.join(str(_worded(each, separator)) for each in value)
    if isinstance(value, dict):
        return _translated(value) if "phrase" in value else sentence_of(value)  # type: ignore[arg-type]
    return value


def sentence_of(told: Event, *, brief: bool = False) -> str:
    """In the language that is active."""
    kind = EVENTS[told["code"]]
    sentence = kind.brief if brief and kind.brief is not None else kind.sentence
    params = {name: _worded(value, kind.separator) for name, value in told["params"].items()}
    text = sentence.format(**params)
    for value in params.values():
        if isinstance(value, str) and value.endswith(SENTENCE_ENDS):
            # Words that end themselves need no full stop of ours after them, even beyond a closing quotation mark.
            text = re.sub(rf"({re.escape(value)}(?:\s?[”“»])?)\.(?!\.)", r"\1", text)
    return text


def text_of(events: Iterable[Event], *, brief: bool = False) -> str:
    return " ".join(filter(None, (sentence_of(each, brief=brief) for each in events)))


def english_of(events: Iterable[Event]) -> str:
    with translation.override(None):
        return text_of(events)


def keywords_of(events: Iterable[Event]) -> str:
    lists = (each["params"].get(EVENTS[each["code"]].keywords, ()) for each in events)
    return " ".join(word for words in lists for word in words if isinstance(word, str))


def plain(value: Any) -> Any:
    """An event as the API shows it: its parameters stand beside its code, and our own words are translated."""
    if isinstance(value, list):
        return list(map(plain, value))
    if not isinstance(value, dict):
        return value
    if "phrase" in value:
        return _translated(value)
    about = {"about": value["about"]} if "about" in value else {}
    return {name: plain(part) for name, part in value["params"].items()} | {"code": value["code"]} | about
