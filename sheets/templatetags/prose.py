"""Long text: formatted to read, and as a field to write in."""

from typing import Any

from django import template
from django.template import Context
from django.templatetags.static import static
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.templatetags.controls import field, route
from sheets.move_text import effect_piece
from sheets.notes.html import Marks, as_html
from sheets.notes.links import key_of
from sheets.selectors.notes import Note
from sheets.templatetags.sheet_parts import effect_chip, printed_text

register = template.Library()


def _link(note: Note, name: str, words: str, *, still: bool) -> str:
    target, words = note["links"].get(key_of(name)), words or name
    if not target:
        typed = f"[[{name}]]" if words == name else f"[[{name}|{words}]]"
        if not note["secrets"]:
            return escape(typed)
        return format_html('<span class="unlinked" title="{}">{}</span>', _("Nothing has this name yet."), typed)
    if still or not target["url"]:
        return format_html("<bdi>{}</bdi>", words)
    if target["hidden"]:
        html = '<a class="unknown" href="{}" title="{}">{}</a>'
        return format_html(html, target["url"], _("Players don't know of this yet."), words)
    return format_html('<a href="{}">{}</a>', target["url"], words)


@register.simple_tag(takes_context=True)
def prose(context: Context, note: Note | None, look: str = "", still: bool = False) -> SafeString:
    """Where the context has `run`, a tap on an effect gives it. `still` is for paper and the shared screen."""
    if not note:
        return SafeString()

    def effect(written: str, secret: bool) -> str:
        if still:
            return printed_text([effect_piece(written, secret)])
        return effect_chip(context, effect_piece(written, secret), note["sheet"], bool(context.get("run")))

    marks = Marks(
        link=lambda name, words: _link(note, name, words, still=still),
        effect=effect if note["effects"] else None,
        braces=note["secrets"],
        name=note["name"],
        table_label=_("Table"),
    )
    return format_html('<div class="prose {}">{}</div>', look, SafeString(as_html(note["text"], marks)))


@register.simple_tag(takes_context=True)
def completing(context: Context, shared: bool = False) -> SafeString:
    """The attributes of a text area in which `[[` offers names."""
    return format_html('data-names="{}" data-script="{}"', *_completing(context, shared).values())


def _completing(context: Context, shared: bool) -> dict[str, str]:
    names = f"{route(context, 'names_to_link')}?shared={str(shared).lower()}"
    return {"data-names": names, "data-script": static("js/links.js")}


@register.simple_tag(takes_context=True)
def prose_field(
    context: Context,
    saver: str,
    row: dict[str, Any],
    name: str,
    label: str,
    note: Note | None,
    shared: bool = False,
    **attrs: Any,
) -> SafeString:
    """A `field` that reads as formatted until it is tapped. `shared`: players read it whole."""
    if not context.get("edit"):
        return prose(context, note)
    control = field(context, saver, row, name, label, **{"rows": 2} | _completing(context, shared) | attrs)
    return format_html('<div class="prose-field">{}{}</div>', prose(context, note), control)
