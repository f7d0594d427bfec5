"""`{most:,}` groups digits with commas, which most languages would read as a decimal point."""

from string import Formatter
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import get_language


class _Local(Formatter):
    def format_field(self, value: Any, format_spec: str) -> Any:
        # With no language active, as for the English that is stored, Django wouldn't group them at all.
        if format_spec == "," and get_language():
            return number_format(value, force_grouping=True)
        return format(value, format_spec)


class _Counting(str):
    __slots__ = ()

    def __str__(self) -> str:
        """`str()` of a lazy message must not lose it."""
        return self

    def format(self, /, *args: object, **values: object) -> str:
        return _Local().vformat(self, args, values)


def with_local_numbers(translated: str) -> str:
    """The message, whose `format` groups digits as the active language does."""
    return _Counting(translated) if ":,}" in translated else translated
