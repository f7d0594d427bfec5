"""Checks that a file's records belong together, beyond each being well formed."""

from collections import Counter
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import ForeignKey, Model
from django.utils.translation import gettext as _

from campaigns.games import Game
from campaigns.models import Entry
from campaigns.status_track import Level
from campaigns.stored import RULES, Misfit, require_one_of
from sessions.files.parsers import ReadError
from sessions.files.parsers.errors import quoted
from sessions.files.records import columns, place_of
from sessions.files.renaming import Record, Records
from sheets.models import Sheet, SheetPart, Status, Theme

# Undo brings rows back without counting them, so a true export can be somewhat over a cap.
SLACK = 2


class Index:
    def __init__(self, records: Records) -> None:
        self.records = records
        self.numbers: dict[type[Model], dict[str, int]] = {model: {} for model in records if model is not Entry}
        for model, numbers in self.numbers.items():
            for number, record in enumerate(records[model]):
                if self.model_of(record["id"]):
                    raise ReadError(f"{place_of(model, number)}.id", _("something else in the file has the same id."))
                numbers[record["id"]] = number

    def model_of(self, row_id: str) -> Any:
        return next((model for model, numbers in self.numbers.items() if row_id in numbers), None)

    def record(self, model: type[Model], row_id: str) -> Record:
        return self.records[model][self.numbers[model][row_id]]

    def row(self, row_id: str) -> Any:
        model = self.model_of(row_id)
        return model and model(**self.record(model, row_id))


def check_together(records: Records, game: Game) -> None:
    index = Index(records)
    for model, some in records.items():
        references = [field for field in columns(model).values() if isinstance(field, ForeignKey)]
        most, holder = getattr(model, "cap", None) or (len(some), "")
        counts: Counter[str] = Counter()
        for number, record in enumerate(some):
            counts[key := record.get(f"{holder}_id", "")] += 1
            if counts[key] > most * SLACK:
                raise ReadError(
                    place_of(model, number), _("there are more than the limit of {most:,}.").format(most=most)
                )
            try:
                if model is Sheet and record["kind"] not in game.sheet_pages:
                    raise Misfit("kind", _("{game} has no {kind}.").format(game=game.name, kind=quoted(record["kind"])))
                if model is Status and not game.status_track.holds(Level(record["tier"], record["pips"])):
                    raise Misfit("tier", _(game.status_track.limits))
                if model is Theme and game.theme_words:
                    require_one_of("kind", record["kind"], game.theme_words)
                for field in references:
                    _check_reference(model, record, field, index)
                for key, check in RULES.get(model, ()):
                    if key in ("", game.key):
                        check(model(**record), index.row)
            except Misfit as misfit:
                raise ReadError(f"{place_of(model, number)}.{misfit.args[0]}", misfit.args[1]) from None


def _check_reference(model: type[Model], record: Record, field: Any, index: Index) -> None:
    name, parent = field.attname, field.related_model
    if not (row_id := record[name]):
        return
    if row_id not in index.numbers.get(parent, ()):
        raise Misfit(name, _("what it names isn't in the file."))
    if parent is model and index.record(parent, row_id)[name]:
        raise Misfit(name, _("what it names lies within another, and they don't nest."))
    parts = issubclass(model, SheetPart) and issubclass(parent, SheetPart)
    if parts and index.record(parent, row_id)["sheet_id"] != record["sheet_id"]:
        raise Misfit(name, _("what it names is on another sheet."))


def check_constraints(records: Records) -> None:
    """For rows that go into a live campaign, where the database's own objection would come too late."""
    for model, some in records.items():
        for index, record in enumerate(some if model._meta.constraints else ()):
            try:
                model(**record).validate_constraints()
            except ValidationError as error:
                raise broken_rule(model, place_of(model, index), error) from error


def broken_rule(model: type[Model], place: str, error: Exception) -> ReadError:
    """An objection to a record, by the name of the constraint."""
    rule = next((each.name.replace("_", " ") for each in model._meta.constraints if each.name in str(error)), "")
    return ReadError(
        place, _("it breaks the rule “{rule}”.").format(rule=rule) if rule else _("it clashes with another.")
    )
