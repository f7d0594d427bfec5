"""Text as the words that find it. It is cut up here, and not by the databases, so that they can't differ."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from campaigns.letters import folded

# Longer words are told apart by this much of them.
WORD_LENGTH = 40
SNIPPET_LENGTH, BEFORE_THE_MATCH = 160, 40
# Thai, Lao, kana and Han are written without spaces, so each character counts as a word.
UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003134f"
WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
# A word as it is written, with any accents that are typed after their letters.
WRITTEN = re.compile(rf"[{UNSPACED}]|[^\s!-/:-@\[-`{{-~\u2010-\u2027«»{UNSPACED}]+")


def words_of(text: str) -> list[str]:
    """Each once, without case or accents."""
    return list(dict.fromkeys([word[:WORD_LENGTH] for word in WORD.findall(folded(text))]))


def has_all(text: str, starts: Sequence[str]) -> bool:
    spaced = " " + " ".join(words_of(text))
    return all(f" {start}" in spaced for start in starts)


@lru_cache(maxsize=8192)
def _is_match(written: str, starts: tuple[str, ...]) -> bool:
    return any(word.startswith(starts) for word in words_of(written))


@lru_cache(maxsize=64)
def _any_of(starts: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"(?ai)(?<![a-z0-9])(?:{'|'.join(map(re.escape, starts))})[a-z0-9]*")


def _asked_in(text: str, starts: tuple[str, ...]) -> Iterator[re.Match[str]]:
    if starts and text.isascii():
        # Nothing needs folding, so one pattern can find them all.
        return _any_of(starts).finditer(text)
    return (word for word in WRITTEN.finditer(text) if _is_match(word[0], starts))


def marked(text: str, starts: Sequence[str]) -> list[tuple[str, bool]]:
    """The text in runs, each with whether it is a word that was asked for."""
    runs, end = [], 0
    for word in _asked_in(text, tuple(starts)):
        runs += [(text[end : word.start()], False), (word[0], True)]
        end = word.end()
    return [run for run in (*runs, (text[end:], False)) if run[0]]


def snippet_of(text: str, starts: Sequence[str]) -> str:
    """A line's worth, from a little before the first word that was asked for."""
    text, asked = " ".join(text.split()), tuple(starts)
    if len(text) <= SNIPPET_LENGTH:
        return text
    first = next((word.start() for word in _asked_in(text, asked)), 0)
    start = max(min(first - BEFORE_THE_MATCH, len(text) - SNIPPET_LENGTH), 0)
    if start:
        start = text.find(" ", start, first) + 1 or start
    end = start + SNIPPET_LENGTH
    if end < len(text) and (space := text.rfind(" ", first, end)) > 0:
        end = space
    return "…" * bool(start) + text[start:end] + "…" * (end < len(text))
