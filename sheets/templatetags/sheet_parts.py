"""Chips, tracks and fields, of which a page has many."""

from functools import lru_cache
from typing import Any
from urllib.parse import quote, urlencode

from django import template
from django.template import Context
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext_lazy, ngettext
from django.utils.translation import gettext as _

from campaigns.status_track import TOP_TIER
from campaigns.templatetags.controls import dots, field, route
from sheets.labels import CHOICE_LABELS, KIND_HEADINGS
from sheets.move_text import Piece
from sheets.selectors.values import PreparedView, StatusView, TagView

register = template.Library()

# The box of the sixteen on which each tier sits, and what is written under it.
TIER_BOXES = (1, 2, 4, 7, 11, 16)
TIER_LABELS = dict(zip(TIER_BOXES, ("1", "2", "3", "4", gettext_lazy("OUT"), gettext_lazy("MC")), strict=True))
FLAGS = {"hidden": gettext_lazy("hidden"), "burnt": gettext_lazy("burnt"), "stowed": gettext_lazy("not loaded")}
EFFECT_TARGETS = {"self": gettext_lazy("self"), "scene": gettext_lazy("scene")}


def _marks(effect: TagView | StatusView) -> SafeString:
    marks = [CHOICE_LABELS[effect["duration"]]] if effect["duration"] != "ongoing" else []
    marks += [word for key, word in FLAGS.items() if effect.get(key)]
    return format_html_join("", " <small>{}</small>", ((mark,) for mark in marks)) if marks else SafeString()


@register.simple_tag(takes_context=True)
def tag_chip(context: Context, tag: TagView, theme_kind: str = "") -> SafeString:
    """Where the context has `pick`, a tap picks it for the roll; where it has `edit`, a tap opens it."""
    look, words = (
        f"chip {tag['kind']}{' burnt' * tag['burnt']}{' stowed' * ('stowed' in tag)}",
        format_html("<bdi>{}</bdi>{}", tag["name"], _marks(tag)),
    )
    if tag["note"] and theme_kind == "relationships":
        # Its note names the companion whom it is about.
        words += format_html(" <small><bdi>{}</bdi></small>", tag["note"])
    if tag["kind"] == "weakness":
        words = format_html('<span class="sr">{} </span>{}', _("Weakness:"), words)
    if context.get("pick") and not tag["burnt"] and "stowed" not in tag:
        kind = "weakness" if tag["kind"] == "weakness" else "tag"
        html = '<button type="button" class="{}" data-pick="{}" data-id="{}" aria-pressed="false">{}</button>'
        return format_html(html, look, kind, tag["id"], words)
    if context.get("edit"):
        html = '<button type="button" class="{}" hx-get="{}">{}</button>'
        return format_html(html, look, route(context, "tag_dialog", tag["id"]), words)
    return format_html('<span class="{}">{}</span>', look, words)


@register.simple_tag
def status_boxes(marked: list[int] | None) -> SafeString:
    return _boxes(tuple(marked or ()), get_language())


@lru_cache(maxsize=512)
def _boxes(marked: tuple[int, ...], language: str) -> SafeString:
    boxes = "".join('<i class="on"></i>' if box in marked else "<i></i>" for box in range(1, TOP_TIER + 1))
    label = _("Marked boxes: {boxes}").format(boxes=", ".join(map(str, marked)) or _("none"))
    return format_html('<span class="boxes" role="img" aria-label="{}">{}</span>', label, SafeString(boxes))


@register.simple_tag
def status_name(status: StatusView) -> SafeString:
    pips = status_boxes(status["boxes"]) if "boxes" in status else ""
    if count := status["pips"]:
        label = ngettext("{count} pip", "{count} pips", count).format(count=count)
        pips = format_html(' <span class="pips" role="img" aria-label="{}">{}</span>', label, "•" * count)
    return format_html("<bdi>{}</bdi>-{}{}{}", status["name"], status["tier"], pips, _marks(status))


@register.simple_tag
def status_gauge(status: StatusView) -> SafeString:
    """Its name over its pips. It takes as many pips as its tier to reach the next."""
    tier = status["tier"]
    pips = status_boxes(status["boxes"]) if "boxes" in status else dots(status["pips"], tier) if tier < TOP_TIER else ""
    return format_html("<span><bdi>{}</bdi>-{}{}</span>{}", status["name"], tier, _marks(status), pips)


