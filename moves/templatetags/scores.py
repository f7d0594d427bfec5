from django import template

register = template.Library()


@register.filter
def pairs(scores: dict[str, int]) -> list[tuple[str, int]]:
    """In a template, `scores.items` would find an Attribute that is called "items"."""
    return list(scores.items())
