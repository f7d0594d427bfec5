"""Work that Django does for cases that never arise here. Together it is about a tenth of a write.

Django has no setting for these, so this reaches into it. `tests/campaigns/test_shortcuts.py` fails if that moves.
"""

import threading
from html import escape
from typing import Any

from django.core.cache import close_caches
from django.core.signals import request_finished
from django.db import connections
from django.db.backends.sqlite3.base import SQLiteCursorWrapper
from django.template import Context, base
from django.utils import html
from django.utils.safestring import SafeString
from django.utils.translation import trans_real

_convert_any_query: Any = SQLiteCursorWrapper.convert_query
_render_any_value, _escape_anything = base.render_value_in_context, html.conditional_escape


def _escape(value: Any) -> SafeString:
    """Most values are plain text, and so not lazy."""
    if type(value) is str:
        return SafeString(escape(value))
    return value if type(value) is SafeString else _escape_anything(value)


def _render_value(value: Any, context: Context) -> str:
    """Nor has text a time zone or a number format, nor a region's whole number."""
    if type(value) is str and context.autoescape:
        return SafeString(escape(value))
    if type(value) is int and context.use_l10n is False:
        return SafeString(value)
    return value if type(value) is SafeString else _render_any_value(value, context)


def _convert_query(cursor: Any, query: str, *, param_names: list[str] | None = None) -> str:
    """Django's pattern steps round escaped percent signs, and is slow on a long list of columns."""
    if param_names is None and "%%" not in query:
        return query.replace("%s", "?")
    return str(_convert_any_query(cursor, query, param_names=param_names))


def install() -> None:
    base.render_value_in_context, html.conditional_escape = _render_value, _escape  # type: ignore[assignment]
    SQLiteCursorWrapper.convert_query = _convert_query  # type: ignore[method-assign,assignment]
    # Nothing here uses Django's caches.
    request_finished.disconnect(close_caches)
    # Django's own follow coroutines too, at a price on every use. Here queries run only in threads, and no language
    # may be left active across an `await`.
    connections._connections = threading.local()  # type: ignore[attr-defined]
    trans_real._active = threading.local()  # type: ignore[attr-defined]
