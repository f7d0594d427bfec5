"""The labels that people type in an outline or paste in a stat block, in every language that is offered.

The readers know them in English alone. A translation may list several spellings, with `|` between them.
"""

from collections import defaultdict
from collections.abc import Container
from functools import cache

from campaigns.letters import label_key
from sessions.files.parsers import words

CONTEXT = "a label that people type: translate it"


def pgettext_noop(context: str, english: str) -> str:
    return english


_LABELS = (
    # Translators: what the players are told at a case's start
    pgettext_noop("a label that people type: translate it", "Hook"),
    pgettext_noop("a label that people type: translate it", "Truth"),
    # Translators: of a place in a case
    pgettext_noop("a label that people type: translate it", "depth"),
    pgettext_noop("a label that people type: translate it", "Person"),
    pgettext_noop("a label that people type: translate it", "Clue"),
    pgettext_noop("a label that people type: translate it", "Handout"),
    pgettext_noop("a label that people type: translate it", "Danger"),
    pgettext_noop("a label that people type: translate it", "Challenge"),
    pgettext_noop("a label that people type: translate it", "Clock"),
    pgettext_noop("a label that people type: translate it", "Tags"),
    pgettext_noop("a label that people type: translate it", "Tag"),
    pgettext_noop("a label that people type: translate it", "Statuses"),
    pgettext_noop("a label that people type: translate it", "Status"),
    pgettext_noop("a label that people type: translate it", "Name"),
    pgettext_noop("a label that people type: translate it", "Description"),
    pgettext_noop("a label that people type: translate it", "Description shown"),
    pgettext_noop("a label that people type: translate it", "Notes"),
    pgettext_noop("a label that people type: translate it", "Private notes"),
    pgettext_noop("a label that people type: translate it", "Alias"),
    pgettext_noop("a label that people type: translate it", "Pronouns"),
    pgettext_noop("a label that people type: translate it", "Mythos"),
    pgettext_noop("a label that people type: translate it", "Logos"),
    # Translators: a danger's stars
    pgettext_noop("a label that people type: translate it", "Rating"),
    pgettext_noop("a label that people type: translate it", "Danger rating"),
    pgettext_noop("a label that people type: translate it", "Size"),
    pgettext_noop("a label that people type: translate it", "Collective"),
    pgettext_noop("a label that people type: translate it", "Spectrums"),
    pgettext_noop("a label that people type: translate it", "Spectrum"),
    pgettext_noop("a label that people type: translate it", "Limits"),
    pgettext_noop("a label that people type: translate it", "Limit"),
    pgettext_noop("a label that people type: translate it", "Title"),
    pgettext_noop("a label that people type: translate it", "Text"),
    pgettext_noop("a label that people type: translate it", "Leads to"),
    pgettext_noop("a label that people type: translate it", "Hidden"),
    # Translators: how long a tag lasts
    pgettext_noop("a label that people type: translate it", "Lasts"),
    pgettext_noop("a label that people type: translate it", "Move"),
    pgettext_noop("a label that people type: translate it", "Moves"),
    pgettext_noop("a label that people type: translate it", "Soft move"),
    pgettext_noop("a label that people type: translate it", "Soft moves"),
    pgettext_noop("a label that people type: translate it", "Hard move"),
    pgettext_noop("a label that people type: translate it", "Hard moves"),
    pgettext_noop("a label that people type: translate it", "Custom move"),
    pgettext_noop("a label that people type: translate it", "Custom moves"),
    pgettext_noop("a label that people type: translate it", "Intrusion move"),
    pgettext_noop("a label that people type: translate it", "Entrance move"),
    pgettext_noop("a label that people type: translate it", "Downtime move"),
    pgettext_noop("a label that people type: translate it", "Threat"),
    pgettext_noop("a label that people type: translate it", "Threats"),
    pgettext_noop("a label that people type: translate it", "Consequence"),
    pgettext_noop("a label that people type: translate it", "Consequences"),
    pgettext_noop("a label that people type: translate it", "Special feature"),
    pgettext_noop("a label that people type: translate it", "Mighty aspect"),
    pgettext_noop("a label that people type: translate it", "Theme"),
    pgettext_noop("a label that people type: translate it", "Themebook"),
    pgettext_noop("a label that people type: translate it", "Mystery"),
    pgettext_noop("a label that people type: translate it", "Identity"),
    pgettext_noop("a label that people type: translate it", "Power tags"),
    pgettext_noop("a label that people type: translate it", "Weakness tags"),
    pgettext_noop("a label that people type: translate it", "Story tags"),
    pgettext_noop("a label that people type: translate it", "Improvements"),
    pgettext_noop("a label that people type: translate it", "yes"),
    pgettext_noop("a label that people type: translate it", "no"),
    pgettext_noop("a label that people type: translate it", "temporary"),
    pgettext_noop("a label that people type: translate it", "ongoing"),
    pgettext_noop("a label that people type: translate it", "permanent"),
)


def spellings(english: str) -> list[str]:
    """In the active language. The first is the one that is shown."""
    return [each.strip() for each in words.catalogue.pgettext(CONTEXT, english).split("|")]


def shown(english: str) -> str:
    return spellings(english)[0]


@cache
def _meanings(languages: tuple[str, ...]) -> dict[str, list[str]]:
    meanings = defaultdict(list)
    for language in languages:
        with words.catalogue.override(language):
            for english in _LABELS:
                for spelling in spellings(english):
                    meanings[label_key(spelling)].append(english.lower())
    return dict(meanings)


def meanings_of(label: str) -> list[str]:
    """What it is in English, in lower case. It may be several things, such as a singular and a plural."""
    return _meanings(words.languages).get(label_key(label), [])


def in_english(label: str, among: Container[str]) -> str:
    """Which of these it is, or nothing. English comes before any other language."""
    if (lower := label.lower().strip()) in among:
        return lower
    return next((english for english in meanings_of(label) if english in among), "")


def in_active_language(among: Container[str]) -> dict[str, str]:
    """The English of these, by their shown spellings in lower case."""
    return {shown(english).lower(): english.lower() for english in _LABELS if english.lower() in among}
