from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()
# In hundredths of the ring.
GAP = 3


@register.simple_tag
def dial(filled: int, size: int) -> SafeString:
    """A clock's face: a ring of arcs. The numbers stand beside it for those who can't see it."""
    share = 100 / size
    arcs = format_html_join(
        "",
        '<circle class="{}" cx="20" cy="20" r="14" pathLength="100" stroke-dasharray="0 {} {} 100"/>',
        (("on" * (n < filled), f"{n * share + GAP / 2:.1f}", f"{share - GAP:.1f}") for n in range(size)),
    )
    return format_html('<svg class="dial" viewBox="0 0 40 40" aria-hidden="true">{}</svg>', arcs)
