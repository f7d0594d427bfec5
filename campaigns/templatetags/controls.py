"""Small controls that pages use dozens of. They are tags because an include for each costs too much."""

import unicodedata
from collections import Counter
from functools import lru_cache
from typing import Any

from django import template
from django.template import Context
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns import routes
from campaigns.wording import worded

register = template.Library()
register.filter(worded)


@register.simple_tag
@lru_cache(maxsize=256)
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("vendor/icons.svg"), name
    )


@register.simple_tag(takes_context=True)
def route(context: Context, name: str, *args: object) -> str:
    """Like `url`, within the page's campaign."""
    return routes.route(name, context["campaign_id"], *args)


@register.simple_tag(takes_context=True)
def term(context: Context, key: str, label: str = "") -> SafeString:
    """A word of the game that explains itself on a tap."""
    html = '<button type="button" class="term" hx-get="{}">{}</button>'
    return format_html(html, route(context, "explain", key), label or key.title())


@register.simple_tag(takes_context=True)
def field(context: Context, saver: str, row: dict[str, Any], name: str, label: str, **attrs: Any) -> SafeString:
    """A value that saves itself to the route `saver` when it changes; plain text, unless the context has `edit`.

    `type` is number or checkbox; `rows` makes it a text area, and `options` (pairs) a list to choose from.
    """
    value, kind, options = row[name], attrs.get("type"), attrs.pop("options", None)
    value = "" if value is None else value
    if not context.get("edit"):
        if kind == "checkbox":
            value = _("yes") if value else _("no")
        return format_html('<span class="written {}" dir="auto">{}</span>', attrs.get("class", ""), value)
    attrs = {
        "id": f"{'d' if context.get('dialog') else 'f'}{row['id']}-{name}",
        "name": name,
        "aria-label": label,
        "hx-post": route(context, saver, row["id"]),
        "hx-trigger": "save",
        "autocomplete": "off",
    } | attrs
    common = format_html_join(" ", '{}="{}"', attrs.items())
    if kind == "checkbox":
        return format_html("<input {} data-save{}>", common, " checked" if value else "")
    if options:
        rows = ((key, " selected" if key == value else "", text) for key, text in options)
        choices = format_html_join("", '<option value="{}"{}>{}</option>', rows)
        return format_html('<select {} data-save data-was="{}">{}</select>', common, value, choices)
    if "rows" in attrs:
        return format_html('<textarea {} data-save dir="auto">\n{}</textarea>', common, value)
    return format_html('<input {} data-save dir="auto" value="{}">', common, value)


@register.simple_tag
def dots(filled: int, total: int) -> SafeString:
    return _dots(filled, total, get_language())


@lru_cache(maxsize=512)
def _dots(filled: int, total: int, language: str) -> SafeString:
    marks = SafeString("".join('<i class="on"></i>' if n < filled else "<i></i>" for n in range(total)))
    label = _("{filled} of {total}").format(filled=filled, total=total)
    return format_html('<span class="dots" role="img" aria-label="{}">{}</span>', label, marks)


@register.simple_tag
def sized(url: str, sizes: str) -> SafeString:
    """The attributes by which a browser asks for a large picture at the size that it needs."""
    # The medium copy claims a little more than it has, so that a sharp phone takes it too.
    html = 'src="{0}" srcset="{0}?size=small 400w, {0}?size=medium 1200w, {0} 1920w" sizes="{1}"'
    return format_html(html, url, sizes)


@register.simple_tag
def colon() -> str:
    """What follows a label in the reader's language: French puts a space before it."""
    return _("{label}: {name}").format(label="", name="").rstrip()


@register.filter
def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


@register.filter
def direction(sentence: str) -> str:
    """For our English around users' words. `dir="auto"` would turn it all round for a name at its start."""
    if sentence.isascii():
        return "ltr"
    kinds = Counter(map(unicodedata.bidirectional, sentence))
    return "rtl" if kinds["R"] + kinds["AL"] > 2 * kinds["L"] else "ltr"
