"""What a score will roll, as pages show it; and the filters that word a stored roll for its reader."""

import json
from functools import cache
from typing import TypedDict

from django.utils.formats import get_format
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from campaigns.templatetags.controls import register
from moves.power_world.rules import dice
from moves.power_world.rules.rolls import REASONS, Fall, real_places, term, work_out
from moves.power_world.selectors.words import label_of, title_of


class Forecast(TypedDict):
    # With "{score}" left in it.
    words: str
    # For each outcome: its faces, and its chance.
    odds: list[tuple[str, str]]


class ReasonButton(TypedDict):
    key: str
    label: str
    sign: int


class ShownDie(TypedDict):
    face: int
    deciding: bool
    real: bool
    label: str


def reason_buttons() -> list[ReasonButton]:
    """An Injury is on the sheet, and counts by itself."""
    return [
        ReasonButton(key=key, label=_(label), sign=sign) for key, (label, sign) in REASONS.items() if key != "injury"
    ]


def odds_shown(score: int, settings: dice.Settings) -> list[tuple[str, str]]:
    point, odds = get_format("DECIMAL_SEPARATOR"), dice.odds(score, settings)
    return [(dice.FACES[key], dice.percent(chance).replace(".", point)) for key, chance in odds.items()]


def forecast(score: int, settings: dice.Settings) -> Forecast:
    working = work_out([term("", "", "", score)], settings)
    if working.too_many:
        words = _("Score {score}: too many dice")
    elif score <= 0:
        words = _("Score {score}: lowest of {count} dice")
    else:
        words = ngettext("Score {score}: {count} die", "Score {score}: best of {count} dice", working.pool)
    odds = [] if working.too_many else odds_shown(score, settings)
    return Forecast(words=words.format(score="{score}", count=working.pool), odds=odds)


@cache
def _forecasts(low_double_six: bool, language: str) -> str:
    settings = dice.Settings(low_double_six=low_double_six)
    rows = (forecast(score, settings) for score in range(dice.MOST_DICE + 2))
    return json.dumps([[row["words"], *(chance for _faces, chance in row["odds"])] for row in rows])


@register.filter
def hero_forecasts(low_double_six: bool) -> str:
    """For the roll bar to look its sum up in. The first row stands for lower scores too, and the last for higher."""
    return _forecasts(low_double_six, get_language())


def _die(face: int, *, deciding: bool, real: bool) -> ShownDie:
    if real:
        label = _("a real {face}, which decides") if deciding else _("a real {face}")
    else:
        label = _("a {face}, which decides") if deciding else _("a {face}")
    return ShownDie(face=face, deciding=deciding, real=real, label=label.format(face=face))


@register.filter
def hero_dice(fall: Fall) -> list[ShownDie]:
    """Where real dice and Lamplight's lie together, the real ones are marked."""
    marked = [] if fall["real"] else real_places(fall)
    return [_die(face, deciding=at in fall["deciding"], real=at in marked) for at, face in enumerate(fall["dice"])]


register.filter("hero_term", label_of)
register.filter("hero_roll_title", title_of)
