"""Mends what the end of a line has parted: a word, a bullet from its text, or a label from its colon."""

import re

from sessions.files.parsers.pasted.guesses import Guesses
from sessions.files.parsers.pasted.lines import Line

BROKEN = re.compile(r"(?<![\w-])((?:\w+-)*[^\W\d_]+)[-‐‑]$")
REST = re.compile(r"[^\W\d_]++(?>(?:-\w++)*)")
WORD = re.compile(r"[^\W\d_]++(?>(?:-[^\W\d_]++)*)")
# Words that far more often begin a compound than a longer word.
COMPOUNDING = re.compile(
    "half|self|well|ill|non|semi|quasi|anti|high|low|long|short|two|three|four|five|one|old|ice|blue|black|white|full"
    "|double|second"
)
# Lines are no longer merged beyond this, so that no text is copied again and again.
LONGEST = 1000


def mend_words(lines: list[Line], guesses: Guesses) -> list[Line]:
    words = {word.lower() for line in lines for word in WORD.findall(line.text)}
    mended: list[Line] = []
    for line in lines:
        above = mended[-1] if mended else None
        if above and _may_merge(above, line) and (text := _merged(above, line, words, guesses)):
            mended[-1] = above._replace(text=text)
        else:
            mended.append(line)
    return [line._replace(text=text) for line in mended if (text := line.text.replace("\xad", "").strip())]


def _may_merge(above: Line, line: Line) -> bool:
    return len(above.text) < LONGEST and not (line.bullet or line.level or line.aside or above.aside)


def _merged(above: Line, line: Line, words: set[str], guesses: Guesses) -> str | None:
    if not above.text or line.text.startswith(":") or above.text.endswith("\xad"):
        return above.text.rstrip("\xad") + line.text
    broken = above.text[-1] in "-‐‑" and BROKEN.search(above.text, max(0, len(above.text) - 50))
    rest = broken and REST.match(line.text[:50])
    if not (broken and rest) or (line.after_gap and not line.text[0].islower()):
        return None
    start, end = broken[1], rest[0]
    closed, kept = start + end, f"{start}-{end}"
    likely = kept if _is_compound(start, end.partition("-")[0], words) else closed
    # The break is at the end of the line before this one, whichever lines were merged above it.
    chosen = guesses.choose("join", line.number - 1 - line.after_gap, f"{start}- {end}", likely, (closed, kept))
    return above.text[: broken.start()] + chosen + line.text[rest.end() :]


def _is_compound(start: str, end: str, words: set[str]) -> bool:
    """The text's own spelling elsewhere decides. Failing that, most hyphens at a line's end are the printer's."""
    if (start + end).lower() in words:
        return False
    if f"{start}-{end}".lower() in words or "-" in start or (end[0].isupper() and not start.isupper()):
        return True
    return bool(COMPOUNDING.fullmatch(start.lower())) and len(end) > 3
