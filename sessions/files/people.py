"""A person is one lasting sheet, so an import looks for each among those that the campaign has."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from sessions.files.parsers.errors import quoted
from sessions.files.planning import Plan
from sheets.models import Sheet
from sheets.notes.links import key_of

TELLING = ("alias", "description", "notes", "mc_notes")


class Acquaintances:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._by_name: dict[str, list[Sheet]] = defaultdict(list)
        for person in Sheet.objects.filter(campaign_id=plan.seat.campaign_id, kind="person").order_by("id"):
            self._by_name[key_of(person.name)].append(person)

    def same_as(self, written: Mapping[str, Any], *, by_name_alone: bool = False) -> Sheet | None:
        """A namesake who is described otherwise is someone else, or what was written would be lost."""
        namesakes, name = self._by_name[key_of(written["name"])], quoted(written["name"])
        for person in namesakes:
            if by_name_alone or all(getattr(person, column) == written[column] for column in TELLING):
                namesakes.remove(person)
                if not by_name_alone:
                    self._plan.warnings.append(_("{name} is already here, and stays as they are.").format(name=name))
                return person
        if namesakes:
            message = _("Another person called {name} is already here, described differently. This makes a second.")
            self._plan.warnings.append(message.format(name=name))
        return None
