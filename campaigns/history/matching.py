"""Finding a word in a column whatever its case and accents, alike in SQLite and in PostgreSQL without an extension.

The log stores no folded copy of its text, so each letter of the word stands for all the ways to write it.
"""

import re
import unicodedata
from collections import defaultdict
from functools import cache

from django.db.models import Q

from campaigns.letters import folded

# Latin, Greek and Cyrillic, and Vietnamese.
ALPHABETS = (*range(0x41, 0x530), *range(0x1E00, 0x1F00))


@cache
def _spellings() -> dict[str, str]:
    spellings = defaultdict[str, str](str)
    for letter in filter(str.isalpha, map(chr, ALPHABETS)):
        spellings[folded(letter)] += letter
    return dict(spellings)


def _any_spelling(letter: str) -> str:
    cases = "".join(each for each in (letter, letter.lower(), letter.upper()) if len(each) == 1)
    return f"[{cases}{_spellings().get(folded(letter), '')}]"


def has_word(column: str, word: str) -> Q:
    """A regular expression, since SQLite's GLOB is many times slower with sets of letters."""
    parts = (_any_spelling(each) if each.isalpha() else re.escape(each) for each in unicodedata.normalize("NFC", word))
    return Q((f"{column}__regex", "".join(parts)))
