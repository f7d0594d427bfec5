"""Lets a theme's card ask the rules what the theme has earned."""

from django import template

from moves.city_of_mist.rules.growth import Growth
from sheets.selectors.values import ThemeView

register = template.Library()


@register.filter
def growth(theme: ThemeView) -> Growth:
    powers = sum(tag["kind"] == "power" and not tag["hidden"] for tag in theme["tags"])
    return Growth(theme["attention"], theme["improvements_due"], theme["nascent"], powers)
