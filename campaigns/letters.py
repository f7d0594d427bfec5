"""Text without its case and accents. It imports no Django, so that the parsers can use it.

The search index stores what this gives, so a change here would hide old entries from a search.
"""

import unicodedata
from functools import lru_cache

# Letters whose accent Unicode doesn't take off.
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


@lru_cache(maxsize=4096)
def _folded(character: str) -> str:
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    # Marks, and the unseen characters that pasting brings along.
    kept = (each for each in parts if unicodedata.category(each) not in ("Mn", "Mc", "Me", "Cf"))
    return "".join(kept).translate(PLAIN_LETTERS)


def folded(text: str) -> str:
    return text.lower() if text.isascii() else "".join(map(_folded, text))


def label_key(label: str) -> str:
    """Labels that differ only in case, accents, spacing or the shape of an apostrophe are one."""
    return " ".join(folded(label).replace("’", "'").split())
