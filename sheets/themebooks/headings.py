"""The words by which the parts of a pasted themebook are known, in every language that is offered."""

import re
from functools import cache, partial

from django.utils.translation import gettext, pgettext

from campaigns.games import GAMES
from campaigns.languages import in_every_language
from campaigns.letters import label_key
from campaigns.wording import worded

# English books word theirs in many ways.
IN_ENGLISH = {
    "power_questions": r"power(?: tags?)?(?: questions)?",
    "weakness_questions": r"weakness(?:es| tags?)?(?: questions)?",
    "motivation_questions": r"(?:mystery|identity|directive|quest|ritual|itch|motivation)(?: (?:or|and|/) \w+)?",
    "improvements": r"(?:\w+ ){0,4}?(?:improvements|specials)",
    "description": r"concept|title|extra tags|crew relationships?|relationships?",
}


def _headings(game_key: str) -> dict[str, list[str]]:
    """The editor's own, and the labels of a pasted character, which may have several spellings each."""
    return {
        "power_questions": [
            gettext("Questions for power tags"),
            *pgettext("a label that people type: translate it", "Power tags").split("|"),
        ],
        "weakness_questions": [
            gettext("Questions for weakness tags"),
            *pgettext("a label that people type: translate it", "Weakness tags").split("|"),
        ],
        "motivation_questions": [
            gettext("A question for what drives them"),
            *(worded(each["motivation"]) for each in GAMES[game_key].theme_words.values() if each["motivation"]),
        ],
        "improvements": pgettext("a label that people type: translate it", "Improvements").split("|"),
        "description": [gettext("Concept"), gettext("Title")],
    }


@cache
def _parts_by_heading(game_key: str) -> dict[str, str]:
    translated = in_every_language(partial(_headings, game_key))
    return {label_key(each): part for language in translated for part, some in language.items() for each in some}


def part_headed(words: str, game_key: str) -> str | None:
    english = (part for part, pattern in IN_ENGLISH.items() if re.fullmatch(pattern, words, re.I))
    return next(english, None) or _parts_by_heading(game_key).get(label_key(words))


@cache
def kinds_by_word(game_key: str) -> dict[str, str]:
    """Accents count, since “Sé” is a kind of theme and “se” a common word."""
    kinds = GAMES[game_key].theme_words
    names = {kind: in_every_language(partial(worded, words["kind"])) for kind, words in kinds.items()}
    return {name.casefold(): kind for kind in kinds for name in names[kind]} | {kind: kind for kind in kinds}


@cache
def words_for_themebook() -> str:
    """As a pattern."""
    labels = in_every_language(lambda: pgettext("a label that people type: translate it", "Themebook"))
    return "|".join(re.escape(spelling) for label in labels for spelling in label.split("|"))
