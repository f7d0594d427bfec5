"""Marks Lamplight's own words in code that imports no Django, such as the rules."""

from typing import TYPE_CHECKING

# A string, or one of Django's lazy ones, whose type exists only for the type checker.
if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Wording
else:
    Wording = str

__all__ = ["SENTENCE_ENDS", "Phrase", "Wording", "_", "with_full_stop"]

SENTENCE_ENDS = tuple(".!?…。！？؟")


class Phrase(str):
    """English that gettext can translate when it is shown. Plain `str` is what somebody typed, and never is."""

    __slots__ = ()


_ = Phrase


def with_full_stop(text: str) -> str:
    """The log goes on after somebody's words, which may not have been ended."""
    return text if not text or text.rstrip("\"'”’»)").endswith(SENTENCE_ENDS) else f"{text}."
