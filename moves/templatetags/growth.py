"""Lets a theme's card ask the rules what the theme has earned."""

from django import template

from moves.rules.growth import Growth
from sheets.shapes import ThemeView

register = template.Library()


@register.filter
def growth(theme: ThemeView) -> Growth:
    powers = sum(tag["kind"] == "power" and not tag["hidden"] for tag in theme["tags"])
    return Growth(theme["attention"], theme["improvements_due"], theme["nascent"], powers)
