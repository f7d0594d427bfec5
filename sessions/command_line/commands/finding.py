"""A name by itself: it leads to a sheet or a page, or brings on what is off stage."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.routes import route
from campaigns.views.frame import MENU
from sessions.command_line.commands.dangers import copies, returning
from sessions.command_line.commands.people import bringing_in
from sessions.command_line.commands.scenes import going_to
from sessions.command_line.names import Fit, matches
from sessions.command_line.offers import NAME_ALONE, Offer, command
from sessions.command_line.stage import Stage, named
from sheets.models import Case, Sheet

ICONS = {"scene": "map-pin", "danger": "skull", "crew": "shield"}


def _ways_on(stage: Stage, fit: Fit, sheet: Sheet) -> list[Offer]:
    if sheet.kind == "scene" and (sheet.hidden or sheet.ended):
        return going_to(stage, fit, sheet)
    if sheet.kind == "person" and sheet not in stage.present("person"):
        return bringing_in(stage, fit, sheet)
    if sheet.kind == "danger" and sheet.in_library and not sheet.is_template:
        return copies(stage, fit, sheet, 1)
    if sheet.kind == "danger" and sheet.ended:
        return returning(stage, fit, sheet)
    return []


@command(NAME_ALONE, order=0)
def find_sheets(stage: Stage, text: str) -> Iterator[Offer]:
    here = {sheet.id for sheet in stage.present()}
    for fit, sheet in sorted(named(text, stage.everything), key=lambda each: each[1].id not in here):
        icon = ICONS.get(sheet.kind, "contact")
        page = Offer(sheet.called, fit, url=sheet.url, about=capfirst(sheet.get_kind_display()), icon=icon)
        ways = _ways_on(stage, fit, sheet)
        look = replace(page, title=_("Only look at its page"), about="")
        yield from [replace(way, variants=[*way.variants, look]) for way in ways] or [page]


@command(NAME_ALONE, order=1)
def find_cases(stage: Stage, text: str) -> Iterator[Offer]:
    called = capfirst(stage.sight.campaign.game.case_words["one"])
    for fit, case in matches(
        text, stage.table.rows(Case, without=("hook", "truth", "notes")), lambda case: [case.name]
    ):
        yield Offer(case.name, fit, url=case.url, about=str(called), icon="book-open")


@command(NAME_ALONE, order=2)
def find_pages(stage: Stage, text: str) -> Iterator[Offer]:
    campaign = stage.sight.campaign
    items = [item for item in MENU if "mc" in item.roles and campaign.game.offers(item.game, item.feature)]
    for fit, item in matches(text, items, lambda item: [item.label]):
        yield Offer(str(item.label), fit, url=route(item.route, campaign.id), dialog=item.dialog, icon=item.icon)
