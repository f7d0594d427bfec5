import threading
from datetime import date

import pytest
from django.db import connections
from django.db.backends.sqlite3.base import SQLiteCursorWrapper
from django.template import Context, Template
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import trans_real

from config import shortcuts


@pytest.mark.parametrize("query", ["a = %s AND b IN (%s, %s)", "a LIKE '%%s' AND b = %s", "a %% 2 = %s", "no marks"])
def test_a_query_is_converted_as_django_converts_it(query):
    assert SQLiteCursorWrapper.convert_query(None, query) == shortcuts._convert_any_query(None, query)


@pytest.mark.parametrize("autoescape", [True, False])
@pytest.mark.parametrize(
    "value", ["<b a='\"'>&", SafeString("<b>"), 1234.5, -1234, True, None, date(2026, 1, 2), ["<"]]
)
@pytest.mark.parametrize("use_l10n", [None, False])
def test_a_value_is_rendered_as_django_renders_it(value, autoescape, use_l10n):
    context = Context({"value": value}, autoescape=autoescape, use_l10n=use_l10n)
    assert Template("{{ value }}").render(context) == shortcuts._render_any_value(value, context)
    assert format_html("{}", value) == shortcuts._escape_anything(value)


def test_django_goes_by_the_shortcuts(monkeypatch):
    monkeypatch.setattr(shortcuts, "_render_any_value", lambda value, context: "ours")
    assert Template("{{ value }}").render(Context({"value": 1})) == "ours"
    assert connections["default"] is vars(connections._connections)["default"]
    # A test that changes the language settings has Django put its own back.
    monkeypatch.setattr(trans_real, "_active", active := threading.local())
    with translation.override("fr"):
        assert active.value.language() == "fr"


def test_a_thread_has_its_own_language_and_connection():
    seen = []
    thread = threading.Thread(target=lambda: seen.extend([translation.get_language(), connections["default"]]))
    with translation.override("fr"):
        thread.start()
        thread.join()
    assert seen[0] == "en"
    assert seen[1] is not connections["default"]
