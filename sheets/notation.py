"""The one reader of `name-tier`, wherever it is typed or pasted. It imports no Django, so that rules can use it."""

import re

DASHES = "-‐‑–—"
JOINED = re.compile(rf"[{DASHES}:]\s*([0-9]{{1,2}})$")
# After a bare space only a real tier counts, so that "pier 9" stays a name.
SPACED = re.compile(r"\s([1-6])$")


def split_status(text: str, *, spaced: bool = True) -> tuple[str, int | None]:
    """`bruised-2` gives name and tier at once. So does `bruised 2`, unless names there often end in a number."""
    ending = JOINED.search(text) or (SPACED.search(text) if spaced else None)
    if ending and (name := text[: ending.start()].rstrip(f" :{DASHES}")):
        return name, int(ending[1])
    return text, None
