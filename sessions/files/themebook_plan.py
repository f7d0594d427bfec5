"""Themebooks on their way in, from our own file or another tool's."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from campaigns.errors import BadInput
from campaigns.models import Seat
from campaigns.operations.act import Act
from sessions.files import envelope
from sessions.files.parsers import Limits, OwnFile, ReadError
from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import FoundImprovement, FoundQuestion, FoundThemebook
from sessions.files.planning import Plan
from sheets.models import Themebook
from sheets.themebooks.shelf import themebooks_of
from sheets.themebooks.writing import themebook_columns


def _checked(seat: Seat, given: Any, place: str) -> dict[str, Any]:
    try:
        return themebook_columns(Act(seat), given)
    except BadInput as error:
        raise ReadError(place, str(error)) from error


def read_themebooks_file(file: OwnFile, seat: Seat) -> list[FoundThemebook]:
    envelope.require_for(seat.campaign.game, file.content, envelope.THEMEBOOKS, "themebooks")
    books = file.content["themebooks"]
    if not isinstance(books, list) or not 0 < len(books) <= Limits().themebooks:
        raise ReadError("themebooks", _("there must be from 1 to {most} of them.").format(most=Limits().themebooks))
    found = []
    for index, given in enumerate(books):
        columns = _checked(seat, given, f"themebooks[{index}]")
        for name, entries in columns.items():
            if isinstance(entries, list):
                shape: Any = FoundImprovement if name == "improvements" else FoundQuestion
                columns[name] = [shape(**entry) for entry in entries]
        found.append(FoundThemebook(**columns))
    return found


def plan_themebooks(plan: Plan, found: list[FoundThemebook]) -> None:
    held = themebooks_of(Table(plan.seat.campaign)) if found else []
    names = {book["name"].casefold() for book in held}
    for each in found:
        plan.themebooks.append(plan.add(Themebook, **_checked(plan.seat, asdict(each), quoted(each.name))))
        if each.name.casefold() in names:
            message = _("There is already a themebook called {name}. This makes a second.")
            plan.warnings.append(message.format(name=quoted(each.name)))