@register.simple_tag(takes_context=True)
def status_chip(context: Context, status: StatusView) -> SafeString:
    look, words = f"chip status tier-{status['tier']}", status_name(status)
    if context.get("pick"):
        html = '<button type="button" class="{}" data-pick="status" data-id="{}" aria-pressed="false">{}</button>'
        return format_html(html, look, status["id"], words)
    if context.get("edit"):
        html = '<button type="button" class="{}" hx-get="{}">{}</button>'
        return format_html(html, look, route(context, "status_dialog", status["id"]), words)
    return format_html('<span class="{}">{}</span>', look, words)


@register.simple_tag
def status_track(status: StatusView | None) -> SafeString:
    filled = TIER_BOXES[status["tier"] - 1] + status["pips"] if status else 0
    boxes = "".join(
        f'<i class="{"on" * (box <= filled)}"'
        + (f' data-tier="{escape(TIER_LABELS[box])}"' if box in TIER_LABELS else "")
        + "></i>"
        for box in range(1, 17)
    )
    return format_html('<span class="track" aria-hidden="true">{}</span>', SafeString(boxes))


@register.filter
def choice_label(key: str) -> str:
    return str(CHOICE_LABELS[key])


@register.filter
def kind_heading(kind: str) -> str:
    return str(KIND_HEADINGS[kind])


@register.simple_tag(takes_context=True)
def move_label(context: Context, move: PreparedView) -> SafeString:
    label = _("{kind}, shown") if context.get("run") and not move["hidden"] else "{kind}"
    if "template" in move:
        label = _("{kind}, from a template")
    return format_html('<span class="label">{}</span>', label.format(kind=CHOICE_LABELS[move["kind"]]))


def effect_chip(context: Context, piece: Piece, sheet_id: str, run: bool) -> SafeString:
    """With `run`, a tap gives it. Where no sheet is its giver, the MC picks the targets."""
    look = "chip status" if piece["status"] else "chip story"
    target = format_html("<small>{}</small>", EFFECT_TARGETS[piece["on"]]) if piece["on"] else ""
    words = format_html("<bdi>{}</bdi>{}", piece["text"], target)
    if not run:
        return format_html('<span class="{}">{}</span>', look, words)
    if piece["on"] and sheet_id:
        action = {"hx-post": route(context, "do:write_effect", sheet_id), "name": "effect", "value": piece["effect"]}
        action |= {"hx-vals": '{"hidden": true}'} if piece["secret"] else {}
    else:
        query = {"source": sheet_id, "effect": piece["effect"]} | ({"hidden": "true"} if piece["secret"] else {})
        action = {"hx-get": f"{route(context, 'aim_dialog')}?{urlencode(query, quote_via=quote)}"}
    attributes = format_html_join(" ", '{}="{}"', action.items())
    return format_html('<button type="button" class="{}" {}>{}</button>', look, attributes, words)


@register.simple_tag(takes_context=True)
def marked_text(context: Context, pieces: list[Piece]) -> SafeString:
    """What the MC prepared. Where the context has `run`, a tap on an effect gives it."""

    def shown(piece: Piece) -> str:
        if "effect" in piece:
            sheet = context["sheet"]
            run = bool(context.get("run")) and not sheet["in_library"] and not sheet["ended"]
            return effect_chip(context, piece, sheet.get("id", ""), run)
        return format_html('<span class="aside">{}</span>', piece["text"]) if piece["secret"] else piece["text"]

    return format_html_join("", "{}", ((shown(piece),) for piece in pieces))


@register.simple_tag
def printed_text(pieces: list[Piece]) -> SafeString:
    def shown(piece: Piece) -> str:
        if "effect" in piece:
            return format_html('<mark class="{}">{}</mark>', "status" if piece["status"] else "power", piece["text"])
        return format_html("<i>{}</i>", piece["text"]) if piece["secret"] else piece["text"]

    return format_html_join("", "{}", ((shown(piece),) for piece in pieces))


@register.simple_tag(takes_context=True)
def labelled_field(
    context: Context, saver: str, row: dict[str, Any], name: str, label: str, caption: str = "", **attrs: Any
) -> SafeString:
    """A `field` under its label, or under a longer `caption`."""
    control = field(context, saver, row, name, label, **attrs)
    return format_html('<label class="field"><span class="label">{}</span>{}</label>', caption or label, control)


@register.simple_tag(takes_context=True)
def check_field(context: Context, saver: str, row: dict[str, Any], name: str, label: str) -> SafeString:
    control = field(context, saver, row, name, label, type="checkbox")
    return format_html('<label class="check">{}<span>{}</span></label>', control, label)


@register.simple_tag
def name_input(label: str, placeholder: str = "") -> SafeString:
    html = '<input name="name" required aria-label="{}" placeholder="{}" dir="auto" autocomplete="off">'
    return format_html(html, label, placeholder or label)
