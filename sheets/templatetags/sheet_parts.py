"""Chips and tracks, of which a page has many."""

from django import template
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.templatetags.controls import route
from sheets.selectors.values import StatusView, TagView

register = template.Library()

# The box of the sixteen on which each tier sits, and what is written under it.
TIER_BOXES = (1, 2, 4, 7, 11, 16)
TIER_LABELS = dict(zip(TIER_BOXES, ("1", "2", "3", "4", "OUT", "MC"), strict=True))


def _marks(effect: TagView | StatusView) -> SafeString:
    marks = [effect["duration"]] if effect["duration"] != "ongoing" else []
    marks += [word for word in ("hidden", "burnt") if effect.get(word)]
    return format_html_join("", " <small>{}</small>", ((mark,) for mark in marks))


@register.simple_tag(takes_context=True)
def tag_chip(context: Context, tag: TagView) -> SafeString:
    """Where the context has `pick`, a tap picks it for the roll; where it has `edit`, a tap opens it."""
    look, words = (
        f"chip {tag['kind']}{' burnt' * tag['burnt']}",
        format_html("<bdi>{}</bdi>{}", tag["name"], _marks(tag)),
    )
    if tag["kind"] == "weakness":
        words = format_html('<span class="sr">Weakness: </span>{}', words)
    if context.get("pick") and not tag["burnt"]:
        kind = "weakness" if tag["kind"] == "weakness" else "tag"
        html = '<button type="button" class="{}" data-pick="{}" data-id="{}" aria-pressed="false">{}</button>'
        return format_html(html, look, kind, tag["id"], words)
    if context.get("edit"):
        html = '<button type="button" class="{}" hx-get="{}">{}</button>'
        return format_html(html, look, route(context, "tag_dialog", tag["id"]), words)
    return format_html('<span class="{}">{}</span>', look, words)


@register.simple_tag
def status_name(status: StatusView) -> SafeString:
    pips = format_html(
        ' <span class="pips" role="img" aria-label="{} pips">{}</span>', status["pips"], "•" * status["pips"]
    )
    return format_html(
        "<bdi>{}</bdi>-{}{}{}", status["name"], status["tier"], pips if status["pips"] else "", _marks(status)
    )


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
def status_track(status: StatusView) -> SafeString:
    filled = TIER_BOXES[status["tier"] - 1] + status["pips"]
    boxes = "".join(
        f'<i class="{"on" * (box <= filled)}"'
        + (f' data-tier="{TIER_LABELS[box]}"' if box in TIER_LABELS else "")
        + "></i>"
        for box in range(1, 17)
    )
    return format_html('<span class="track" aria-hidden="true">{}</span>', SafeString(boxes))
