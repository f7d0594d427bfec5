"""Marks Lamplight's own words in code that imports no Django, such as the rules."""


class Phrase(str):
    """English that gettext can translate when it is shown. Plain `str` is what somebody typed, and never is."""

    __slots__ = ()


_ = Phrase
