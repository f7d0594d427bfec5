"""Lists of users' words, for the middle of a sentence."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from sheets.selectors.values import StatusView, TagView

register = template.Library()


@register.filter
def quoted(words: str) -> SafeString:
    return format_html(_("“<bdi>{name}</bdi>”"), name=words)


@register.filter
def quoted_names(tags: list[TagView]) -> SafeString:
    return format_html_join(", ", _("“<bdi>{name}</bdi>”"), tags)


@register.filter
def status_labels(statuses: list[StatusView]) -> SafeString:
    return format_html_join(", ", "<bdi>{name}</bdi>-{tier}", statuses)
